"""Bounds on a formula's size and work, since a game may come from a stranger."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

MOST_CHARACTERS = 2_000  # in a formula
MOST_DEPTH = 100  # of operations within operations
MOST_STEPS = 200_000  # for all the formulas of one definition
MOST_DIGITS = 300  # above or below a fraction's line
MOST_TEXT = 30_000  # characters in a result
MOST_ITEMS = 1_000  # in a list that a formula counts out

_steps_left = ContextVar[list[int] | None]("steps_left", default=None)


class FormulaError(Exception):
    """A formula cannot be read or worked out. Whoever catches it adds the place."""

    def __init__(self, message: str, hint: str) -> None:
        self.message = message
        self.hint = hint


class TooMuchWork(Exception):
    """The steps are used up, so no further formula of this definition can be worked out."""


@contextmanager
def counting_steps(most: int = MOST_STEPS) -> Iterator[None]:
    outer = _steps_left.set([most])
    try:
        yield
    finally:
        _steps_left.reset(outer)


def spend(steps: int = 1) -> None:
    if left := _steps_left.get():
        left[0] -= steps
        if left[0] < 0:
            raise TooMuchWork
