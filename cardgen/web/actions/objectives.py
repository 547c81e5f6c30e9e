"""Keeping scenarios' objectives true when the vessels, cards and fleets that they name are renamed."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from cardgen.core.problems import CardgenError
from cardgen.project import documents
from cardgen.project.derivation import definition_rule
from cardgen.read.spelling import match
from cardgen.rules.battlefield import AIMS
from cardgen.rules.objectives import vessels_by_name
from cardgen.rules.scenario import Scenario
from cardgen.web.files.documents import Document
from cardgen.web.files.store import Change
from cardgen.web.forms.edits import Edit
from cardgen.web.forms.written import Written
from cardgen.web.state import State

# Without these, a scenario's sides can be read whatever has become of their vessels.
_NAMING_VESSELS = ("objectives", "deployment")


def following_into_objectives(state: State, changes: Mapping[str, Change], name: str) -> dict[str, Change]:
    """The changes, and those that follow from them. `name` is what the changed card or fleet was called."""
    changes, now = dict(changes), state.files.now()
    for entry in now.entries:
        before = entry.definition.model if entry.definition else None
        if not (isinstance(before, Scenario) and before.battlefield.objectives and name in before.names):
            continue
        # A file that the editor may not change is left to report the old name.
        with suppress(CardgenError):
            document = Document.read(state.store, entry.file, entry.index)
            so_far = changes.get(entry.file, Change(document.content, document.content))
            document = replace(document, content=so_far.after)
            rule = definition_rule(now.project.games[entry.game], entry.kind, now.project.tables(entry.game))
            written = Written(document.node, rule)
            bare = document.edited([Edit("remove", (own,)) for own in _NAMING_VESSELS if own in written.values], rule)
            after = _read(state, bare, changes)
            if after and (edits := list(_new_names(written, before, after))):
                changes[entry.file] = Change(so_far.before, document.edited(edits, rule).content)
    return changes


def _read(state: State, scenario: Document, changes: Mapping[str, Change]) -> Scenario | None:
    texts = {file: Document(file, 0, change.after).text for file, change in changes.items()}
    linker = state.files.linker(texts | {scenario.file: scenario.text})
    definition, _ = linker.read(documents.Document(scenario.node, Path(scenario.file)), state.files.settings()[0])
    return definition.model if definition else None


def _new_names(written: Written, before: Scenario, after: Scenario) -> Iterator[Edit]:
    """A name that now means nothing gives way to the one that means the same places in the same fleets."""
    sides = [[side.name for side in own.sides] for own in (before, after)]
    is_same_size = [len(old.everyone) == len(new.everyone) for old, new in zip(before.sides, after.sides, strict=True)]
    for index, objective in enumerate(written.values.get("objectives") or ()):
        typed = (objective or {}).get("side", "")
        if not (name := match(typed, sides[0]) or match(typed, sides[1])):
            continue
        side = sides[name not in sides[0]].index(name)
        if not match(typed, sides[1]):
            yield Edit("set", ("objectives", index, "side"), sides[1][side])
        for kind in AIMS:
            old, new = (vessels_by_name(own.sides, side, kind, with_absent=True) for own in (before, after))
            for place, typed in enumerate(objective.get(kind) or () if kind != "hold" else ()):
                if typed and not match(typed, new) and (name := match(typed, old)):
                    meant = [(own.side, own.index) for own in old[name]]
                    alike = [own for own, named in new.items() if [(one.side, one.index) for one in named] == meant]
                    if alike and all(is_same_size[own] for own, _ in meant):
                        # A card's new name is new to the list too, whereas her vessels' own names are not.
                        yield Edit("set", ("objectives", index, kind, place), min(alike, key=old.__contains__))
