"""Abilities' effects in words, so that a card says what the simulator fights."""

from collections.abc import Collection, Iterator

from cardgen.games.calidar.rules.design import AbilityEntry, Effects
from cardgen.games.calidar.rules.elements import Elements
from cardgen.print.views.words import NBSP, joined, signed, starts_right_to_left
from cardgen.read.spelling import sentence
from cardgen.rules.card import Ability


def worded(ability: AbilityEntry, counted: Collection[str], idle: Collection[str]) -> Ability:
    """Its effects lead its text. The card's figures include those in `counted`, and those in `idle` do nothing."""
    phrases = {name: phrase for name, phrase in _figures(ability.effects) if name not in idle}
    included = [phrase for name, phrase in phrases.items() if name in counted]
    sentences = [
        f"{_listed(included)} (already{NBSP}counted)" if included else "",
        *(phrase for name, phrase in phrases.items() if name not in counted),
        *_elements(ability.effects),
    ]
    words = " ".join(f"{sentence(own)}." for own in sentences if own)
    if starts_right_to_left(ability.text):
        return Ability(ability.name, joined("\n", ability.text, words))
    return Ability(ability.name, joined(" ", words, ability.text))


def _figures(effects: Effects) -> Iterator[tuple[str, str]]:
    hexes = "hex" if abs(effects.turn) == 1 else "hexes"
    phrases = {
        "sr": f"{signed(effects.sr)}{NBSP}SR",
        "ar": f"{signed(effects.ar)}{NBSP}AR",
        "mv": f"{signed(effects.mv)}{NBSP}MV",
        "turn": f"turns {abs(effects.turn)}{NBSP}{hexes} {'sooner' if effects.turn < 0 else 'later'}",
        "to_hit": f"{signed(effects.to_hit)}%{NBSP}to hit",
        "damage": f"{signed(effects.damage)}{NBSP}damage",
        "boarding": f"{signed(effects.boarding)}{NBSP}boarding",
        # A low roll acts first, so the card gives what is added to the roll.
        "initiative": f"{signed(-effects.initiative)}{NBSP}on initiative (low goes first)",
        "defense": f"{signed(effects.defense)}%{NBSP}on defense checks",
        "mends": f"regains {effects.mends}{NBSP}SR a{NBSP}round",
    }
    return ((name, phrase) for name, phrase in phrases.items() if getattr(effects, name))


def _elements(effects: Effects) -> Iterator[str]:
    if effects.immune:
        yield f"immune to {_listed(effects.immune.in_order)} damage"
    if resisted := Elements(effects.resists - effects.immune).in_order:
        yield f"takes half of {_listed(resisted)} damage, rounded{NBSP}up"


def _listed(words: Collection[str]) -> str:
    *first, last = words
    return f"{', '.join(first)} and {last}" if first else last
