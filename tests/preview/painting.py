"""Standing in for the painter, with nothing really drawn."""

from cardgen.deck.loading import load_deck
from cardgen.preview.slots import Order
from cardgen.printing import Printing
from cardgen.render.jobs import card_job


def read(state, deck=None):
    deck = deck or load_deck()
    state.take(deck, [Order(card, card_job(card, Printing()), card.revision) for card in deck.cards])


def draw(state):
    """The names of the cards that needed it, in the order of drawing."""
    names = ""
    while slot := state.next_to_draw():
        state.finish(slot, ["front", "back"])
        names += slot.card.name
    return names
