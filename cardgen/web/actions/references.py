"""Where one definition names another, so that a new name reaches all of them."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from cardgen.core.problems import CardgenError
from cardgen.core.record import Record
from cardgen.project.derivation import definition_rule
from cardgen.read.schema.reader import Key
from cardgen.read.spelling import fold
from cardgen.rules.list_changes import LIST_CHANGES
from cardgen.web.files.documents import Document
from cardgen.web.files.reading import Entry, Reading
from cardgen.web.files.store import Change
from cardgen.web.forms.edits import Edit
from cardgen.web.forms.layout import layout
from cardgen.web.forms.written import Written
from cardgen.web.state import State

# The controls that hold a name, by the kind of what is named. Nothing names a scenario.
_NAMING = {"fleet": ("force", "side"), "scenario": ()}
_NAMING_A_CARD = ("card", "force", "side")


class Reference(Record):
    """A field in which one definition names another."""

    user: Entry
    key: Key
    name: str
    control: str


def references(now: Reading) -> Iterator[Reference]:
    for entry in now.entries:
        node = entry.node or (entry.definition and entry.definition.source)  # a spreadsheet's row has no node
        if node and not (entry.definition and entry.definition.stands_alone):
            game = now.project.games[entry.game]
            rule = definition_rule(game, entry.kind, now.project.tables(entry.game))
            for key, value in Written(node, rule).singles.items():
                if (control := layout(game, entry.kind).controls.get(_path(key), "")) in _NAMING_A_CARD:
                    yield Reference(entry, key, str(value), control)


def naming(state: State, named: Document) -> list[tuple[Entry, list[Key]]]:
    """Each definition that names this one, and where."""
    now = state.files.now()
    entries = {(entry.file, entry.index): entry for entry in now.entries}
    if not (own := entries.get((named.file, named.index))):
        return []
    controls, keys = _NAMING.get(own.kind, _NAMING_A_CARD), defaultdict[tuple[str, int], list[Key]](list)
    for found in references(now):
        user, is_named = found.user, fold(found.name) == fold(own.name)
        if is_named and user is not own and user.game == own.game and found.control in controls:
            keys[user.file, user.index].append(found.key)
    return [(entries[place], found) for place, found in keys.items()]


def following_name(state: State, old: Document, new: Document, name: str) -> dict[str, Change]:
    """The change to its own file, and to those that name it."""
    changes, project = {old.file: Change(old.content, new.content)}, state.files.settings()[0]
    for entry, keys in naming(state, old):
        # A file that the editor may not change is left to report the old name.
        with suppress(CardgenError):
            document = Document.read(state.store, entry.file, entry.index)
            so_far = changes.get(entry.file, Change(document.content, document.content))
            rule = definition_rule(project.games[entry.game], entry.kind, project.tables(entry.game))
            edited = replace(document, content=so_far.after).edited([Edit("set", key, name) for key in keys], rule)
            changes[entry.file] = Change(so_far.before, edited.content)
    return changes


def _path(key: Key) -> str:
    """An entry under `add` or `remove` has the fields of one in the list itself."""
    return ".".join(part for part in key[key[0] in LIST_CHANGES :] if isinstance(part, str))
