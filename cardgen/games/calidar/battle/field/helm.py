"""The rules of one move (3.3, 3.4), and every place that they let a vessel reach."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal

from msgspec.structs import replace

from cardgen.core.record import Record
from cardgen.games.calidar.battle.field.hexes import SIDES, Hex, rotated

Step = Literal["ahead", "port", "starboard", "tight port", "tight starboard", "emergency port", "emergency starboard"]
PORT, STARBOARD = -1, 1
# A captain spends no more than this on a move, since the places within reach grow with its square.
MOST_MV = 12

_TURNS: dict[tuple[int, bool], Step] = {
    (PORT, False): "port",
    (STARBOARD, False): "starboard",
    (PORT, True): "tight port",
    (STARBOARD, True): "tight starboard",
}
_EMERGENCIES: dict[int, Step] = {PORT: "emergency port", STARBOARD: "emergency starboard"}


class Course(Record):
    """A move so far, from a vessel's own hex and heading."""

    mv: int  # the MV that now applies, which a turn may change
    spent: int = 0
    way: Hex = 0  # the offset from where it began
    heading: int = 0
    straight: int = 0  # hexes since the start of the move, or since the last turn
    has_turned_tightly: bool = False
    levels: int = 0  # climbed
    steps: tuple[Step, ...] = ()
    path: tuple[Hex, ...] = ()

    @property
    def left(self) -> int:
        return max(0, self.mv - self.spent)

    @property
    def is_emergency(self) -> bool:
        return bool(self.steps) and self.steps[0].startswith("emergency")


class Helm(Record):
    """How a vessel handles in this wind. Headings count from her own."""

    speeds: tuple[int, ...]  # MV on each heading
    points: tuple[int, ...]  # the point of sail on each
    hexes_before_a_turn: int | None  # None if she cannot steer
    is_winged: bool
    turn_cost: int
    tight_turn_cost: int
    tight_turn_mv: int
    modifier: int
    emergency_sides: int
    climb_cost: int

    def start(self) -> Course:
        return Course(self.speeds[0])

    def ahead(self, course: Course, *, climbing: bool = False) -> Course | None:
        """None where the rules forbid it. A winged monster may pay to climb a level as it goes."""
        cost = 1 + self.climb_cost * climbing
        if cost > course.left or (climbing and not self.is_winged):
            return None
        way = course.way + SIDES[course.heading]
        return replace(
            course,
            spent=course.spent + cost,
            way=way,
            straight=course.straight + 1,
            levels=course.levels + climbing,
            steps=(*course.steps, "ahead"),
            path=(*course.path, way),
        )

    def turn(self, course: Course, side: int, *, diving: int = 0) -> Course | None:
        """None where the rules forbid it. A winged monster may pay for a tight turn in levels, one for each MV."""
        if self.hexes_before_a_turn is None or (course.steps and not course.straight):
            return None
        is_tight = course.straight < self.hexes_before_a_turn
        if is_tight and (course.mv > self.tight_turn_mv or (course.has_turned_tightly and not self.is_winged)):
            return None
        cost = self.tight_turn_cost - diving if is_tight else self.turn_cost
        if cost > course.left or (diving and not (is_tight and self.is_winged)):
            return None
        heading = (course.heading + side) % 6
        has_new_point = self.points[heading] != self.points[course.heading]
        return replace(
            course,
            mv=max(0, self.speeds[heading] + self.modifier) if has_new_point else course.mv,
            spent=course.spent + cost,
            heading=heading,
            straight=0,
            has_turned_tightly=course.has_turned_tightly or is_tight,
            levels=course.levels - diving,
            steps=(*course.steps, _TURNS[side, is_tight]),
        )

    def emergencies(self) -> Iterator[Course]:
        if self.hexes_before_a_turn is not None:
            for side, step in _EMERGENCIES.items():
                for count in range(1, self.emergency_sides + 1):
                    yield Course(0, heading=side * count % 6, steps=(step,) * count)


@lru_cache(maxsize=8192)
def courses(helm: Helm, heading: int, ram_run: int) -> tuple[Course, ...]:
    """A course to each hex and heading within reach, turned to the map's headings.

    Of two courses with the same end, one that finishes with a straight run long enough to ram is preferred.
    """
    if heading:
        return tuple(
            replace(
                course,
                way=rotated(course.way, heading),
                heading=(course.heading + heading) % 6,
                path=tuple(rotated(way, heading) for way in course.path),
            )
            for course in courses(helm, 0, ram_run)
        )
    longest_run = max(ram_run, helm.hexes_before_a_turn or 0, 1)
    queue, cheapest, ends = [helm.start()], dict[object, int](), dict[tuple[Hex, int], Course]()
    for course in queue:
        known = ends.setdefault((course.way, course.heading), course)
        if known.straight < ram_run <= course.straight:
            ends[course.way, course.heading] = course
        for after in (helm.ahead(course), helm.turn(course, PORT), helm.turn(course, STARBOARD)):
            if after and max(after.spent, len(after.steps)) <= MOST_MV:
                has_used_up_tight_turns = after.has_turned_tightly and not helm.is_winged
                state = (after.way, after.heading, after.mv, min(after.straight, longest_run), has_used_up_tight_turns)
                if after.spent < cheapest.get(state, MOST_MV + 1):
                    cheapest[state] = after.spent
                    queue.append(after)
    for course in helm.emergencies():
        ends.setdefault((course.way, course.heading), course)
    return tuple(ends.values())
