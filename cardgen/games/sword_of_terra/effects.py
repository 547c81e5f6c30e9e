"""The table that each hit beyond the threshold rolls on, shifted by the ship's modifier."""

from collections.abc import Mapping
from itertools import groupby
from typing import Any

from cardgen.definitions.spelling import sentence
from cardgen.rules.game import Details
from cardgen.rules.worksheet import Worksheet

Row = Mapping[str, Any]

_WORDS = {
    "no_move": "no move",
    "no_attacks": "no attacks",
    "accuracy": "{:+} accuracy",
    "turning_cost": "turning cost {:+}",
    "thrust": "thrust {:+}",
    "no_thrust": "thrust 0",
    "destroys": "lose a system or weapon",
    "extra_damage": "{} extra damage",
}
_MARKED_ELSEWHERE = ("destroys", "extra_damage")  # the sheet has boxes of their own for these


def derive(sheet: Worksheet) -> Details:
    modifier, die = sheet.stat("effect_modifier"), sheet.rule("effect_roll", "die")
    # Every row is read, so that a house rule in any of them is footnoted.
    for result in sheet.tables["effects"]:
        sheet.row("effects", result)
    effects = _table(sheet.tables, modifier)
    by_roll = {row["rolls"]: ", ".join(filter(None, (row["text"], row["lasts"]))) for row in effects["rows"]}
    sheet.derive("effects", by_roll, f"by the face of the d{die}, with {modifier:+} counted in", label="damage effects")
    # The house default only has a say, and so a mention, where a roll can leave the table.
    if any(str(face + modifier) not in sheet.tables["effects"] for face in range(1, die + 1)):
        working = f"for a d{die} {modifier:+} that falls past either end of the table"
        sheet.derive("off_table", sheet.rule("effect_roll", "off_table"), working, label="rolls off the table")
    return effects


def unshifted(tables: Mapping[str, Any]) -> Details:
    """Every row, for the reference card that quotes the table."""
    if "effects" not in tables:
        return {}
    return {"rows": [_printed(result, row) for result, row in tables["effects"].items()]}


def _table(tables: Mapping[str, Any], modifier: int) -> Details:
    """Rows go by the face of the die, so that nobody adds the modifier at the table."""
    die, rows, passing = tables["effect_roll"]["die"], [], []
    for row, run in groupby(range(1, die + 1), lambda face: _row(tables, face + modifier)):
        first, *rest = run
        rows.append(_printed(f"{first}–{rest[-1]}" if rest else str(first), row))
        if row.get("lasts") == "next round":
            passing += _consequences({column: row[column] for column in row if column not in _MARKED_ELSEWHERE})
    return {
        "die": die,
        "rows": rows,
        "destroys_on": [row["rolls"] for row in rows if row["destroys"]],
        "passing": [sentence(words) for words in dict.fromkeys(passing)],
    }


def _row(tables: Mapping[str, Any], result: int) -> Row:
    rows: dict[int, Row] = {int(number): row for number, row in tables["effects"].items()}
    if tables["effect_roll"]["off_table"] == "nearest row":
        result = max(min(rows), min(result, max(rows)))
    return rows.get(result, {})


def _printed(rolls: str, row: Row) -> Details:
    words = ", ".join(filter(None, [*_consequences(row), row.get("text")]))
    return {
        "rolls": rolls,
        "text": sentence(words or "no effect"),
        "lasts": row.get("lasts", "") if words else "",
        "destroys": row.get("destroys", False),
    }


def _consequences(row: Row) -> list[str]:
    return [words.format(row[column]).replace("-", "−") for column, words in _WORDS.items() if row.get(column)]
