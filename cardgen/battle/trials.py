"""Many battles. Each has dice of its own, seeded by its number, so the results do not depend on who fights which."""

import math
import random
from collections import Counter
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from typing import NamedTuple

from cardgen.battle import rounds
from cardgen.battle.armament import Armament
from cardgen.battle.captains import Captain, SeasonedCaptain
from cardgen.battle.field import Field
from cardgen.battle.vessel import Vessel
from cardgen.games.calidar.model import Monster, Ship
from cardgen.games.calidar.tables import Tables
from cardgen.rules.battlefield import Battlefield
from cardgen.workers import in_parallel, usable_cores

Match = tuple[tuple[int, ...], tuple[int, ...]]  # each side's vessels, by their places among an arena's models
Progress = Callable[[int, int], None]

_VESSELS_IN_A_BATCH = 100  # added up over its battles
_BATCHES_FOR_A_WORKER = 2
_MOST_ARMAMENTS = 200
_Z = 1.96  # for 95 times in 100


class Batch(NamedTuple):
    match: Match
    seed: str
    numbers: range


class Tally(Counter[tuple[int | None, int]]):
    """How many battles ended with each winner, or None, after each number of rounds."""

    def wins(self, side: int | None) -> int:
        return sum(count for (winner, _), count in self.items() if winner == side)

    @property
    def draws(self) -> int:
        return self.wins(None)

    @property
    def decided(self) -> int:
        return self.total() - self.draws

    @property
    def share(self) -> float | None:
        """The first side's, of the battles that were decided."""
        return self.wins(0) / self.decided if self.decided else None

    def margin(self, side: int | None) -> float:
        """How far its true share of all battles may lie from the one found."""
        share, (least, most) = self.wins(side) / self.total(), interval(self.wins(side), self.total())
        return max(share - least, most - share)

    def rounds(self, percentile: int) -> int:
        """That many battles in a hundred took no longer."""
        wanted, seen = math.ceil(self.total() * percentile / 100), 0
        for (_, length), count in sorted(self.items(), key=lambda item: item[0][1]):
            if (seen := seen + count) >= wanted:
                return length
        return 0


def interval(wins: int, battles: int) -> tuple[float, float]:
    """Where the true share lies, 95 times in 100. Wilson's interval stays sound near 0 and 1."""
    if not battles:
        return 0, 1
    middle = (wins + _Z**2 / 2) / (battles + _Z**2)
    reach = _Z * math.sqrt(wins * (battles - wins) / battles + _Z**2 / 4) / (battles + _Z**2)
    return max(0, middle - reach), min(1, middle + reach)


class Arena:
    """Fights battles among some ships and monsters."""

    def __init__(
        self,
        models: Sequence[Ship | Monster],
        tables: Tables,
        captains: tuple[type[Captain], type[Captain]] = (SeasonedCaptain, SeasonedCaptain),
        battlefield: Battlefield | None = None,
    ) -> None:
        """With no `battlefield`, the tables' usual one."""
        self.battlefield = battlefield or Battlefield(tables.setup.columns, tables.setup.rows)
        self.models = models
        self.tables = tables
        self._kinds_of_captain = captains
        self._captains: list[Captain] = []
        self._armaments: dict[int, Armament] = {}

    def field(self, match: Match, die: Callable[[int], int]) -> Field:
        vessels: list[Vessel] = []

        def enlist(side: int, model: Ship | Monster) -> Vessel:
            vessels.append(Vessel(len(vessels), side, model, self._armament(model)))
            return vessels[-1]

        for side, indexes in enumerate(match):
            for index in indexes:
                vessel = enlist(side, self.models[index])
                loads = vessel.ship.carried if vessel.ship else ()
                vessel.take_aboard([enlist(side, unit.model) for unit in loads for _ in unit.names])
        return Field(self.tables, vessels, die, self.battlefield)

    def battle(self, match: Match, seed: str, number: int) -> Field:
        """The field as that battle leaves it, with its log."""
        # Of Python's generator, only random() is promised to give the same numbers in every version.
        chance = random.Random(f"{seed}/{number}").random
        field = self.field(match, lambda sides: int(chance() * sides) + 1)
        self._captains = self._captains or [kind(self.tables) for kind in self._kinds_of_captain]
        rounds.fight(field, self._captains)
        return field

    def tallies(
        self,
        matches: Sequence[Match],
        battles: int,
        seeds: Sequence[str],
        workers: int | None = None,
        progress: Progress = lambda _done, _total: None,
    ) -> list[Tally]:
        """For each match, with its own seed."""
        batches = [
            (position, Batch(match, seed, range(start, min(battles, start + size))))
            for position, (match, seed) in enumerate(zip(matches, seeds, strict=True))
            for size in [max(1, _VESSELS_IN_A_BATCH // sum(map(len, match)))]
            for start in range(0, battles, size)
        ]
        tallies, done = [Tally() for _ in matches], 0
        with closing(self._fought([batch for _, batch in batches], workers)) as results:
            for index, tally in results:
                tallies[batches[index][0]].update(tally)
                progress(done := done + tally.total(), battles * len(matches))
        return tallies

    def _fought(self, batches: list[Batch], workers: int | None) -> Generator[tuple[int, Tally], None, None]:
        count = min(workers or usable_cores(), len(batches) // _BATCHES_FOR_A_WORKER)
        # A worker gets an arena without this one's caches, which need not pickle.
        fresh = Arena(self.models, self.tables, self._kinds_of_captain, self.battlefield)
        yield from in_parallel(fresh._tally, batches, count) if count > 1 else enumerate(map(self._tally, batches))

    def _tally(self, batch: Batch) -> Tally:
        fields = (self.battle(batch.match, batch.seed, number) for number in batch.numbers)
        return Tally((field.winner, field.round) for field in fields)

    def _armament(self, model: Ship | Monster) -> Armament:
        if id(model) not in self._armaments:
            if len(self._armaments) > _MOST_ARMAMENTS:
                self._armaments.clear()
            self._armaments[id(model)] = Armament(model, furthest=self.battlefield.columns + self.battlefield.rows)
        return self._armaments[id(model)]
