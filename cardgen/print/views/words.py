"""Figures as cards print them."""

import re
import unicodedata
from collections.abc import Iterable

from markupsafe import Markup, escape

from cardgen.core.printing import INCH, MILLIMETRE
from cardgen.language.formats import number
from cardgen.language.messages import gettext, ngettext, spoken
from cardgen.rules.stat import value_text

NBSP = "\u00a0"
DASH = "–"


def signed(modifier: int) -> str:
    return f"{modifier:+}".replace("-", "−")


def figure(value: object) -> str:
    """With a real minus sign, or a dash for a figure that is not known."""
    if value is None:
        return DASH
    if isinstance(value, int | float) and not isinstance(value, bool):
        return number(value, grouped=False)
    return value_text(value)


def faces(numbers: Iterable[int]) -> str:
    """Faces of a die, as a span if they run together."""
    listed = list(numbers)
    if len(listed) > 1 and listed == list(range(listed[0], listed[0] + len(listed))):
        return f"{listed[0]}–{listed[-1]}"
    return ", ".join(map(str, listed)) or gettext("no roll")


def times(count: int) -> str:
    return gettext("twice") if count == 2 else ngettext("once", "%(num)s times", count)


def hex_size(points: float) -> str:
    """In both units, with the user's own first."""
    inches, millimetres = (
        number(round(points / unit, places), grouped=False) for unit, places in ((INCH, 2), (MILLIMETRE, 1))
    )
    if spoken().is_metric:
        # Translators: "in" is inches.
        return gettext("%(millimetres)s mm (%(inches)s in)", inches=inches, millimetres=millimetres)
    # Translators: "in" is inches.
    return gettext("%(inches)s in (%(millimetres)s mm)", inches=inches, millimetres=millimetres)


def as_text(written: object) -> str:
    """What a macro wrote, as plain text again, for a filter or a drawing that takes text."""
    return str(written.unescape()) if isinstance(written, Markup) else str(written)


def joined(separator: str, *parts: object) -> str:
    """Those that are text, and not empty. A part may be written `condition and "words"`."""
    return separator.join(part for part in parts if part and isinstance(part, str))


def runs_right_to_left(text: str) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)


def starts_right_to_left(text: str) -> bool:
    return runs_right_to_left(next(filter(str.isalpha, text), ""))


def isolated(text: str) -> str:
    """Hebrew or Arabic would otherwise draw the figures that follow it over to its far side."""
    return f"\u2067{text}\u2069" if runs_right_to_left(text) else text


def dotted(parts: Iterable[str]) -> str:
    return " · ".join(parts)


def unbroken(text: str) -> Markup:
    """So that no line ends in the middle of a range such as 1–2."""
    return Markup(re.sub(r"\d+–\d+", r'<span class="whole">\g<0></span>', str(escape(text))))


def edition_words(edition: int, *, has_house_rules: bool) -> str:
    if has_house_rules:
        return gettext("Edition %(edition)s, with house rules", edition=edition)
    return gettext("Edition %(edition)s", edition=edition)
