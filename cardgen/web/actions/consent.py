"""Asking first, where a change would make a name in another definition mean a different card."""

from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from cardgen.core import bundled
from cardgen.core.problems import CardgenError, Location, Problem
from cardgen.project.catalogue import Catalogue
from cardgen.project.documents import Document
from cardgen.project.settings import Project
from cardgen.read import text as plain_text
from cardgen.read.spelling import fold
from cardgen.web.actions.references import Reference, references
from cardgen.web.files.caches import CachedFiles
from cardgen.web.files.store import Change
from cardgen.web.replies import Address
from cardgen.web.state import State


class NeedsConsent(CardgenError):
    """The same request succeeds once it says that the user has agreed."""


def require_consent(state: State, changes: Mapping[str, Change], renamed: Address | None = None) -> None:
    """Raises NeedsConsent, naming each card that would stand in for another once the changes are made."""
    now = state.files.now()
    texts = {Path(file): plain_text.decode(change.after or b"") for file, change in changes.items()}
    before, after = Catalogue(CachedFiles()), Catalogue(CachedFiles(texts), list(texts))
    users: dict[str, list[str]] = defaultdict(list)
    for reference in references(now):
        user, name = reference.user, fold(reference.name)
        # A deployment only repeats the name of a side, and renaming a card renames its uses in YAML files too.
        if reference.control == "side" or (renamed and user.node and name == fold(renamed.name)):
            continue
        # No definition ever names itself.
        is_renamed = renamed and (renamed.file, renamed.name) == (user.file, user.name)
        if is_renamed or (name == fold(user.name) and reference.key == ("like",)):
            continue
        old, new = (_meaning(reference, catalogue, now.project) for catalogue in (before, after))
        if old and new and (old.file.resolve(), old.name) != (new.file.resolve(), new.name):
            users[f"{_described(new)} would take the place of {_described(old)}"].append(user.name)
    if users:
        words = "; ".join(f"{swap} in {', '.join(dict.fromkeys(names))}" for swap, names in users.items())
        raise NeedsConsent(Problem(Location(""), words))


def _meaning(reference: Reference, catalogue: Catalogue, project: Project) -> Document | None:
    kinds = ("fleet", "card") if reference.control == "force" else ("card",)
    with suppress(CardgenError):
        return catalogue.find(reference.name, kinds, project, game=reference.user.game)
    return None


def _described(document: Document) -> str:
    return f"{'the bundled' if bundled.holds(document.file.parent) else 'your'} {document.name}"
