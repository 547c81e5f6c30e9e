"""Checking the claims under a definition's `expect` against what the rules gave."""

from collections.abc import Mapping
from typing import Any

from cardgen.core.problems import Problem
from cardgen.rules.arithmetic import exact, nearest, round_down
from cardgen.rules.stat import Stat, value_text
from cardgen.rules.worksheet import Worksheet


def check_claims(sheet: Worksheet[Any, Any, Any], claims: Mapping[str, Any], kind: str) -> None:
    for field, names in (("expect", claims), ("override", sheet.overrides)):
        for name in names:
            if name not in sheet.workings:
                sheet.error((field, name), f"this {kind} has no {name}", f"Remove it from {field}.")
    for name, claimed in claims.items():
        if stat := sheet.workings.get(name):
            # A stat that is a table may be claimed a row at a time.
            if isinstance(claimed, Mapping):
                for row, figures in claimed.items():
                    _check_claim(sheet, stat, (name, row), figures, stat.value[row])
            else:
                _check_claim(sheet, stat, (name,), claimed, stat.value)


def _check_claim(sheet: Worksheet[Any, Any, Any], stat: Stat, key: tuple[str, ...], claimed: Any, derived: Any) -> None:
    if not _agree(claimed, derived):
        source = "the override gives" if stat.why else "the rules give"
        message = f"expected {' '.join(key)} {value_text(claimed)}, but {source} {value_text(derived)}"
        facts = {"card": sheet.design.name, "stat": ".".join(key), "claimed": claimed, "derived": derived}
        sheet.problems.append(Problem(sheet.place(("expect", *key)), message, stat.cited_working, facts=facts))


def _agree(claimed: Any, derived: Any) -> bool:
    """A figure with decimals need only be right to two of them, rounded or cut."""
    if isinstance(derived, float):
        return nearest(exact(claimed) * 100) in (nearest(exact(derived) * 100), round_down(exact(derived) * 100))
    return bool(claimed == derived)
