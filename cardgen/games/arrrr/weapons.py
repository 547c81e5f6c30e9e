"""Weapons and rams."""

import re
from collections import Counter
from typing import Any

from cardgen.definitions.scalars import Unreadable
from cardgen.definitions.spelling import quote, suggest
from cardgen.problems import counted
from cardgen.rules import facings
from cardgen.rules.game import Details
from cardgen.rules.stat import Standing, value_text
from cardgen.rules.worksheet import Worksheet

_FIGURES = ("damage", "range", "ram", "ram_bonus", "notes")


def dice(text: str) -> str:
    tidy = re.sub("[-–]", "−", text.replace(" ", "").lower())
    if not re.fullmatch(r"([1-9]\d*)?d[1-9]\d*([+−]\d+)?|\d+", tidy):
        raise Unreadable(f"{quote(text)} is not damage", "Write dice such as 1d6+3, and put any words under notes.")
    return tidy


def review(sheet: Worksheet) -> None:
    table, most_rams, rams = sheet.tables["weapons"], sheet.tables["limits"]["rams"], 0
    for index, entry in enumerate(sheet.fields["weapons"]):
        described = ("damage" in entry and "range" in entry) or "notes" in entry or entry.get("ram")
        if entry["type"] not in table and not described:
            advice = f"{suggest(entry['type'], table)} A new type needs its own damage and range, or notes."
            sheet.error(("weapons", index, "type"), f"unknown weapon {quote(entry['type'])}", advice)
        if (table.get(entry["type"], {}) | entry).get("ram"):
            rams += facings.places(entry, facings.stated_facing(entry) or "fore").total()
            if rams > most_rams:
                sheet.error(("weapons", index), f"a ship can have at most {counted(most_rams, 'ram')}", "Remove one.")


def armament(sheet: Worksheet) -> Details:
    entries = enumerate(sheet.fields["weapons"], 1)
    return facings.armament([_mount(sheet, *numbered) for numbered in entries], sheet.tables["deck"]["fan"])


def _mount(sheet: Worksheet, number: int, entry: dict[str, Any]) -> tuple[Details, Counter[facings.Place]]:
    kind = entry["type"]
    figures = {name: entry[name] if name in entry else sheet.rule("weapons", kind, name) for name in _FIGURES}
    facing = facings.stated_facing(entry) or sheet.rule("weapons", kind, "facing") or sheet.rule("deck", "facing")
    working = value_text({"facing": facing} | {name: figure for name, figure in figures.items() if figure})
    sheet.derive(f"weapon_{number}", kind, working, standing=Standing.GIVEN, label="weapons")
    return {"type": kind, **figures, "ranged": bool(figures["range"])}, facings.places(entry, facing)
