"""Keeping a scenario's starting hexes and objectives true to fleets that have changed."""

import math
from collections.abc import Iterator, Mapping, Sequence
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
from cardgen.write.fleets.matchup import Matchup, enlisted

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
        for index, objective in enumerate(self._fields.get("objectives", ())):
            self._objective(index, objective)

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

    def _objective(self, index: int, objective: dict[str, Any]) -> None:
        """It loses no name. The scenario's reader leaves out a vessel who is absent, until she is back."""
        if (side := _side_of(objective, self._old)) is None:
            return
        if self._new[side].name != self._old[side].name:
            self._set(("objectives", index, "side"), self._new[side].name)
        if not (aim := _aim_of(objective)):
            return
        before, after = (vessels_by_name(own, side, aim, with_absent=True) for own in (self._old, self._new))
        listed = [new for old in objective[aim] for new in self._now_named(old, before, after) or [old]]
        whose = f"the objective of {self._new[side].name} to {aim}"
        if listed != objective[aim]:
            self._set(("objectives", index, aim), listed)
            self.notes.append(f"{whose} now names {', '.join(listed)} in place of {', '.join(objective[aim])}")
        meant = _meant(listed, after)
        if 0 < len(meant) < objective.get("need", 0):
            self._set(("objectives", index, "need"), len(meant))
            self.notes.append(f"{whose} now needs {len(meant)} in place of {objective['need']}")
        absent, were_absent = _absent(meant, self._new), _absent(_meant(objective[aim], before), self._old)
        if newly := [name for name in absent if name not in were_absent]:
            is_idle = len(meant) - len(absent) < min(objective.get("need", 1), len(meant))
            how = "is not played" if is_idle else "goes on"
            self.notes.append(f"{whose} is kept, but {how} without {', '.join(newly)}")

    def _now_named(self, typed: str, before: Mapping[str, list[Named]], after: Mapping[str, list[Named]]) -> list[str]:
        """A vessel's own name follows her. That of a card or a side goes on meaning all of its vessels."""
        if not (name := match(typed, before)):
            return [typed]
        old = [(own.side, _called(own, self._old)) for own in before[name]]
        staying = {(side, self._sides[side].names.get(called)) for side, called in old}
        everyone = dict.fromkeys(own for named in after.values() for own in named)
        left = [own for own in everyone if (own.side, _called(own, self._new)) in staying]
        now = _meant([typed], after)
        is_group = name not in (before[name][0].name, old[0][1])
        return [typed] if now == left != [] or (is_group and now and {*left} <= {*now}) else [own.name for own in left]


def vessels_named(scenario: Matchup) -> Iterator[set[tuple[int, int]]]:
    """For each name in its objectives, the vessels meant or their carriers, by side and place among its `enlisted`."""
    assert scenario.scenario
    fleets = told_apart([own.fleet for own in scenario.sides])
    for objective in scenario.files.fields(scenario.scenario, scenario.game).get("objectives", ()):
        if (side := _side_of(objective, fleets)) is not None and (aim := _aim_of(objective)):
            by_name = vessels_by_name(fleets, side, aim, with_absent=True)
            for name in objective[aim]:
                yield {(own.side, _place_of(own, fleets[own.side])) for own in _meant([name], by_name)}


def _place_of(named: Named, fleet: Fleet) -> int:
    vessel = fleet.everyone[named.index]
    name = (vessel if vessel.carrier is None else fleet.everyone[vessel.carrier]).card.name
    return [own.card.name for own in enlisted(fleet)].index(name)


def _side_of(objective: Mapping[str, Any], fleets: Sequence[Fleet]) -> int | None:
    names = [own.name for own in fleets]
    return names.index(name) if (name := match(objective.get("side", ""), names)) else None


def _aim_of(objective: Mapping[str, Any]) -> Aim | None:
    """None unless it names vessels."""
    return next((own for own in _NAMING_VESSELS if objective.get(own)), None)


def _meant(names: Sequence[str], by_name: Mapping[str, list[Named]]) -> list[Named]:
    return [own for name in names for own in by_name.get(match(name, by_name) or "", ())]


def _called(named: Named, fleets: Sequence[Fleet]) -> str:
    return fleets[named.side].everyone[named.index].card.name


def _absent(vessels: Sequence[Named], fleets: Sequence[Fleet]) -> list[str]:
    present = [{own.card.name for own in fleet.vessels} for fleet in fleets]
    return [name for own in vessels if (name := _called(own, fleets)) not in present[own.side]]


def _deployed(fleet: Fleet, *, with_absent: bool) -> list[str]:
    vessels = (own.card for own in enlisted(fleet) if own.card.is_vessel)
    return [card.name for card in vessels if with_absent or not card.condition.is_absent]


def _apart(first: Cell, second: Cell) -> float:
    """Between the middles of two hexes, of which the odd columns lie half a hex lower."""
    return math.dist(*((column * math.sqrt(0.75), row + column % 2 / 2) for column, row in (first, second)))
