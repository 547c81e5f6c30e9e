"""The wind and a vessel's course in words."""

from collections.abc import Sequence
from itertools import groupby

from cardgen.games.calidar.battle.field.helm import PORT, STARBOARD, Helm, Step
from cardgen.games.calidar.battle.field.wind import Wind
from cardgen.language.messages import deferred, gettext, ngettext

_WINDS = {
    # Translators: It follows "Wind:", "The wind is", "The wind is now" and "The wind stays". The hour is a bearing.
    "light": deferred("light, from %(hour)s\N{NBSP}o'clock"),
    # Translators: It follows "Wind:", "The wind is", "The wind is now" and "The wind stays".
    "moderate": deferred("moderate, from %(hour)s\N{NBSP}o'clock"),
    # Translators: It follows "Wind:", "The wind is", "The wind is now" and "The wind stays".
    "strong": deferred("strong, from %(hour)s\N{NBSP}o'clock"),
    # Translators: It follows "Wind:", "The wind is", "The wind is now" and "The wind stays", so an adjective may do.
    "gale": deferred("a gale, from %(hour)s\N{NBSP}o'clock"),
}
_POINTS_OF_SAIL = (
    # Translators: A point of sail in full. Like the next four, it stands alone, after a colon or in brackets.
    deferred("into the wind"),
    deferred("close-hauled"),
    deferred("beam reach"),
    deferred("broad reach"),
    # Translators: The point of sail: running before the wind.
    deferred("running"),
)
_TURNS = {
    # Translators: A step of a ship's move, in a list that follows "She".
    "port": deferred("turns to port"),
    # Translators: A step of a ship's move, in a list that follows "She".
    "starboard": deferred("turns to starboard"),
    # Translators: A step of a ship's move, in a list that follows "She". A tight turn is made early, and costs more.
    "tight port": deferred("turns tightly to port"),
    # Translators: A step of a ship's move, in a list that follows "She".
    "tight starboard": deferred("turns tightly to starboard"),
}


def wind_words(wind: Wind) -> str:
    return gettext(_WINDS[wind.strength], hour=wind.source or 12)


def point_of_sail(point: int) -> str:
    return gettext(_POINTS_OF_SAIL[point])


def hour(heading: int) -> int:
    """As the compass numbers it."""
    return 2 * heading or 12


def steps_in_words(helm: Helm, steps: Sequence[Step]) -> str:
    """A turn that changes the point of sail gives the new one, and the MV that is then left."""
    words, course = [], helm.start()
    for step, run in groupby(steps):
        count, side = len(list(run)), PORT if step.endswith("port") else STARBOARD
        if step == "ahead":
            # Translators: A step of a ship's move, in a list that follows "She".
            words.append(ngettext("flies %(num)s hex", "flies %(num)s hexes", count))
            for _ in range(count):
                course = helm.ahead(course) or course
        elif step in _TURNS:
            before, course = course, helm.turn(course, side) or course
            turn, point = gettext(_TURNS[step]), helm.points[course.heading]
            if point != helm.points[before.heading]:
                # Translators: As in "turns to port (beam reach, 3 MV left)".
                turn = gettext(
                    "%(turn)s (%(point)s, %(mv)s MV left)", turn=turn, point=point_of_sail(point), mv=course.left
                )
            words.append(turn)
        else:
            words.append(_emergency_turn(side, count))
    return ", ".join(words)


def _emergency_turn(side: int, hexsides: int) -> str:
    if side == PORT:
        # Translators: A step of a ship's move, in a list that follows "She".
        return ngettext(
            "turns %(num)s hexside to port by an emergency maneuver",
            "turns %(num)s hexsides to port by an emergency maneuver",
            hexsides,
        )
    # Translators: A step of a ship's move, in a list that follows "She".
    return ngettext(
        "turns %(num)s hexside to starboard by an emergency maneuver",
        "turns %(num)s hexsides to starboard by an emergency maneuver",
        hexsides,
    )
