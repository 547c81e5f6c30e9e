"""The words that follow a damage rating, such as "plus 2Lo (2d6) fire"."""

import re

from cardgen.games.calidar.rules import elements
from cardgen.games.calidar.rules.model import Damage
from cardgen.language.formats import dice_text
from cardgen.language.messages import card_text, has_card_text, is_renamed, pgettext, translated

AFTER_DICE = "after dice"  # the context of an element's name, where it says what kind of damage is done
_NBSP = "\N{NBSP}"
# A word straight after dice, which may name an element, or a word that joins on another rating.
_RULE_WORD = re.compile(
    r"\b(?P<join>plus|or)(?= \d*(?:VL|Lo|M|Hi|VH)\b)|(?:^|(?<=\d\) )|(?<=\d\), ))(?P<word>[^\W\d]+)\b(?!-)"
)
_FIGURES = re.compile(rf"\d*(?:VL|Lo|M|Hi|VH)[-+−\d]*{_NBSP}\([^()]*\)")


def printed(damage: Damage) -> str:
    """The catalog may have all of it. If not, the words that the rules read are translated, and the rest stay."""
    english = _with_dice(damage)
    text = card_text(english)
    return dice_text(text if has_card_text(english) else _RULE_WORD.sub(_translated, text))


def own_words(damage: Damage) -> str:
    """All of it, if it has any word that is its author's own."""
    english = _with_dice(damage)
    rest = _RULE_WORD.sub(lambda found: "" if found["join"] or elements.named(found[0]) else found[0], english)
    return english if any(map(str.isalpha, _FIGURES.sub("", rest))) else ""


def _with_dice(damage: Damage) -> str:
    pieces = damage.rider_pieces
    return "".join(f"{words}{_NBSP}({str(dice).replace('-', '−')})" if dice else words for words, dice in pieces)


def _translated(found: re.Match[str]) -> str:
    if is_renamed(found[0]):  # `card_text` has done that
        return found[0]
    if found["join"]:
        # Translators: Each stands between two rolls of damage.
        return pgettext("damage", "plus") if found["join"] == "plus" else pgettext("damage", "or")
    word = found["word"].casefold()
    return own if elements.named(word) and (own := translated(word, AFTER_DICE)) != word else found[0]
