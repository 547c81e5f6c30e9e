"""The places for values in a message, such as %(crew)s. Nothing else in a message has any effect."""

import re
from collections.abc import Mapping
from functools import lru_cache

PLACEHOLDER = re.compile(r"%\((\w+)\)s")


def names_in(message: str) -> set[str]:
    return set(_pieces(message)[1::2])


def filled(message: str, values: Mapping[str, str]) -> str:
    """Python's own % would obey widths such as %(crew)999999999s, and fail on a lone percent sign."""
    pieces = list(_pieces(message))
    try:
        pieces[1::2] = [values[name] for name in pieces[1::2]]
    except KeyError as error:  # a user's own template may leave one out
        raise ValueError(f"no value is given for %({error.args[0]})s") from None
    return "".join(pieces)


def as_message(text: str) -> str:
    """The message that prints as just this text."""
    return text.replace("%", "%%")


def from_template(message: str) -> str:
    """A template may write a space that does not break as HTML does, where it can be seen."""
    return message.replace("&nbsp;", "\N{NBSP}")


@lru_cache(maxsize=8192)
def _pieces(message: str) -> tuple[str, ...]:
    """Words and names by turns."""
    pieces = [""]
    for index, stretch in enumerate(message.split("%%")):
        first, *rest = PLACEHOLDER.split(stretch)
        pieces[-1] += "%" * bool(index) + first
        pieces += rest
    return tuple(pieces)
