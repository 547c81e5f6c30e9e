"""The base of every reply to the page, and the parts that many replies share.

`python -m scripts.page_types` writes the records of all requests and replies into static/server.d.ts.
"""

from collections.abc import Iterable
from typing import Literal

from cardgen.core.problems import Problem
from cardgen.core.record import Record
from cardgen.rules.stat import value_text


class Reply(Record, rename="camel", omit_defaults=True):
    """The page gets its fields in camel case, without those that have their default value."""


class Address(Record):
    """Where a definition is."""

    file: str
    index: int = 0
    name: str = ""  # finds it after others in its file have been added or removed
    among: int = 0  # how many definitions the file held, if that is known


class Figure(Reply):
    value: str
    caption: str
    is_cost: bool = False


class FailedClaim(Reply):
    stat: str
    row: str
    claimed: str


class ProblemView(Reply):
    file: str
    place: str
    severity: Literal["error", "warning"]
    message: str
    hint: str
    advice: str = ""  # how to mend a failed claim, whose hint is the working
    claim: FailedClaim | None = None
    form: Address | None = None  # where it can be mended


def errors_first(problems: Iterable[Problem]) -> list[Problem]:
    """The page may have room for only a few."""
    return sorted(problems, key=lambda problem: problem.severity != "error")


def problems_view(problems: Iterable[Problem]) -> list[ProblemView]:
    return [
        ProblemView(own.location.file, str(own.location), own.severity, own.message, own.hint, *_claim(own))
        for own in errors_first(problems)
    ]


def _claim(problem: Problem) -> tuple[str, FailedClaim | None]:
    # A fleet that is over its limit has the same facts, but has claimed nothing.
    if problem.fails_check or "claimed" not in problem.facts:
        return "", None
    stat, _, row = problem.facts["stat"].partition(".")
    claimed, derived = (
        f"[{', '.join(map(value_text, value))}]" if isinstance(value, list | tuple) else value_text(value)
        for value in (problem.facts["claimed"], problem.facts["derived"])
    )
    advice = f"If the card is right, write “{row or stat}: {derived}” under expect, or remove that claim."
    return advice, FailedClaim(stat, row, claimed)
