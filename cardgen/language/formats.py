"""Numbers, lists and dice, in the language that is being spoken."""

import re
from collections.abc import Iterable
from decimal import Decimal
from functools import reduce

from markupsafe import Markup, escape

from cardgen.language.messages import deferred, gettext, pgettext, rich_gettext, spoken
from cardgen.language.numerals import ListStyle, list_in, number_in

_DIE = re.compile(r"(?<![^\W\d])[dD](?=\d)")
# Translators: Two items of a list.
_TWO_ITEMS = deferred("%(first)s; %(next)s")


def number(value: float | Decimal, *, grouped: bool = True, places: int = 0) -> str:
    """1,200.5 in English, and 1.200,5 in German."""
    return number_in(spoken().code, value, grouped=grouped, places=places)


def and_list(items: Iterable[object], style: ListStyle = "standard") -> str:
    """As in "oars, sails and steam". If any item is HTML, so is the list."""
    listed = list(items)
    if any(isinstance(item, Markup) for item in listed):
        return Markup(list_in(spoken().code, [str(escape(item)) for item in listed], style))
    return list_in(spoken().code, list(map(str, listed)), style)


def or_list(items: Iterable[object]) -> str:
    return and_list(items, "or")


def semicolon_list(items: Iterable[str]) -> str:
    """For items that may have commas in them. If any item is HTML, so is the list."""
    listed = list(items)
    join = rich_gettext if any(isinstance(item, Markup) for item in listed) else gettext
    return reduce(lambda first, then: join(_TWO_ITEMS, first=first, next=then), listed) if listed else ""


def dice_text(dice: object) -> str:
    """Dice, or a text that has some: 2d6 is 2W6 in German."""
    # Translators: The letter in 2d6.
    letter = pgettext("die", "d")
    return str(dice) if letter == "d" else _DIE.sub(lambda _: letter, str(dice))


def die_text(sides: int) -> str:
    return dice_text(f"d{sides}")
