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
    HOUSE_DEFAULT = 3
    HOUSE_RULE = 4
    OVERRIDE = 5

    def __str__(self) -> str:
        return self.name.lower().replace("_", " ")


class TableValue(Record):
    """One value in a rule table."""

    key: tuple[str, ...]
    value: Any
    standing: Standing
    section: str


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
