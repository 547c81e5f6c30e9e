"""One definition, worked through its game's rules."""

import hashlib
import json
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from cardgen.problems import Location
from cardgen.rules.stat import Standing, Stat

REFERENCE = "reference"  # the kind of a rule card

# Crockford's base 32: no letter can be mistaken for another on a small print.
_REVISION_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_REVISION_LENGTH = 5


@dataclass(frozen=True)
class Art:
    """The user's own picture."""

    files: tuple[Path, ...]  # the picture, then any that it loads
    digest: str


@dataclass(frozen=True)
class Card:
    """`name`, `kind`, `game`, `stats`, `copies` and `revision` are public; the rest may change."""

    name: str
    kind: str
    game: str
    stats: dict[str, Any]
    copies: int
    location: Location = field(repr=False)
    workings: dict[str, Stat] = field(repr=False)
    details: dict[str, Any] = field(repr=False)
    record: dict[str, Any] = field(repr=False)
    folder: Path = field(repr=False)  # the deck's: no file outside it is loaded
    art: Art | None = field(repr=False)

    @cached_property
    def contents(self) -> dict[str, Any]:
        """Everything that the card prints, as plain data."""
        return {
            "name": self.name,
            "kind": self.kind,
            "game": self.game,
            "stats": self.stats,
            "overrides": {stat.name: stat.why for stat in self.workings.values() if stat.why},
            "house_defaults": self._labels(Standing.HOUSE_DEFAULT),
            "house_rules": self._labels(Standing.HOUSE_RULE),
            "art": self.art.digest if self.art else None,
            **self.details,
        }

    @cached_property
    def revision(self) -> str:
        """A short code that changes whenever the contents do."""
        digest = hashlib.sha256(json.dumps(self.contents, sort_keys=True).encode()).digest()
        return "".join(_REVISION_DIGITS[byte % 32] for byte in digest[:_REVISION_LENGTH])

    def _labels(self, standing: Standing) -> list[str]:
        return list(dict.fromkeys(stat.label for stat in self.workings.values() if stat.standing == standing))
