"""New definitions, and copies of others."""

import itertools
from collections.abc import Collection
from pathlib import Path, PurePosixPath

from cardgen.core.files import safe_name
from cardgen.core.problems import OptionError, refusal
from cardgen.core.record import Record
from cardgen.project.card_files import games_of
from cardgen.project.discovery import project_files
from cardgen.read.spelling import quote
from cardgen.web.actions.checking import Editable, editable_of
from cardgen.web.actions.consent import require_consent
from cardgen.web.actions.editing import seen_from
from cardgen.web.files.documents import Document, find
from cardgen.web.files.reading import Entry
from cardgen.web.files.store import Change, Step
from cardgen.web.forms.edits import Edit
from cardgen.web.forms.layout import layout
from cardgen.web.replies import Address
from cardgen.web.state import State
from cardgen.write.json_schemas import DEFINITIONS_FILE, schema_comment
from cardgen.write.starters.definition import copy_of, starter

_LONGEST_NAME = 80
_MOST_POINTS = 10**15


class NewDefinition(Record):
    """It starts blank, unless a card to copy is given."""

    game: str
    kind: str
    name: str
    own: Address | None = None
    bundled: str = ""
    points: float = 0  # the cost to muster a fleet to
    sides: list[str] = []  # a blank scenario's
    agreed: bool = False  # the user has agreed that it takes the place of another card of its name


def create(state: State, wanted: NewDefinition) -> Address:
    games = state.files.sound_settings().project.games
    if wanted.game not in games.names or wanted.kind not in games[wanted.game].kinds:
        raise OptionError(f"{wanted.game} has no {wanted.kind}s")
    if not 0 <= wanted.points <= _MOST_POINTS:
        raise OptionError(f"a fleet is mustered to a cost of at most {_MOST_POINTS:,}")
    with state.store.lock:
        name = _free_name(state, wanted)
        file = free_file(state, wanted.game, wanted.kind, name)
        changes = {file: Change(None, new_content(state, file, _text(state, wanted, name, file)))}
        if not wanted.agreed:
            require_consent(state, changes)
        state.store.commit(Step(f"Make {name}", changes))
    return Address(file, 0, name)


def taken_by(state: State, game: str, kind: str, name: str) -> Entry | None:
    return next((entry for entry in state.files.now().entries if entry.shares_name(game, kind, name)), None)


def _free_name(state: State, wanted: NewDefinition) -> str:
    name = " ".join(wanted.name.split())
    if not 0 < len(name) <= _LONGEST_NAME:
        raise refusal("", f"a name has 1 to {_LONGEST_NAME} characters", "Type another.")
    if entry := taken_by(state, wanted.game, wanted.kind, name):
        raise refusal("", f"you have a {entry.kind} named {quote(entry.name)} already", "Choose another name.")
    return name


def free_file(state: State, game: str, kind: str, name: str, taken: Collection[str] = ()) -> str:
    folder = state.files.settings()[0].games[game].kinds[kind].folder
    stem = ("" if _lie_loose() else f"{folder}/") + safe_name(name)
    files = (f"{stem}{f'-{number}' if number > 1 else ''}.yaml" for number in itertools.count(1))
    return next(file for file in files if file not in taken and not state.store.is_taken(file))


def is_read(file: PurePosixPath) -> bool:
    """Whether a new file there would be read, and hide none that is read now."""
    return (len(file.parts) == 1) == _lie_loose() or not project_files(Path(), games_of(Path()))


def _lie_loose() -> bool:
    """Once there is a folder for any kind, definitions that lie loose beside it are no longer read."""
    return any(path.is_file() and path.parent == Path() for path in project_files(Path(), games_of(Path())))


def art_edits(original: Editable, file: str) -> list[Edit]:
    """The edits by which a definition keeps its picture when it moves to this file."""
    return [Edit("set", ("art",), seen_from(file, original.picture))] if original.picture else []


def new_content(state: State, file: str, text: str) -> bytes:
    if (state.store.folder / DEFINITIONS_FILE).is_file() and "yaml-language-server" not in text:
        text = schema_comment(seen_from(file, DEFINITIONS_FILE)) + text
    return text.encode(errors="replace")


def _text(state: State, wanted: NewDefinition, name: str, file: str) -> str:
    now = state.files.sound_settings()
    if wanted.bundled:
        for model in now.bundled:
            if (model.game, model.kind, model.name) == (wanted.game, wanted.kind, wanted.bundled):
                return copy_of(model, name, Path(file))
        raise refusal("", f"no bundled {wanted.kind} is named {quote(wanted.bundled)}")
    if wanted.own:
        original = editable_of(state, find(state.store, wanted.own))
        text = original.document.own_text
        # A copy is made to be changed, so its claims are left behind.
        edits = [Edit("set", ("name",), name), *[Edit("remove", ("expect",))] * ("expect" in original.rule.fields)]
        edits += art_edits(original, file)
    else:
        text = starter(wanted.game, wanted.kind, name, now.project, wanted.points or None)
        blank = layout(now.project.games[wanted.game], wanted.kind).of_kind(wanted.kind)
        edits = [Edit("remove", tuple(path.split("."))) for path in blank.not_blank]
        edits += [Edit("set", (field,), value) for field, value in blank.in_blank.items()]
        edits += [Edit("set", ("sides",), wanted.sides)] * bool(wanted.sides)
    return editable_of(state, Document(file, 0, text.encode(errors="replace"))).edited(edits).text
