"""Exact arithmetic, rounded the way rulebooks mean it."""

import math
from fractions import Fraction

Number = int | float | Fraction


def exact(value: Number) -> Fraction:
    """The number as it was written: 0.8 is four fifths, not the nearest binary float."""
    return Fraction(str(value)) if isinstance(value, float) else Fraction(value)


def nearest(value: Number, step: int = 1) -> int:
    """Halves go up, unlike Python's `round`."""
    return math.floor(exact(value) / step + Fraction(1, 2)) * step


def round_up(value: Number, step: int = 1) -> int:
    return math.ceil(exact(value) / step) * step


def round_down(value: Number, step: int = 1) -> int:
    return math.floor(exact(value) / step) * step


def percent(share: Number, whole: Number) -> Fraction:
    return exact(share) * exact(whole) / 100


def figure(value: Number) -> str:
    """A number for a line of working: at most two decimals, and a real minus sign."""
    return f"{float(value):.2f}".rstrip("0").rstrip(".").replace("-", "−")


ROUNDINGS = {"nearest": nearest, "up": round_up, "down": round_down}
