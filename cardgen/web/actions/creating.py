"""New definitions, and copies of others."""

import itertools
from collections.abc import Collection
from pathlib import Path, PurePosixPath

from cardgen.core.files import safe_name
from cardgen.core.problems import OptionError, refusal
from cardgen.core.record import Record
from cardgen.project.discovery import project_files
from cardgen.read.spelling import quote
from cardgen.rules.registry import GAMES, game_named
from cardgen.web.actions.checking import Subject, subject_of
from cardgen.web.actions.consent import require_consent
from cardgen.web.actions.editing import seen_from
from cardgen.web.files.documents import Address, Document, find
from cardgen.web.files.reading import Entry
from cardgen.web.files.store import Change, Step
from cardgen.web.forms.edits import Edit
from cardgen.web.forms.fields import layout_of
from cardgen.web.state import Reply, Workshop
from cardgen.write.json_schemas import DEFINITIONS_FILE, schema_comment
from cardgen.write.starters.definition import copy_of, starter

_LONGEST_NAME = 80
_MOST_POINTS = 100_000


class Order(Record):
    """From blank, unless a card to copy is given."""

    game: str
    kind: str
    name: str
    own: Address | None = None
    bundled: str = ""
    points: int = 0  # to muster a fleet to
    agreed: bool = False  # to its standing in for another card of its name


def create(shop: Workshop, order: Order) -> Reply:
    if order.game not in GAMES or order.kind not in game_named(order.game).kinds:
        raise OptionError(f"{order.game} has no {order.kind}s")
    if not 0 <= order.points <= _MOST_POINTS:
        raise OptionError(f"a fleet is mustered to at most {_MOST_POINTS:,} points")
    with shop.store.lock:
        name = _free_name(shop, order)
        file = free_file(shop, order.game, order.kind, name)
        changes = {file: Change(None, new_content(shop, file, _text(shop, order, name, file)))}
        if not order.agreed:
            require_consent(shop, changes)
        shop.store.commit(Step(f"Make {name}", changes))
    return {"file": file, "index": 0, "name": name}


def taken_by(shop: Workshop, game: str, kind: str, name: str) -> Entry | None:
    return next((entry for entry in shop.library.now().entries if entry.shares_name(game, kind, name)), None)


def _free_name(shop: Workshop, order: Order) -> str:
    name = " ".join(order.name.split())
    if not 0 < len(name) <= _LONGEST_NAME:
        raise refusal("", f"a name has 1 to {_LONGEST_NAME} characters", "Type another.")
    if entry := taken_by(shop, order.game, order.kind, name):
        raise refusal("", f"you have a {entry.kind} named {quote(entry.name)} already", "Choose another name.")
    return name


def free_file(shop: Workshop, game: str, kind: str, name: str, taken: Collection[str] = ()) -> str:
    stem = ("" if _lie_loose() else f"{game_named(game).kinds[kind].folder}/") + safe_name(name)
    files = (f"{stem}{f'-{number}' if number > 1 else ''}.yaml" for number in itertools.count(1))
    return next(file for file in files if file not in taken and not shop.store.is_taken(file))


def is_read(file: PurePosixPath) -> bool:
    """Whether a new file there would be read, and hide none that is read now."""
    return (len(file.parts) == 1) == _lie_loose() or not project_files(Path())


def _lie_loose() -> bool:
    """Once there is a folder for any kind, definitions that lie loose beside it are no longer read."""
    return any(path.is_file() and path.parent == Path() for path in project_files(Path()))


def art_edits(original: Subject, file: str) -> list[Edit]:
    """What keeps its picture, once a definition is in another file."""
    return [Edit("set", ("art",), seen_from(file, original.picture))] if original.picture else []


def new_content(shop: Workshop, file: str, text: str) -> bytes:
    if (shop.store.folder / DEFINITIONS_FILE).is_file() and "yaml-language-server" not in text:
        text = schema_comment(seen_from(file, DEFINITIONS_FILE)) + text
    return text.encode(errors="replace")


def _text(shop: Workshop, order: Order, name: str, file: str) -> str:
    now = shop.library.sound_settings()
    if order.bundled:
        for model in now.bundled:
            if (model.game, model.kind, model.name) == (order.game, order.kind, order.bundled):
                return copy_of(model, name, Path(file))
        raise refusal("", f"no bundled {order.kind} is named {quote(order.bundled)}")
    if order.own:
        original = subject_of(shop, find(shop.store, order.own))
        text = original.document.own_text
        # A copy is made to be changed, so its claims are left behind.
        edits = [Edit("set", ("name",), name), *[Edit("remove", ("expect",))] * ("expect" in original.rule.fields)]
        edits += art_edits(original, file)
    else:
        text = starter(order.game, order.kind, name, now.project, order.points or None)
        layout = layout_of(order.game, order.kind)
        edits = [Edit("remove", tuple(path.split("."))) for path in layout.not_blank]
        edits += [Edit("set", (field,), value) for field, value in layout.in_blank.items()]
    return subject_of(shop, Document(file, 0, text.encode(errors="replace"))).edited(edits).text
