"""What moves a ship, with the defaults that its hull implies."""

from dataclasses import dataclass
from typing import Any

from cardgen.rules.worksheet import Worksheet


@dataclass(frozen=True)
class Drives:
    sails: dict[str, Any] | None
    oars: str | None
    engine: dict[str, Any] | None
    magic: bool

    @classmethod
    def of(cls, sheet: Worksheet) -> "Drives":
        ship = sheet.fields
        engine = ship.get("engine", False)
        if engine is not False:
            paddles_suit = ship["hull"] in ("standard", "warship")
            engine = {"type": "paddle" if paddles_suit else "screw"} | ({} if engine is True else engine)
        return cls(ship.get("sails"), ship.get("oars", hull_of(sheet).get("oars")), engine or None, ship["magic"])

    @property
    def masts(self) -> int:
        """All of them, in every set."""
        return int(self.sails["sets"] * self.sails["masts"]) if self.sails else 0


def hull_of(sheet: Worksheet) -> dict[str, Any]:
    hull: dict[str, Any] = sheet.tables["hulls"][sheet.fields["hull"]]
    return hull
