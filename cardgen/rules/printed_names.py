"""The name under which a card, a vessel, a side or a battle is printed. Everywhere else, each keeps its own."""

import re
from collections.abc import Sequence
from functools import reduce

from cardgen.core.language import PLAIN_ENGLISH
from cardgen.language.messages import card_text, gettext, pgettext, spoken
from cardgen.rules.livery import EMBLEMS

_TWIN = re.compile(rf"(.+) \(({'|'.join(EMBLEMS)})\)")
_COUNTED = re.compile(r"(\d+ × )(.+)")
_NUMBERED = re.compile(r"(.+)( \d+)")


def printed_name(name: str, sides: Sequence[str] = ()) -> str:
    """Also for the names that cardgen makes up: "Petrel 2", "3 × Petrel + Roc" and "Corsairs (moon)".

    "Petrel of Corsairs" and "Corsairs against Roc" need the English names of the battle's `sides`, since a user's own
    name may have the same words in it.
    """
    if spoken() == PLAIN_ENGLISH:
        return name
    if sides[1:] and name == " against ".join(sides):
        return reduce(_against, map(printed_name, sides))
    for side in sides:
        if name.endswith(whose := f" of {side}"):
            vessel = printed_name(name.removesuffix(whose))
            # Translators: A vessel, where another fleet has one of the same name.
            return gettext("%(vessel)s of %(fleet)s", vessel=vessel, fleet=printed_name(side))
    if (whole := card_text(name)) != name:
        return whole
    if twin := _TWIN.fullmatch(name):
        return f"{printed_name(twin[1])} ({_emblem_word(twin[2])})"
    return " + ".join(map(_one_card, name.split(" + ")))


def _one_card(name: str) -> str:
    if counted := _COUNTED.fullmatch(name):
        return counted[1] + _one_card(counted[2])
    if (whole := card_text(name)) == name and (numbered := _NUMBERED.fullmatch(name)):
        return card_text(numbered[1]) + numbered[2]
    return whole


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
