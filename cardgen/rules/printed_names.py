"""The name under which a card, a vessel, a side or a battle is printed. Everywhere else, each keeps its own."""

import re
from collections.abc import Iterable
from functools import reduce

from cardgen.core.language import PLAIN_ENGLISH
from cardgen.language.messages import card_text, gettext, has_card_text, is_renamed, pgettext, spoken
from cardgen.rules.livery import EMBLEMS

_TWIN = re.compile(rf"(.+) \(({'|'.join(EMBLEMS)})\)")
_COUNTED = re.compile(r"(\d+ × )(.+)")
_NUMBERED = re.compile(r"(.+)( \d+)")


def printed_name(name: str) -> str:
    """Also for the names that cardgen makes up: "Petrel 2", "3 × Petrel + Roc" and "Corsairs (moon)"."""
    if spoken() == PLAIN_ENGLISH:
        return name
    if has_card_text(name) or is_renamed(name):
        return card_text(name)
    if twin := _TWIN.fullmatch(name):
        return f"{printed_name(twin[1])} ({_emblem_word(twin[2])})"
    if " + " in name:
        return " + ".join(map(printed_name, name.split(" + ")))
    if counted := _COUNTED.fullmatch(name):
        return counted[1] + printed_name(counted[2])
    if (numbered := _NUMBERED.fullmatch(name)) and has_card_text(numbered[1]):
        return card_text(numbered[1]) + numbered[2]
    return card_text(name)


def name_with_fleet(vessel: str, fleet: str) -> str:
    # Translators: A vessel, where another fleet has one of the same name.
    return gettext("%(vessel)s of %(fleet)s", vessel=printed_name(vessel), fleet=printed_name(fleet))


def name_of_battle(sides: Iterable[str]) -> str:
    return reduce(_against, map(printed_name, sides))


def _against(side: str, enemy: str) -> str:
    # Translators: The title of a battle.
    return gettext("%(side)s against %(enemy)s", side=side, enemy=enemy)


def _emblem_word(emblem: str) -> str:
    return {
        "star": pgettext("emblem", "star"),
        "moon": pgettext("emblem", "moon"),
        "anchor": pgettext("emblem", "anchor"),
        "crown": pgettext("emblem", "crown"),
        # Translators: Of lightning.
        "bolt": pgettext("emblem", "bolt"),
        "tower": pgettext("emblem", "tower"),
        "sun": pgettext("emblem", "sun"),
        # Translators: The shape.
        "diamond": pgettext("emblem", "diamond"),
        "cross": pgettext("emblem", "cross"),
        "ring": pgettext("emblem", "ring"),
        "arrow": pgettext("emblem", "arrow"),
        "heart": pgettext("emblem", "heart"),
    }[emblem]
