"""Checking the claims under a definition's `expect` against what the rules gave."""

import re
from collections.abc import Mapping
from typing import Any

from cardgen.core.problems import Problem
from cardgen.read.schema.rule import Rule
from cardgen.rules.arithmetic import exact, nearest, round_down
from cardgen.rules.formulas.values import ratio
from cardgen.rules.stat import Stat, value_text
from cardgen.rules.worksheet import Worksheet


def check_claims(
    sheet: Worksheet[Any, Any, Any], claims: Mapping[str, Any], kind: str, rules: Mapping[str, Rule]
) -> None:
    for field, names in (("expect", claims), ("override", sheet.overrides)):
        for name in names:
            if name not in sheet.workings:
                sheet.error((field, name), f"this {kind} has no {name}", f"Remove it from {field}.")
    for name, claimed in claims.items():
        if stat := sheet.workings.get(name):
            # A stat that is a table may be claimed a row at a time.
            rows = claimed.items() if isinstance(claimed, Mapping) and isinstance(stat.value, Mapping) else None
            parts = [((name, row), own, stat.value.get(row)) for row, own in rows or ()]
            for key, figure, derived in [((name,), claimed, stat.value)] if rows is None else parts:
                if not _agree(figure, derived, rules[name].meta.get("checked_to")):
                    _report(sheet, stat, key, figure, derived)


def _report(sheet: Worksheet[Any, Any, Any], stat: Stat, key: tuple[str, ...], claimed: Any, derived: Any) -> None:
    source = "the override gives" if stat.why else "the rules give"
    message = f"expected {' '.join(key)} {value_text(claimed)}, but {source} {value_text(derived)}"
    facts = {"card": sheet.design.name, "stat": ".".join(key), "claimed": claimed, "derived": derived}
    sheet.problems.append(Problem(sheet.place(("expect", *key)), message, stat.cited_working, facts=facts))


def _agree(claimed: Any, derived: Any, decimals: int | None) -> bool:
    """A figure with decimals must be right, rounded or cut, to as many as the claim gives, and to two at least."""
    if isinstance(claimed, str):
        if isinstance(derived, int | float) and (fraction := ratio(claimed)) is not None:
            return float(fraction) == derived
        return _spelling(claimed) == _spelling(value_text(derived))
    if isinstance(derived, float) and isinstance(claimed, int | float):
        scale = 10 ** (max(2, len(str(claimed).partition(".")[2])) if decimals is None else decimals)
        return nearest(exact(claimed) * scale) in (nearest(exact(derived) * scale), round_down(exact(derived) * scale))
    return bool(claimed == derived or (isinstance(derived, str | list) and _agree(value_text(claimed), derived, None)))


def _spelling(text: str) -> list[str]:
    return re.findall(r"[\w.]+|[^\s,]", text.casefold().replace("−", "-").replace("–", "-"))
