"""The words, initials and bearings by which a data game says where a weapon stands or faces."""

import re

from cardgen.read.spelling import fold, match
from cardgen.rules.facings import BEARINGS
from cardgen.rules.formulas.values import Value, is_number, words

# Each word for a facing or a place, with the one that cardgen uses.
_WORDS = {
    word: usual
    for usual, known in {
        "fore": ("fore", "forward", "front", "bow", "ahead", "prow"),
        "aft": ("aft", "rear", "back", "stern", "astern"),
        "port": ("port", "left"),
        "starboard": ("starboard", "right"),
        "both": ("both", "sides", "broadside"),
        "pivot": ("pivot", "turret", "all"),
        "center": ("center", "midship", "amidships"),
    }.items()
    for word in known
}
# Their bearings among six arcs, and among four or eight.
_COMPOUNDS = {"fore starboard": (60, 45), "aft starboard": (120, 135), "aft port": (240, 225), "fore port": (300, 315)}
# These are only facings, since a place such as A may be a turret's name.
_FACINGS = {
    **{"".join(word[0] for word in way.split()): way for way in (*BEARINGS, *_COMPOUNDS)},
    **{
        spelt: way
        for end, first in (*_WORDS.items(), ("quarter", "aft"))
        for side, second in _WORDS.items()
        if (way := f"{first} {second}") in _COMPOUNDS
        for spelt in (end + side, side + end)
    },
}
_DEGREES = re.compile(r"([-−]?[0-9]{1,3})(?:\.[0-9]+)? ?(°?)")
_HOURS = range(1, 13)
PLACES = tuple(dict.fromkeys(_WORDS.values()))
FACINGS = (*PLACES, *_COMPOUNDS)


def each_word(said: Value) -> list[Value]:
    """From a list, or from words with commas or slashes between them."""
    items = [item for item in (said if isinstance(said, list) else [said]) if item is not None]
    split = ([item] if is_number(item) else re.split("[,/]", words(item)) for item in items)
    return [part.strip() if isinstance(part, str) else part for parts in split for part in parts]


def place_of(word: Value) -> str | None:
    return _WORDS.get(match(words(word), _WORDS) or "")


def facing_of(word: Value, *, is_sure: bool = True) -> str | None:
    """One of FACINGS, or degrees. Unless it `is_sure` to be a facing, a small number may be a hexside or an hour."""
    if found := _DEGREES.fullmatch(words(word, decimals=0)):
        degrees = int(found[1].replace("−", "-"))
        if degrees in _HOURS and not (is_sure or found[2]):
            return None
        return next((way for way, own in BEARINGS.items() if own == degrees % 360), f"{degrees % 360}°")
    return _FACINGS.get(fold(words(word))) or place_of(word)


def bearing_of(way: str, fan: int | None = None) -> int | None:
    """In degrees, clockwise from the bow. None for a way that is no single direction."""
    if way in _COMPOUNDS:
        return _COMPOUNDS[way][fan in (45, 90)]
    return int(way[:-1]) if way.endswith("°") else BEARINGS.get(way)


def is_one_of_six(word: Value) -> bool:
    """Whether only a game with six arcs would have this facing."""
    return bearing_of(facing_of(word) or "") in (60, 120, 240, 300)
