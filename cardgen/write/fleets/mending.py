"""Keeping a scenario's starting hexes and objectives true to fleets that have changed."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from cardgen.core.record import Record, typed
from cardgen.read.spelling import match
from cardgen.rules.battlefield import Aim, Cell, Named, cell_at, number_of
from cardgen.rules.deployment import Deployment, MapDesign, MapLayout
from cardgen.rules.fleet import Fleet
from cardgen.rules.objectives import vessels_by_name
from cardgen.rules.scenario import told_apart
from cardgen.write import rewriting
from cardgen.write.fleets.drafts import Draft, Drafts
from cardgen.write.fleets.matchup import enlisted

_NAMING_VESSELS: tuple[Aim, ...] = ("escape", "destroy", "capture", "survive")


class SideChange(Record):
    old: Fleet
    new: Fleet
    names: Mapping[str, str]  # of each vessel that stays in it, before and after


class Mender:
    """`notes` say what it changed, each as a clause about the scenario."""

    def __init__(self, drafts: Drafts, draft: Draft, fields: dict[str, Any], sides: Sequence[SideChange]) -> None:
        self._drafts, self._draft, self._fields, self._sides = drafts, draft, fields, sides
        self._old, self._new = told_apart([own.old for own in sides]), told_apart([own.new for own in sides])
        self.notes: list[str] = []

    def mend(self) -> None:
        for index, side in enumerate(self._sides):
            if side.new.name != side.old.name:
                self._set(("sides", index), side.new.name)
        self._deployment()
        objectives = self._fields.get("objectives", [])
        gone = [index for index, own in enumerate(objectives) if not self._objective(index, own)]
        for key in (
            [("objectives",)] if gone and len(gone) == len(objectives) else [("objectives", own) for own in gone][::-1]
        ):
            self._drafts.edit(self._draft, rewriting.remove_value, key)

    def _set(self, key: tuple[str | int, ...], value: object) -> None:
        self._drafts.edit(self._draft, rewriting.set_value, key, value)

    def _deployment(self) -> None:
        game = self._drafts.game
        usual = game.typed_tables(self._drafts.files.project.tables(game.name)).ground
        layout = MapLayout(usual, typed(self._fields.get("map", {}), MapDesign))
        starts = [typed(own, Deployment) for own in self._fields.get("deployment", ())]
        held = (number for own in self._fields.get("objectives", ()) for number in own.get("hold", ()))
        taken = {*layout.terrain, *map(cell_at, held), *(cell_at(number) for own in starts for number in own.at)}
        cells = ((column, row) for column in range(layout.ground.columns) for row in range(layout.ground.rows))
        free = [cell for cell in cells if cell not in taken]
        for index, (key, start) in layout.orders([own.old.name for own in self._sides], starts).items():
            side = self._sides[index]
            if side.new.name != side.old.name:
                self._set((*key, "side"), side.new.name)
            # A side with no vessel keeps its hexes for when it has some again.
            if start.at and side.new.members and (hexes := self._hexes(side, start.at, free)) != list(start.at):
                self._set((*key, "at"), hexes)

    def _hexes(self, side: SideChange, old: Sequence[str], free: list[Cell]) -> list[str]:
        """Each vessel keeps her hex. A newcomer takes one that was given up, or else the nearest in clear sky."""
        # Where the wrecks have hexes too, they keep them for when they are repaired.
        with_absent = len(old) == len(_deployed(side.old, with_absent=True))
        before, after = (_deployed(fleet, with_absent=with_absent) for fleet in (side.old, side.new))
        own = {side.names.get(name): number for name, number in zip(before, old, strict=False)}
        spare = [number for number in old if number not in (own.get(name) for name in after)]
        for name in after:
            if name not in own and (spare or free):
                if not spare:
                    free.remove(cell := min(free, key=lambda cell: sum(_apart(cell, cell_at(own)) for own in old)))
                    spare.append(number_of(cell))
                own[name] = spare.pop(0)
                self.notes.append(f"{name} starts at {own[name]}")
        self.notes += [f"no vessel starts at {number} any more" for number in spare]
        return [own[name] for name in after if name in own]

    def _objective(self, index: int, objective: dict[str, Any]) -> bool:
        """False if it has to go."""
        names = [own.name for own in self._old]
        if not (name := match(objective.get("side", ""), names)):
            return True
        if self._new[side := names.index(name)].name != name:
            self._set(("objectives", index, "side"), self._new[side].name)
        if not (aim := next((own for own in _NAMING_VESSELS if objective.get(own)), None)):
            return True
        before, after = vessels_by_name(self._old, side, aim), vessels_by_name(self._new, side, aim)
        listed = [new for old in objective[aim] for new in self._now_named(old, before, after)]
        whose = f"the objective of {self._new[side].name} to {aim}"
        if not listed:
            self.notes.append(f"{whose} ({', '.join(objective[aim])}) is removed, since none of its vessels is left")
            return False
        if listed != objective[aim]:
            self._set(("objectives", index, aim), listed)
            self.notes.append(f"{whose} now names {', '.join(listed)} in place of {', '.join(objective[aim])}")
        if objective.get("need", 0) > (most := sum(len(after.get(match(own, after) or "", [0])) for own in listed)):
            self._set(("objectives", index, "need"), most)
            self.notes.append(f"{whose} now needs {most} in place of {objective['need']}")
        return True

    def _now_named(self, typed: str, before: Mapping[str, list[Named]], after: Mapping[str, list[Named]]) -> list[str]:
        """A vessel's own name follows her. That of a card or a side goes on meaning all of its vessels."""
        if not (name := match(typed, before)):
            return [typed]
        old = [(own.side, self._old[own.side].vessels[own.index].card.name) for own in before[name]]
        staying = {(side, self._sides[side].names.get(called)) for side, called in old}
        everyone = dict.fromkeys(own for named in after.values() for own in named)
        left = [own for own in everyone if (own.side, self._new[own.side].vessels[own.index].card.name) in staying]
        now = after.get(match(typed, after) or "", [])
        is_group = name not in (before[name][0].name, old[0][1])
        return [typed] if now == left != [] or (is_group and now and {*left} <= {*now}) else [own.name for own in left]


def _deployed(fleet: Fleet, *, with_absent: bool) -> list[str]:
    vessels = (own.card for own in enlisted(fleet) if own.card.is_vessel)
    return [card.name for card in vessels if with_absent or not card.condition.is_absent]


def _apart(first: Cell, second: Cell) -> float:
    """Between the middles of two hexes, of which the odd columns lie half a hex lower."""
    return math.dist(*((column * math.sqrt(0.75), row + column % 2 / 2) for column, row in (first, second)))
