"""Taking the gallery through readings, with nothing really drawn."""

from cardgen.core.printing import Printing
from cardgen.print.render.jobs import card_job
from cardgen.project.loading import load_deck
from cardgen.web.gallery.slots import CardJob


def read(state, deck=None):
    deck = deck or load_deck()
    state.take(deck, [CardJob(card, card_job(card, Printing()), card.digest) for card in deck.cards])


def draw(state):
    """The names of the cards that needed it, in the order of drawing."""
    names = ""
    while slot := state.next_to_draw():
        state.finish(slot, ["front", "back"])
        names += slot.card.name
    return names
