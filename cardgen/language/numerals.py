"""Numbers and lists as a language writes them. Babel knows how, and is imported only once it is needed."""

from collections.abc import Sequence
from decimal import Decimal
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Literal

from cardgen.core.language import ENGLISH

if TYPE_CHECKING:
    from babel import Locale

ListStyle = Literal["standard", "or"]
_INTERNATIONAL_ENGLISH = "en_001"  # with no comma before the last "and"


@lru_cache(maxsize=4096, typed=True)
def number_in(code: str, value: float | Decimal, *, grouped: bool = False, places: int = 0) -> str:
    """With a real minus sign, every decimal that it has, and at least so many `places`."""
    if isinstance(value, int) and not places and not (grouped and abs(value) > 999):
        return str(value).replace("-", "−")
    from babel.numbers import format_decimal

    pattern = "#,##0" + f".{'0' * places}" * bool(places)
    text = format_decimal(value, pattern, locale_of(code), decimal_quantization=False, group_separator=grouped)
    # The cards' fonts have no narrow space.
    return text.replace("-", "−").replace("\N{NNBSP}", "\N{NBSP}")


def list_in(code: str, items: Sequence[str], style: ListStyle) -> str:
    if len(items) < 2:
        return "".join(items)
    from babel.lists import format_list

    return format_list(items, style, locale_of(code))


@cache
def locale_of(code: str) -> "Locale":
    """An invented language writes numbers and lists as English does."""
    from babel import Locale, localedata

    known = (own for own in (code, code.partition("_")[0]) if own != ENGLISH and localedata.exists(own))
    return Locale.parse(next(known, _INTERNATIONAL_ENGLISH))
