"""How long a vessel would take to get somewhere, in this wind and among these rocks."""

import heapq
from collections.abc import Iterator
from functools import cache, lru_cache

from msgspec.structs import replace

from cardgen.core.record import Record
from cardgen.games.calidar.battle.field.helm import PORT, STARBOARD, Helm
from cardgen.games.calidar.battle.field.hexes import SIDES, Hex, centre, distance, rotated, within

_NEAR = 7  # hexes, within which every passage is worked out in full
_WAITING = 2  # rounds for a hex that the wind forbids, since she must wait for it to shift
_LEAST_TIGHT_TURN = 0.7  # rounds, for a vessel that may make only one in a round
_SEA_ROOM = 5  # hexes
_NEVER = 50
_RIM = [way for way in within(_NEAR) if distance(way) == _NEAR]


class Handling(Record):
    """What a passage depends on. Headings are the map's."""

    speeds: tuple[int, ...]
    straight: int
    is_winged: bool
    turn_cost: int
    tight_turn_cost: int
    tight_turn_mv: int


class Passage(dict[Hex, list[float]]):
    """For each offset, the rounds that she needs to get there from each heading. Parts of a round add up."""

    def __init__(self, handling: Handling) -> None:
        # Winds that differ only by whole hexsides share one chart.
        speeds, self._turned = min((handling.speeds[sides:] + handling.speeds[:sides], sides) for sides in range(6))
        self._chart = _chart(replace(handling, speeds=speeds))

    def __missing__(self, way: Hex) -> list[float]:
        if (hexes := distance(way)) > _NEAR:
            near = self[_on_the_rim(way)]
            rounds = [own + min(near) * (hexes / _NEAR - 1) for own in near]
        else:
            on_chart = rotated(way, -self._turned)
            rounds = [self._chart.get((on_chart, (heading - self._turned) % 6), _NEVER) for heading in range(6)]
        self[way] = rounds
        return rounds


def passage(helm: Helm, speeds: tuple[int, ...]) -> Passage:
    """`speeds` has her MV on each of the map's headings."""
    costs = helm.turn_cost, helm.tight_turn_cost, helm.tight_turn_mv
    return _passage(Handling(speeds, min(_NEAR // 2, helm.hexes_before_a_turn or 0), helm.is_winged, *costs))


_passage = lru_cache(maxsize=1024)(Passage)


@lru_cache(maxsize=64)
def routes_to(goals: frozenset[Hex], open_hexes: frozenset[Hex]) -> dict[Hex, tuple[int, Hex]]:
    """For each hex from which one of `goals` can be reached: the hexes to go, and the hex to steer for.

    That is the nearest goal, or else the corner of the rocks that are in the way.
    """
    routes = {goal: (0, goal) for goal in sorted(goals)}
    for place in (queue := list(routes)):
        hexes, mark = routes[place]
        for beside in (place + side for side in SIDES):
            if beside in open_hexes and beside not in routes:
                is_straight = routes[mark][0] + distance(mark - beside) == hexes + 1
                routes[beside] = (hexes + 1, mark if is_straight else place)
                queue.append(beside)
    return routes


@lru_cache(maxsize=4)
def confinement(open_hexes: frozenset[Hex]) -> dict[Hex, float]:
    """For each hex, the share of the sky around it that lies off the map or in a rock."""
    around = [side * hexes for side in SIDES for hexes in range(1, _SEA_ROOM + 1)]
    return {place: sum(place + way not in open_hexes for way in around) / len(around) for place in open_hexes}


@cache
def _on_the_rim(way: Hex) -> Hex:
    """The furthest near offset in the same direction."""
    return min(_RIM, key=lambda rim: abs(centre(rim) * distance(way) - centre(way) * _NEAR))


@lru_cache(maxsize=512)
def _chart(handling: Handling) -> dict[tuple[Hex, int], float]:
    """The rounds to each near offset from each heading, worked backwards from arrival by Dijkstra's method."""
    legs_into: list[list[tuple[int, Hex, float]]] = [[] for _ in range(6)]
    for heading in range(6):
        for way, after, rounds in _legs(handling, heading):
            legs_into[after].append((heading, way, rounds))
    chart: dict[tuple[Hex, int], float] = {}
    queue = [(0.0, 0, heading) for heading in range(6)]
    while queue:
        rounds, way, heading = heapq.heappop(queue)
        if (way, heading) not in chart:
            chart[way, heading] = rounds
            for before, leg, more in legs_into[heading]:
                if (way + leg, before) not in chart and distance(way + leg) <= _NEAR:
                    heapq.heappush(queue, (rounds + more, way + leg, before))
    return chart


def _legs(handling: Handling, heading: int) -> Iterator[tuple[Hex, int, float]]:
    """What she can do from one heading: each with the offset that it covers, her new heading, and its rounds."""
    speed, ahead = handling.speeds[heading], SIDES[heading]
    if speed:
        yield ahead, heading, 1 / speed
    for after in ((heading + PORT) % 6, (heading + STARBOARD) % 6):
        yield 0, after, 1  # by an emergency maneuver
        if speed and speed >= handling.straight + handling.turn_cost:
            yield ahead * handling.straight, after, (handling.straight + handling.turn_cost) / speed
        if speed and handling.tight_turn_cost <= speed <= handling.tight_turn_mv:
            rounds = handling.tight_turn_cost / speed
            if not handling.is_winged:
                yield 0, after, max(rounds, _LEAST_TIGHT_TURN)
            elif onward := handling.speeds[after]:  # it must fly a hex before its next turn
                yield SIDES[after], after, rounds + 1 / onward
        if speed and not handling.speeds[after]:
            yield SIDES[after], heading, _WAITING
