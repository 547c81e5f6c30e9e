"""Where one definition names another, so that a new name reaches all of them."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from cardgen.deck.derivation import definition_rule
from cardgen.definitions.reader import Key
from cardgen.definitions.spelling import fold
from cardgen.editor.documents import Document
from cardgen.editor.edits import Edit
from cardgen.editor.forms import layout
from cardgen.editor.reading import Entry
from cardgen.editor.store import Change
from cardgen.editor.workshop import Workshop
from cardgen.editor.written import Written
from cardgen.games import game_named
from cardgen.problems import CardgenError

# The controls that hold a name, by the kind of what is named. Nothing names a scenario.
_NAMING = {"fleet": ("force", "side"), "scenario": ()}
_NAMING_A_CARD = ("card", "force", "side")


def naming(shop: Workshop, named: Document) -> Iterator[tuple[Entry, list[Key]]]:
    """Each definition that names this one, and where."""
    now = shop.library.now()
    own = next((entry for entry in now.entries if (entry.file, entry.index) == (named.file, named.index)), None)
    if not own:
        return
    controls = _NAMING.get(own.kind, _NAMING_A_CARD)
    for entry in now.entries:
        is_lone = entry.definition and entry.definition.stands_alone
        if entry.node and entry is not own and entry.game == own.game and not is_lone:
            rule = definition_rule(game_named(entry.game), entry.kind, now.project.tables(entry.game))
            written = Written(entry.node, rule)
            keys = [
                key
                for key, value in written.singles.items()
                if layout().controls.get(_path(key)) in controls and fold(str(value)) == fold(own.name)
            ]
            if keys:
                yield entry, keys


def following_name(shop: Workshop, old: Document, new: Document, name: str) -> dict[str, Change]:
    """The change to its own file, and to those that name it."""
    changes, project = {old.file: Change(old.content, new.content)}, shop.library.settings()[0]
    for entry, keys in naming(shop, old):
        # A file that the editor may not change is left to report the old name.
        with suppress(CardgenError):
            document = Document.read(shop.store, entry.file, entry.index)
            before, latest = changes.get(entry.file, Change(document.content, document.content))
            rule = definition_rule(game_named(entry.game), entry.kind, project.tables(entry.game))
            edited = replace(document, content=latest).edited([Edit("set", key, name) for key in keys], rule)
            changes[entry.file] = Change(before, edited.content)
    return changes


def _path(key: Key) -> str:
    return ".".join(part for part in key if isinstance(part, str))
