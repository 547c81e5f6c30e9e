"""A card's size, bleed and gap, as they are typed in a file or on the command line."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from cardgen.core.printing import MOST_SPACING, SIZES, Unprintable, size_named, spacing
from cardgen.read import spelling
from cardgen.read.schema.scalars import Form, Unreadable


def _card_size(text: str) -> str:
    name = spelling.match(text, SIZES)
    if not name and (close := spelling.nearest(text, SIZES)):
        raise Unreadable(f"there is no size {spelling.quote(text)}", f"Did you mean '{close}'?")
    with _as_unreadable():
        return name or size_named(text)


def _spacing(name: str, text: str) -> float:
    with _as_unreadable():
        return 0 if spelling.fold(text) in ("none", "no", "false", "off") else spacing(name, text)


@contextmanager
def _as_unreadable() -> Iterator[None]:
    try:
        yield
    except Unprintable as error:
        raise Unreadable(error.message, error.hint) from None


PRINT_FORMS: dict[str, Form] = {"card_size": _card_size, **{name: partial(_spacing, name) for name in MOST_SPACING}}
