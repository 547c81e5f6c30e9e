"""The state of one battle: its map, wind, vessels and dice, and the log of what has happened."""

from collections.abc import Callable
from functools import lru_cache

from cardgen.core.record import Mutable
from cardgen.games.calidar.battle.field import events
from cardgen.games.calidar.battle.field.events import Event, Fate, Log, Roll, VesselState
from cardgen.games.calidar.battle.field.hexes import Hex, hex_at
from cardgen.games.calidar.battle.field.objectives import Goal
from cardgen.games.calidar.battle.field.terrain import TerrainHexes
from cardgen.games.calidar.battle.field.vessel import Vessel
from cardgen.games.calidar.battle.field.victory import Verdict, verdict_on
from cardgen.games.calidar.battle.field.wind import Wind
from cardgen.games.calidar.rules.tables import Tables
from cardgen.rules.battlefield import Battlefield
from cardgen.rules.dice import Dice
from cardgen.rules.spans import Faces


class OngoingBoarding(Mutable):
    boarders: Vessel
    defenders: Vessel
    column: int


class BattleState:
    def __init__(
        self, tables: Tables, vessels: list[Vessel], die: Callable[[int], int], battlefield: Battlefield
    ) -> None:
        """`die` takes a number of sides, and returns a roll."""
        self.tables = tables
        self.vessels = vessels
        self.battlefield = battlefield
        self.sky = TerrainHexes(battlefield.terrain)
        self.hexes = _open_hexes(battlefield.columns, battlefield.rows, self.sky.rocks)
        # Those that are in the fight: not yet out, and not still aboard another.
        self.sides = [[vessel for vessel in vessels if vessel.side == side and not vessel.carrier] for side in (0, 1)]
        self.goals = [Goal(objective, vessels) for objective in battlefield.objectives]
        self._has_met_objective = False
        self.wind = Wind(0, tables.setup.wind)
        self.round = 0
        self.last_fought = 0  # the round of the latest attack or boarding
        self.boardings: list[OngoingBoarding] = []
        self.log: Log = []
        self._has_swarms = any(vessel.swarm for vessel in vessels)
        self._die = die
        self._rolls: list[Roll] = []

    @property
    def is_decided(self) -> bool:
        return self._has_met_objective or not (self.sides[0] and self.sides[1])

    @property
    def verdict(self) -> Verdict:
        """The result, if the battle were to end now."""
        return verdict_on(self.vessels, self.goals, is_won_on_points=self.battlefield.is_won_on_points)

    @property
    def winner(self) -> int | None:
        return self.verdict.winner

    @property
    def fighting(self) -> list[Vessel]:
        return self.sides[0] + self.sides[1]

    def enemies_of(self, vessel: Vessel) -> list[Vessel]:
        return self.sides[1 - vessel.side]

    def swarms_on(self, vessel: Vessel) -> list[Vessel]:
        """The enemy swarms in a ship's hex. They lock her crew in melee (4.3.6)."""
        if not (self._has_swarms and vessel.ship):
            return []
        return [enemy for enemy in self.enemies_of(vessel) if enemy.swarm and enemy.place == vessel.place]

    def targets_of(self, vessel: Vessel) -> list[Vessel]:
        """The enemies that she may attack, if her weapons bear. A swarmed crew fights only the swarm."""
        return self.swarms_on(vessel) or self.enemies_of(vessel)

    def roll(self, sides: int) -> int:
        self._rolls.append((sides, shown := self._die(sides)))
        return shown

    def happens(self, on: Faces) -> bool:
        """Roll a d6, and tell whether it shows one of these faces."""
        return self.roll(6) in on.faces

    def one_of(self, choices: list[int]) -> int:
        """Choose at random. Nothing is rolled if they are all alike."""
        return choices[self.roll(len(choices)) - 1] if len(set(choices)) > 1 else choices[0]

    def throw(self, dice: Dice) -> int:
        return dice.bonus + sum([self.roll(sides) for count, sides in dice.terms for _ in range(count)])

    def take_rolls(self) -> tuple[Roll, ...]:
        """The dice that have been rolled since the last event."""
        rolls = tuple(self._rolls)
        self._rolls.clear()
        return rolls

    def log_event(self, event: Event) -> None:
        self.log.append((event, self.take_rolls()))

    def states(self) -> tuple[VesselState, ...]:
        return tuple(
            [
                VesselState((v.carrier or v).place, v.heading, v.sr, v.crew, len(v.fires), v.is_out, bool(v.carrier))
                for v in self.vessels
            ]
        )

    def put_out(self, vessel: Vessel, fate: Fate) -> None:
        """Take a vessel out of the fight, with any that she still carries."""
        if vessel.is_out:
            return
        vessel.is_out, vessel.fate = True, fate
        self.sides[vessel.side].remove(vessel)
        self.release(vessel)
        self.log_event(events.Out(vessel.number, fate))
        for passenger in vessel.aboard:
            passenger.is_out, passenger.fate = True, "escaped" if fate == "escaped" else "lost aboard"
            self.log_event(events.Out(passenger.number, passenger.fate))

    def check_objectives(self) -> None:
        """Objectives are judged only when a phase ends, so that initiative does not settle a race between two."""
        if self.goals:
            self._has_met_objective = any(goal.is_met for goal in self.goals)

    def count_holds(self) -> None:
        for index, goal in enumerate(self.goals):
            if goal.kind == "hold":
                before = goal.rounds_held
                goal.count_round(self.sides)
                if before or goal.rounds_held:
                    self.log_event(events.Held(index, goal.rounds_held))

    def release(self, vessel: Vessel) -> None:
        """End any boarding that she is in. Separating takes a round."""
        if other := vessel.grappled:
            self.boardings = [own for own in self.boardings if vessel not in (own.boarders, own.defenders)]
            vessel.grappled = other.grappled = None
            vessel.is_separating = other.is_separating = True


@lru_cache(maxsize=4)
def _open_hexes(columns: int, rows: int, rocks: frozenset[Hex]) -> frozenset[Hex]:
    return frozenset(hex_at(column, row) for column in range(columns) for row in range(rows)) - rocks
