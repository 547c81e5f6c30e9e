"""Fighting many battles. Each is seeded by its number, so the results do not depend on which process fights it."""

import random
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from functools import partial
from typing import TypeVar

from cardgen.core.record import Record
from cardgen.core.workers import in_parallel, usable_cores
from cardgen.games.calidar.battle import rounds
from cardgen.games.calidar.battle.captains import Captain, SeasonedCaptain
from cardgen.games.calidar.battle.field.armament import Armament
from cardgen.games.calidar.battle.field.state import BattleState
from cardgen.games.calidar.battle.field.vessel import Vessel
from cardgen.games.calidar.rules.model import Monster, Ship
from cardgen.games.calidar.rules.tables import Tables
from cardgen.rules.battlefield import Battlefield
from cardgen.rules.odds import Progress, Tally

Match = tuple[tuple[int, ...], tuple[int, ...]]  # each side's vessels, by their places among an arena's models
Result = TypeVar("Result")

_VESSELS_IN_A_BATCH = 100  # added up over its battles
_BATCHES_FOR_A_WORKER = 2
_MOST_ARMAMENTS = 1000


class Batch(Record):
    match: Match
    seed: str
    numbers: range


class Arena:
    """Fights battles among a fixed list of ships and monsters, and keeps what those battles can share."""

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

    def new_battle(self, match: Match, die: Callable[[int], int]) -> BattleState:
        vessels: list[Vessel] = []

        def enlist(side: int, model: Ship | Monster) -> Vessel:
            vessels.append(Vessel(len(vessels), side, model, self._armament(model)))
            return vessels[-1]

        for side, indexes in enumerate(match):
            for index in indexes:
                vessel = enlist(side, self.models[index])
                loads = vessel.ship.carried if vessel.ship else ()
                vessel.take_aboard([enlist(side, unit.model) for unit in loads for _ in unit.names])
        return BattleState(self.tables, vessels, die, self.battlefield)

    def fought_battle(self, match: Match, seed: str, number: int) -> BattleState:
        """One battle, fought to its end."""
        # Of Python's generator, only random() is promised to give the same numbers in every version.
        chance = random.Random(f"{seed}/{number}").random
        battle = self.new_battle(match, lambda sides: int(chance() * sides) + 1)
        self._captains = self._captains or [kind(self.tables) for kind in self._kinds_of_captain]
        rounds.fight(battle, self._captains)
        return battle

    def tallies(
        self,
        matches: Sequence[Match],
        battles: int,
        seeds: Sequence[str],
        workers: int | None = None,
        progress: Progress = lambda _done, _total: None,
    ) -> list[Tally]:
        """The results of fighting each match `battles` times. `seeds` has one seed for each match."""
        wanted = [Batch(match, seed, range(battles)) for match, seed in zip(matches, seeds, strict=True)]
        tallies = [Tally() for _ in matches]
        for position, tally in self._fought(Arena._tally, wanted, workers, progress):
            tallies[position].update(tally)
        return tallies

    def winners(self, wanted: Sequence[Batch], workers: int | None, progress: Progress) -> list[list[int | None]]:
        """The side that won each of these battles, or None for a draw."""
        found: list[list[int | None]] = [[] for _ in wanted]
        for position, winners in self._fought(Arena._winners, wanted, workers, progress):
            found[position] += winners
        return found

    def _fought(
        self,
        fight: Callable[["Arena", Batch], Result],
        wanted: Sequence[Batch],
        workers: int | None,
        progress: Progress,
    ) -> list[tuple[int, Result]]:
        """Each is fought in parts. The parts' results are in order, each with its place in `wanted`."""
        parts = [
            (position, Batch(own.match, own.seed, own.numbers[start : start + size]))
            for position, own in enumerate(wanted)
            for size in [max(1, _VESSELS_IN_A_BATCH // sum(map(len, own.match)))]
            for start in range(0, len(own.numbers), size)
        ]
        batches, total = [batch for _, batch in parts], sum(len(own.numbers) for own in wanted)
        found, done = {}, 0
        with closing(self._shared_out(fight, batches, workers)) as results:
            for index, result in results:
                found[index] = result
                progress(done := done + len(batches[index].numbers), total)
        return [(position, found[index]) for index, (position, _) in enumerate(parts)]

    def _shared_out(
        self, fight: Callable[["Arena", Batch], Result], batches: list[Batch], workers: int | None
    ) -> Generator[tuple[int, Result], None, None]:
        count = min(workers or usable_cores(), len(batches) // _BATCHES_FOR_A_WORKER)
        # A worker gets an arena without this one's caches, which need not pickle.
        fresh = Arena(self.models, self.tables, self._kinds_of_captain, self.battlefield)
        if count > 1:
            yield from in_parallel(partial(fight, fresh), batches, count)
        else:
            yield from enumerate(map(partial(fight, self), batches))

    def _winners(self, batch: Batch) -> list[int | None]:
        return [self.fought_battle(batch.match, batch.seed, number).winner for number in batch.numbers]

    def _tally(self, batch: Batch) -> Tally:
        battles = (self.fought_battle(batch.match, batch.seed, number) for number in batch.numbers)
        return Tally((end.winner, battle.round, end.way) for battle in battles for end in [battle.verdict])

    def _armament(self, model: Ship | Monster) -> Armament:
        if id(model) not in self._armaments:
            if len(self._armaments) > _MOST_ARMAMENTS:
                self._armaments.clear()
            self._armaments[id(model)] = Armament(model, furthest=self.battlefield.columns + self.battlefield.rows)
        return self._armaments[id(model)]
