"""How far each of a scenario's objectives has come in one battle. These rules are cardgen's own."""

from collections.abc import Sequence
from functools import lru_cache

from cardgen.games.calidar.battle.field.hexes import Hex, hex_at
from cardgen.games.calidar.battle.field.vessel import Vessel
from cardgen.rules.battlefield import Cell, Objective

CAPTURED = ("surrendered", "struck")


class Goal:
    """One objective in play. A battle lists its own as `goals`."""

    def __init__(self, objective: Objective, vessels: Sequence[Vessel]) -> None:
        """`vessels` are all those of the battle."""
        self.objective = objective
        self.side = objective.side
        self.kind = objective.kind
        sides = [[vessel for vessel in vessels if vessel.side == side] for side in (0, 1)]
        self.vessels = [sides[named.side][named.index] for named in objective.vessels]
        self.hexes = _hexes(objective.cells)  # those of the edge, or those to be held
        self.hexes_held = 0  # at the end of the last round
        self.rounds_held = 0  # in a row

    @property
    def done(self) -> int:
        """How many of its vessels or hexes count towards it now."""
        match self.kind:
            case "escape":
                return sum(own.fate == "escaped" for own in self.vessels)
            case "destroy":
                return sum(own.is_lost for own in self.vessels)
            case "capture":
                return sum((own.carrier or own).fate in CAPTURED for own in self.vessels)
            case "survive":
                return sum(not own.is_lost for own in self.vessels)
        return self.hexes_held

    @property
    def still_needed(self) -> int:
        """How many more must escape, be destroyed or captured, or be held. For survival, how many must yet last."""
        if self.kind == "survive":
            return max(0, self.objective.need - sum(own.fate == "escaped" for own in self.vessels))
        return max(0, self.objective.need - self.done)

    @property
    def remaining(self) -> list[Vessel]:
        """Those of its vessels that are in the fight, or still aboard another."""
        return [own for own in self.vessels if not own.is_out]

    @property
    def is_open(self) -> bool:
        """False once too few of its vessels are left for it ever to be met."""
        return self.kind == "hold" or len(self.remaining) >= self.still_needed

    @property
    def is_met(self) -> bool:
        """Survival is never met while the battle lasts: see `has_survived`."""
        if self.kind == "hold":
            return self.rounds_held >= self.objective.rounds
        return self.kind != "survive" and not self.still_needed

    @property
    def has_survived(self) -> bool:
        return self.kind == "survive" and self.is_open

    def is_way_out(self, vessel: Vessel) -> bool:
        """Whether she escapes, if her move ends where she is."""
        return self.kind == "escape" and vessel.place in self.hexes and vessel in self.vessels and not vessel.grappled

    def count_round(self, sides: Sequence[Sequence[Vessel]]) -> None:
        """A hex is held by a side that has a vessel in it when a round ends, if the enemy has none there."""
        own, theirs = ({vessel.place for vessel in sides[side]} for side in (self.side, 1 - self.side))
        self.hexes_held = len(self.hexes & own - theirs)
        self.rounds_held = 0 if self.still_needed else self.rounds_held + 1


@lru_cache(maxsize=64)
def _hexes(cells: tuple[Cell, ...]) -> frozenset[Hex]:
    return frozenset(hex_at(*cell) for cell in cells)
