"""How many forms a language has for a noun that is counted, and which of them each count takes."""

import re
from collections.abc import Callable
from contextlib import suppress
from gettext import c2py

from babel.messages.plurals import get_plural

from cardgen.core.problems import Location, refusal
from cardgen.core.record import Record
from cardgen.language.numerals import locale_of

_HEADER = re.compile(r"(?im)^Plural-Forms:(.*)")
_RULE = re.compile(r"\s*nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([^;]+);?\s*")
_RISKY_DIVISION = re.compile(r"[/%](?!\s*[1-9])")


class PluralRule(Record):
    forms: int
    expression: str
    index_for: Callable[[int], int]  # of the form that a count takes

    def __str__(self) -> str:
        return f"nplurals={self.forms}; plural={self.expression};"


def usual_rule(code: str) -> PluralRule:
    forms, expression = get_plural(locale_of(code))
    # French and its kin have a third form for millions, which no card needs.
    if forms == 3 and "1000000" in expression:
        forms, expression = 2, "(n > 1)" if c2py(expression)(0) == 0 else "(n != 1)"
    return PluralRule(forms, expression, c2py(expression))


def rule_in(header: str, code: str, place: Location) -> PluralRule:
    """That of a catalog's header, or else the language's usual one. Raises CardgenError."""
    if not (line := _HEADER.search(header)) or "INTEGER" in line[1]:  # as gettext's templates have it
        return usual_rule(code)
    if (found := _RULE.fullmatch(line[1])) and not _RISKY_DIVISION.search(found[2]):
        with suppress(ValueError, SyntaxError):
            rule = PluralRule(int(found[1]), found[2].strip(), c2py(found[2]))
            if all(0 <= rule.index_for(count) < rule.forms for count in range(1001)):
                return rule
    advice = f'For this language it is usually "Plural-Forms: {usual_rule(code)}\\n".'
    raise refusal(place, "the header's Plural-Forms does not give one of its forms for every count", advice)
