"""The choices for a print run, shared by the command line, `cardgen.yaml` and the API."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.problems import OptionError

INCH, MILLIMETRE = 72, 72 / 25.4  # in points
MOST_BACK_OFFSET = 10  # millimetres
SMALLEST_TEXT = 6  # points


class CardSize(NamedTuple):
    """In points. Larger cards are drawn `zoom` times as large, and the room left over goes to art and text."""

    width: float
    height: float
    zoom: float


PAPERS = {"letter": (612.0, 792.0), "a4": (210 * MILLIMETRE, 297 * MILLIMETRE)}
SIZES = {"poker": CardSize(180, 252, 1), "tarot": CardSize(198, 342, 1.1), "jumbo": CardSize(252, 396, 1.3125)}
CHOICES = {
    "paper": tuple(PAPERS),
    "size": tuple(SIZES),
    "layout": ("duplex", "duplex-short", "fold", "cards"),
    "theme": ("color", "ink-saver"),
}
PRINT_SCHEMA = {
    **{name: {"type": "string", "allowed": list(choices)} for name, choices in CHOICES.items()},
    "back_offset": {"type": "container", "meta": {"form": "offset", "help": "Millimetres right and down: 1.5,-2"}},
}


@dataclass(frozen=True)
class Printing:
    paper: str = "letter"
    size: str = "poker"
    layout: str = "duplex"
    theme: str = "color"
    back_offset: tuple[float, float] = (0, 0)  # millimetres right and down, as seen on the back
    templates: Path | None = None

    def __post_init__(self) -> None:
        for name, choices in CHOICES.items():
            if getattr(self, name) not in choices:
                raise OptionError(f"{name} cannot be {getattr(self, name)!r}: choose from {', '.join(choices)}")

    @classmethod
    def chosen(cls, defaults: Mapping[str, Any], **options: Any) -> "Printing":
        """Options that are given win over a project's `print:` defaults."""
        return cls(**{**defaults, **{name: value for name, value in options.items() if value is not None}})
