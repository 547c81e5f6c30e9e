"""Abilities' effects in words, so that a card says what the simulator fights."""

from collections.abc import Collection, Iterator

from cardgen.games.calidar.rules.design import AbilityEntry, Effects
from cardgen.games.calidar.rules.elements import Elements
from cardgen.games.calidar.views.words import element
from cardgen.language.formats import and_list
from cardgen.language.messages import card_text, gettext, ngettext
from cardgen.print.views.words import joined, signed, starts_right_to_left
from cardgen.read.spelling import sentence
from cardgen.rules.card import Ability


def worded(ability: AbilityEntry, counted: Collection[str], idle: Collection[str]) -> Ability:
    """Its effects lead its text. The card's figures include those in `counted`, and those in `idle` do nothing."""
    name, text = card_text(ability.name), card_text(ability.text)
    if ability.effects == Effects():
        return Ability(name, text)
    phrases = {name: phrase for name, phrase in _figures(ability.effects) if name not in idle}
    included = [phrase for name, phrase in phrases.items() if name in counted]
    sentences = [
        # Translators: An ability's effects, which the figures on the card include.
        gettext("%(effects)s (already\N{NBSP}counted)", effects=and_list(included)) if included else "",
        *(phrase for name, phrase in phrases.items() if name not in counted),
        *_elements(ability.effects),
    ]
    words = " ".join(f"{sentence(own)}." for own in sentences if own)
    return Ability(name, joined("\n", text, words) if starts_right_to_left(text) else joined(" ", words, text))


def _figures(effects: Effects) -> Iterator[tuple[str, str]]:
    hexes = abs(effects.turn)
    phrases = {
        "sr": gettext("%(bonus)s\N{NBSP}SR", bonus=signed(effects.sr)),
        "ar": gettext("%(bonus)s\N{NBSP}AR", bonus=signed(effects.ar)),
        "mv": gettext("%(bonus)s\N{NBSP}MV", bonus=signed(effects.mv)),
        "turn": (
            ngettext("turns %(num)s\N{NBSP}hex sooner", "turns %(num)s\N{NBSP}hexes sooner", hexes)
            if effects.turn < 0
            else ngettext("turns %(num)s\N{NBSP}hex later", "turns %(num)s\N{NBSP}hexes later", hexes)
        ),
        "to_hit": gettext("%(bonus)s%%\N{NBSP}to hit", bonus=signed(effects.to_hit)),
        "damage": gettext("%(bonus)s\N{NBSP}damage", bonus=signed(effects.damage)),
        "boarding": gettext("%(bonus)s\N{NBSP}boarding", bonus=signed(effects.boarding)),
        # A low roll acts first, so the card gives what is added to the roll.
        "initiative": gettext("%(bonus)s\N{NBSP}on initiative (low goes first)", bonus=signed(-effects.initiative)),
        "defense": gettext("%(bonus)s%%\N{NBSP}on defense checks", bonus=signed(effects.defense)),
        "mends": gettext("regains %(sr)s\N{NBSP}SR a\N{NBSP}round", sr=effects.mends),
    }
    return ((name, phrase) for name, phrase in phrases.items() if getattr(effects, name))


def _elements(effects: Effects) -> Iterator[str]:
    if immune := and_list(map(element, effects.immune.in_order)):
        # Translators: The elements are bare nouns, such as "cold and fire".
        yield gettext("immune to %(elements)s damage", elements=immune)
    if resisted := and_list(map(element, Elements(effects.resists - effects.immune).in_order)):
        # Translators: The elements are bare nouns, such as "cold and fire".
        yield gettext("takes half of %(elements)s damage, rounded\N{NBSP}up", elements=resisted)
