"""From the names that a user types to the cards that fight."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from cardgen import bundled
from cardgen.battle.trials import Match
from cardgen.deck.loading import Deck, load_deck
from cardgen.definitions.spelling import match, quote, suggest
from cardgen.games import calidar, game_named
from cardgen.games.calidar.model import Monster
from cardgen.games.calidar.tables import Tables
from cardgen.problems import refusal
from cardgen.rules.card import Card

GAME = calidar.GAME.name
MOST_ON_A_SIDE = 50
_COUNTED = re.compile(r"(\d{1,9})\s*[x×]?\s+(.+)|(.+?)\s+[x×]\s*(\d{1,9})", re.IGNORECASE)


class Side(NamedTuple):
    name: str
    cards: list[Card]  # one for each vessel

    @property
    def points(self) -> int:
        return sum(card.stats["points"] for card in self.cards)


class Roster:
    """A deck's own cards first, and then the bundled ones, all under the deck's edition and house rules."""

    def __init__(self, deck: Deck) -> None:
        self.edition = deck.project.edition
        self.tables = fighting_tables(deck)
        # A bundled card's claims may fail under house rules, and its card is sound all the same.
        spare = load_deck(bundled.DEFINITIONS, project=deck.project).cards
        self._cards: dict[str, Card] = {}
        for card in sorted([*deck.cards, *spare], key=lambda card: card.game != GAME):
            self._cards.setdefault(card.name, card)

    def side(self, text: str) -> Side:
        """A card's name, or several with counts: "3 Petrel + Roc"."""
        parts = [text] if match(text, self._cards) else [part.strip() for part in text.split("+")]
        counted = [self._counted(part) for part in parts]
        if not 1 <= (total := sum(count for count, _ in counted)) <= MOST_ON_A_SIDE:
            message = f"{quote(text)} is {total:,} vessels, but a side has 1 to {MOST_ON_A_SIDE}"
            raise refusal("", message, "Change the count.")
        name = " + ".join(f"{count} × {card.name}" if count > 1 else card.name for count, card in counted if count)
        return Side(name, [card for count, card in counted for _ in range(count)])

    def _counted(self, text: str) -> tuple[int, Card]:
        count, name = 1, text
        if not match(text, self._cards) and (found := _COUNTED.fullmatch(text)):
            count, name = int(found[1] or found[4]), found[2] or found[3]
        if not (known := match(name, self._cards)):
            fighters = [own for own, card in self._cards.items() if card.game == GAME]
            hint = "Name a card, and give its file with --in." if Path(name).suffix else suggest(name, fighters)
            raise refusal("", f"no card is named {quote(name)}", hint)
        if (card := self._cards[known]).game != GAME:
            message = f"{quote(card.name)} is a card of {game_named(card.game).title}"
            raise refusal(card.location, message, f"Only {calidar.GAME.title} battles can be simulated.")
        return count, card


def fighting_tables(deck: Deck) -> Tables:
    return calidar.GAME.typed_tables(deck.project.tables(GAME))


def line_up(sides: Sequence[Side]) -> tuple[list[Card], Match]:
    """Each card once, and the match between them."""
    cards = {card.name: card for side in sides for card in side.cards}
    first, second = (tuple(list(cards).index(card.name) for card in side.cards) for side in sides)
    return list(cards.values()), (first, second)


def vessel_names(sides: Sequence[Side]) -> list[str]:
    """In the order of the vessels' numbers. Those of one card are numbered through both sides."""
    names = [card.name for side in sides for card in side.cards]
    return [
        f"{name} {names[: index + 1].count(name)}" if names.count(name) > 1 else name
        for index, name in enumerate(names)
    ]


def unmodelled(cards: Iterable[Card]) -> list[str]:
    """What on these cards is only text, and so has no part in a simulated battle."""
    found = []
    for card in cards:
        model = card.model
        words = [ability.name for ability in card.abilities]
        if isinstance(model, Monster):
            for attack in model.attacks:
                if not attack.damage:
                    words.append(attack.name)
                elif "breath" in attack.name.casefold() and not attack.area:
                    words.append(f"{attack.name} as an area attack, for which it needs area: true")
                elif attack.notes:
                    words.append(f"the notes on {attack.name}")
        else:
            given = dict.fromkeys(entry.type for entry in model.design.weapons if entry.notes)
            words += [f"the notes on its {weapon}" for weapon in given]
        if words:
            found.append(f"{card.name}: {', '.join(words)}")
    return found
