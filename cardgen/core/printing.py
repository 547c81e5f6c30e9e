"""The choices for a print run, shared by the command line, `cardgen.yaml` and the API."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec import field
from msgspec.structs import force_setattr

from cardgen.core.language import PLAIN_ENGLISH, Language
from cardgen.core.problems import OptionError
from cardgen.core.record import Record

INCH, MILLIMETRE = 72, 72 / 25.4  # in points
MOST_BACK_OFFSET = 10  # millimetres
MOST_SPACING = {"bleed": 3.175, "gap": 25.4}  # millimetres; faces are drawn with 1/8 in of bleed
SMALLEST_TEXT = 6  # points


class CardSize(Record):
    """In points. Larger cards are drawn `zoom` times as large, and the room left over goes to art and text.

    Smaller ones are never shrunk, so that their type stays readable: they have less room instead.
    """

    width: float
    height: float
    zoom: float


class DeckLook(Record):
    """A deck's own fonts and logo, from cardgen.yaml."""

    fonts: tuple[tuple[str, Path], ...] = ()  # each role, such as "title", and its file
    logo: tuple[Path, ...] = ()  # the picture, and any files that it loads


class Unprintable(OptionError):
    """A measurement that cannot be read or used."""

    def __init__(self, message: str, hint: str) -> None:
        super().__init__(f"{message}. {hint}")
        self.message, self.hint = message, hint


class _Sizes(dict[str, CardSize]):
    """Lists the sizes that have names, and works out any other from its measurements."""

    def __missing__(self, size: str) -> CardSize:
        return _measured(size)[1]


PAPERS = {
    "letter": (612.0, 792.0),
    "a4": (210 * MILLIMETRE, 297 * MILLIMETRE),
    "tabloid": (792.0, 1224.0),
    "a3": (297 * MILLIMETRE, 420 * MILLIMETRE),
}
# The size at which text is set for each paper. A large sheet holds two such pages.
PAGES = PAPERS | {"tabloid": PAPERS["letter"], "a3": PAPERS["a4"]}
SIZES = _Sizes(
    poker=CardSize(180, 252, 1),
    bridge=CardSize(162, 252, 1),
    mini=CardSize(126, 180, 1),
    tarot=CardSize(198, 342, 1.1),
    jumbo=CardSize(252, 396, 1.3125),
)
SMALLEST_CARD, LARGEST_CARD = (44, 63), (216, 297)  # millimetres
CHOICES = {
    "paper": tuple(PAPERS),
    "size": tuple(SIZES),
    "layout": ("duplex", "duplex-short", "fold", "cards"),
    "theme": ("color", "ink-saver"),
}
SIZE_HELP = f"{', '.join(SIZES)}, or width and height as in 63x88mm or 2.5x3.5in."
PRINT_SCHEMA = {
    **{name: {"type": "string", "allowed": list(choices)} for name, choices in CHOICES.items()},
    "size": {"type": "string", "allowed": list(SIZES), "meta": {"form": "card_size", "open": True, "help": SIZE_HELP}},
    "back_offset": {"type": "container", "meta": {"form": "offset", "help": "Millimetres right and down: 1.5,-2"}},
    "bleed": {"type": "number", "meta": {"form": "bleed", "help": "How far colour runs past each cut: 3mm or 1/8in."}},
    "gap": {"type": "number", "meta": {"form": "gap", "help": "The space between cards on the paper: 2mm."}},
}

_UNITS = {"mm": r"mm|millimet(?:er|re)s?", "cm": r"cm|centimet(?:er|re)s?", "in": r"in\.?|inch(?:es)?|[\"”″]|''"}
_MILLIMETRES_IN = {"mm": 1, "cm": 10, "in": 25.4}
_DISTANCE = re.compile(
    r"(?:(?:(?P<whole>[0-9]{1,2}) )?(?P<over>[0-9]{1,2})/(?P<under>[1-9][0-9]?)"
    r"|(?P<decimal>[0-9]{1,4}(?:[.,][0-9]{0,18})?|[.,][0-9]{1,18})) ?"
    rf"(?:{'|'.join(f'(?P<{unit}>{spellings})' for unit, spellings in _UNITS.items())})?"
)


