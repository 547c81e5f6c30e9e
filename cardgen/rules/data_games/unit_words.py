"""A unit that a game names, as it prints after a figure."""

import re

from cardgen.core.language import ENGLISH
from cardgen.language.catalog import catalog_of
from cardgen.language.messages import npgettext, spoken
from cardgen.language.placeholders import as_message
from cardgen.rules.formulas.values import Value, is_number
from cardgen.rules.formulas.wording import looked_up

UNIT = "unit"  # the context of one that agrees with its figure
_PLURAL = re.compile(r"(?<=[a-z][^hisx]e|[a-z]{2}[^aeiosu])s$|(?<=[a-z]x|[cs]h)es$")


def singular_of(unit: str) -> str:
    """Of an English one with a regular plural, such as tons. Any other stays as it is."""
    return _PLURAL.sub("", unit) if unit.isalpha() else unit


def unit_after(value: Value, unit: str) -> str:
    """English keeps the plural here, for captions, and `with_unit` makes it singular."""
    if spoken().code == ENGLISH or not is_number(value) or (singular := singular_of(unit)) == unit:
        return looked_up(unit)
    forms, catalog = (as_message(singular), as_message(unit)), catalog_of(spoken())
    if catalog.translation("", forms[1:]) and not catalog.translation(UNIT, forms):
        return looked_up(unit)  # a word that may not agree with its figure is better than an English one
    return npgettext(UNIT, *forms, float(value))
