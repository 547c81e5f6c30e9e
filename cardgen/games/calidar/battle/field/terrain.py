"""What clouds, storms and floating rocks do. These rules are cardgen's stand-ins, and not published ones."""

import cmath
import math
from collections.abc import Mapping
from functools import lru_cache

from cardgen.games.calidar.battle.field.hexes import Hex, centre, distance, hex_at, within
from cardgen.rules.battlefield import AnyTerrain, Cell, Terrain

_CORNERS = [cmath.rect(1 / math.sqrt(3), math.pi / 3 * corner) for corner in range(6)]
_HAIR = 1e-6


class TerrainHexes:
    def __init__(self, terrain: Mapping[Cell, AnyTerrain]) -> None:
        def holding(*kinds: Terrain) -> frozenset[Hex]:
            return frozenset(hex_at(*cell) for cell, kind in terrain.items() if kind in kinds)

        self.clouds, self.storms, self.rocks = holding("cloud", "storm"), holding("storm"), holding("rock")

    def is_clouded(self, start: Hex, end: Hex) -> bool:
        """Within one hex, cloud hides nothing."""
        return start != end and (start in self.clouds or end in self.clouds)

    def is_blocked(self, start: Hex, end: Hex) -> bool:
        return bool(self.rocks) and any(start + way in self.rocks for way in _crossed(end - start))


@lru_cache(maxsize=16384)
def _crossed(way: Hex) -> tuple[Hex, ...]:
    """The hexes that the line between two centres passes through. One that it only grazes does not count."""
    crossed = []
    for between in within(distance(way)):
        if between not in (0, way):
            # Turned and scaled so that the line runs from 0 to 1.
            middle = centre(between) / centre(way)
            offsets = [(middle + corner / centre(way)).imag for corner in _CORNERS]
            if 0 < middle.real < 1 and min(offsets) < -_HAIR and max(offsets) > _HAIR:
                crossed.append(between)
    return tuple(crossed)
