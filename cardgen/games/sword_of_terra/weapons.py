"""Weapons: how their figures are written, and which arcs they bear on."""

import re
from collections.abc import Iterable

from cardgen.games.sword_of_terra.model import ARCS
from cardgen.read.schema.scalars import Unreadable
from cardgen.read.spelling import quote
from cardgen.rules.spans import ends_of

_GROUPS = {"sides": ("port", "starboard"), "all": ARCS}


def damage(text: str) -> str:
    if not re.fullmatch(r"\d{1,3}|\d{0,2}d\d{1,3}( ?[-+−–] ?\d{1,2})?", text, re.IGNORECASE | re.ASCII):
        advice = "Write a figure such as 3, or dice such as 1d6+1. Words go under notes."
        raise Unreadable(f"{quote(text)} is not damage", advice)
    return re.sub("[-–]", "−", text.lower().replace(" ", ""))


def reach(text: str) -> str:
    if not (ends := ends_of(text)):
        raise Unreadable(f"{quote(text)} is not a range", "Write a figure such as 8, or near and far, as in 2-8.")
    return "–".join(filter(None, ends))


def arcs_named(names: Iterable[str]) -> tuple[str, ...]:
    """The arcs themselves, each once, in the cards' order."""
    named = {arc for name in names for arc in _GROUPS.get(name, (name,))}
    return tuple(arc for arc in ARCS if arc in named)