class Printing(Record):
    paper: str = "letter"
    size: str = "poker"  # a key to SIZES
    layout: str = "duplex"
    theme: str = "color"
    back_offset: tuple[float, float] = (0, 0)  # millimetres right and down, as seen on the back
    templates: Path | None = None
    bleed: float = 0  # millimetres of colour past each cut
    gap: float = 0  # millimetres between one card's bleed and the next one's
    look: DeckLook = field(default_factory=DeckLook)
    language: Language = PLAIN_ENGLISH  # the project's, in which its cards were worked out

    def __post_init__(self) -> None:
        for name, choices in CHOICES.items():
            if name != "size" and getattr(self, name) not in choices:
                raise OptionError(f"{name} cannot be {getattr(self, name)!r}: choose from {', '.join(choices)}")
        force_setattr(self, "size", size_named(str(self.size)))
        for name in MOST_SPACING:
            force_setattr(self, name, spacing(name, getattr(self, name)))

    @property
    def is_large(self) -> bool:
        return PAGES[self.paper] != PAPERS[self.paper]

    @classmethod
    def chosen(cls, defaults: Mapping[str, Any], **options: Any) -> "Printing":
        """Options that are given win over a project's `print:` defaults."""
        return cls(**{**defaults, **{name: value for name, value in options.items() if value is not None}})


def size_named(text: str) -> str:
    """The one spelling of a size: "63 × 88 MM" is 63x88mm, and 2.5x3.5in is poker."""
    if text in SIZES:
        return text
    spelt, size = _measured(text)
    alike = (name for name, own in SIZES.items() if abs(own.width - size.width) + abs(own.height - size.height) < 0.01)
    return next(alike, spelt)


def spacing(name: str, given: str | float) -> float:
    """A bleed or a gap in millimetres, from 3, 3mm or 1/8in."""
    if isinstance(given, str):
        number, unit = _distance(given) or (-1, "")
        if not unit and 0 < number < 0.5:
            raise Unprintable(f"a {name} of {number:g} could be inches or millimetres", "Add in or mm.")
        number *= _MILLIMETRES_IN[unit or "mm"]
    else:
        number = given if type(given) in (int, float) else -1
    most = MOST_SPACING[name]
    if not 0 <= number <= most + 0.03:  # 3.2 mm is how people write 1/8 in
        advice = f"Give from 0 to {most:g} mm ({most / 25.4:g} in), as in 3mm or 1/8in."
        raise Unprintable(f"the {name} cannot be {str(given)[:40]!r}", advice)
    return min(number, most)


def _measured(text: str) -> tuple[str, CardSize]:
    sides = [_distance(side) for side in re.split(r"[x×*]|by", text[:100].lower())]
    if len(sides) != 2 or not (sides[0] and sides[1]):
        raise Unprintable(f"size cannot be {text[:40]!r}", f"Choose from {SIZE_HELP}")
    (across, first_unit), (down, unit) = sides[0], sides[1]
    if not unit or first_unit not in ("", unit):
        example = f"{across:g}x{down:g}{unit or first_unit or ('mm' if across > 20 else 'in')}"
        raise Unprintable(f"the size {text!r} needs one unit for both sides", f"Add mm, cm or in, as in {example}.")
    spelt, width, height = f"{across:g}x{down:g}{unit}", across * _MILLIMETRES_IN[unit], down * _MILLIMETRES_IN[unit]
    if width < SMALLEST_CARD[0] or height < SMALLEST_CARD[1]:
        raise Unprintable(
            f"a card of {spelt} is too small to read: its type would be under {SMALLEST_TEXT} pt",
            "The smallest is {} mm wide and {} mm high.".format(*SMALLEST_CARD),
        )
    if width > LARGEST_CARD[0] or height > LARGEST_CARD[1]:
        advice = "The largest is {} mm wide and {} mm high.".format(*LARGEST_CARD)
        raise Unprintable(f"a card of {spelt} is larger than a sheet of paper", advice)
    width, height, poker = width * MILLIMETRE, height * MILLIMETRE, SIZES["poker"]
    return spelt, CardSize(width, height, max(1, min(width / poker.width, height / poker.height)))


def _distance(text: str) -> tuple[float, str] | None:
    """A length's number, and its unit if it has one."""
    if not (found := _DISTANCE.fullmatch(" ".join(text.lower().split()))):
        return None
    unit = next((unit for unit in _UNITS if found[unit]), "")
    if found["decimal"]:
        return float(found["decimal"].replace(",", ".")), unit
    return int(found["whole"] or 0) + int(found["over"]) / int(found["under"]), unit
