"""A derived figure, with how it was reached and how far it can be trusted."""

from collections.abc import Mapping
from enum import IntEnum
from typing import Any

from cardgen.core.record import Record


class Standing(IntEnum):
    """Where a value comes from, most official first. A stat takes the least official standing of its sources."""

    GIVEN = 0
    PUBLISHED = 1
    INFERRED = 2
    OWN = 3  # in a user's own game, with no source given
    HOUSE_DEFAULT = 4
    HOUSE_RULE = 5
    OVERRIDE = 6

    def __str__(self) -> str:
        return "own rule" if self is Standing.OWN else self.name.lower().replace("_", " ")


# By the words that a game's files use.
STANDINGS = {
    "published": Standing.PUBLISHED,
    "inferred": Standing.INFERRED,
    "own": Standing.OWN,
    "house": Standing.HOUSE_DEFAULT,
}


class TableValue(Record):
    """One value in a rule table."""

    key: tuple[str, ...]
    value: Any
    standing: Standing
    section: str
    is_signed: bool = False  # it was typed with a plus, as a modifier is


class Stat(Record):
    name: str
    label: str
    value: Any
    working: str
    section: str
    standing: Standing
    entries: tuple[TableValue, ...]
    # The earlier stats that this one is worked out from, directly or not, with their standings.
    inputs: Mapping[str, Standing]
    why: str = ""  # the reason for an override
    printed: bool = True  # on the card. One that is not leaves no mark there, nor in its revision
    text: str = ""  # how it prints, where its game says
    in_print: str = ""  # the same in the project's language and units

    @property
    def cited_working(self) -> str:
        return f"{self.working} ({self.section})" if self.section else self.working


def value_text(value: Any) -> str:
    """A stat or table value on one line."""
    if isinstance(value, Mapping):
        return "; ".join(f"{name} {value_text(part)}" for name, part in value.items())
    if isinstance(value, list | tuple):
        return (" " if all(isinstance(part, int) for part in value) else ", ").join(map(value_text, value))
    return str(value).lower() if isinstance(value, bool) else str(value)
