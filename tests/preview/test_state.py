from dataclasses import replace

import pytest

from cardgen.deck.loading import load_deck
from cardgen.preview.state import Order, State
from cardgen.printing import Printing
from cardgen.render.jobs import card_job
from tests.support import ship


@pytest.fixture
def state(write):
    for name in "ABC":
        write(f"ships/{name}.yaml", ship(name=name))
    return State()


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


def test_draws_what_is_in_view_and_then_what_was_saved_last(state, write):
    write("ships/D.yaml", ship(name="D"))
    read(state)
    state.in_view = [list(state.now.slots)[3]]
    write("ships/C.yaml", ship(name="C", length=90))
    read(state)
    assert draw(state) == "DCAB"


def test_draws_only_what_changed(state, write):
    read(state)
    draw(state)
    write("ships/B.yaml", ship(name="B", length=90))
    read(state)
    assert draw(state) == "B"


@pytest.mark.parametrize(
    ("file", "text", "stale"),
    [
        ("ships/A.yaml", "name: [", "A"),
        ("ships/B.yaml", "", "B"),
        ("ships/B.yaml", ship(name="B", length=90, expect={"sr": 1}), "B"),
        ("cardgen.yaml", "titel: Fleet", "ABC"),
    ],
)
def test_last_good_cards_keep_their_places(state, write, file, text, stale):
    read(state)
    draw(state)
    write(file, text)
    read(state)
    assert draw(state) == ""
    shown = [(slot.card.name, slot.card.stats["sr"], slot.status) for slot in state.now.slots.values()]
    assert shown == [(name, 120, "out-of-date" if name in stale else "current") for name in "ABC"]


def test_a_deleted_card_goes_even_while_another_is_broken(state, write):
    read(state)
    write("ships/A.yaml", "name: [")
    write("ships/B.yaml", "").unlink()
    read(state)
    assert [slot.card.name for slot in state.now.slots.values()] == ["A", "C"]


def test_a_failed_claim_is_drawn_where_there_is_no_earlier_card(state, write):
    write("ships/A.yaml", ship(name="A", expect={"sr": 1}))
    read(state)
    assert draw(state) == "ABC"
    assert [slot.status for slot in state.now.slots.values()] == ["problem", "current", "current"]


def test_cards_of_one_name_each_have_a_place(state):
    deck = load_deck()
    first = deck.cards[0]
    deck.definitions = [first, replace(first, game="another"), first]
    read(state, deck)
    assert draw(state) == "AAA"
