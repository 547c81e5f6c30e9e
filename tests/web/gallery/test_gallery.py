import pytest
from msgspec.structs import replace

from cardgen.project.loading import load_deck
from cardgen.web.gallery.gallery import Gallery
from tests.support import ship
from tests.web.gallery.undrawn import draw, read


@pytest.fixture
def state(write):
    for name in "ABC":
        write(f"ships/{name}.yaml", ship(name=name))
    return Gallery()


def test_draws_what_is_in_view_and_then_what_was_saved_last(state, write):
    write("ships/D.yaml", ship(name="D"))
    read(state)
    state.in_view = [list(state.now.slots)[3]]
    write("ships/C.yaml", ship(name="C", length=90))
    read(state)
    assert draw(state) == "DCAB"


def test_the_enlarged_card_is_drawn_first_though_it_is_in_the_grid_too(state):
    read(state)
    first, second, third = state.now.slots
    state.in_view = [third, first, second, third]
    assert draw(state) == "CAB"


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
        ("ships/B.yaml", ship(name="B", length="long"), "B"),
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


@pytest.mark.parametrize("was_drawn", [False, True])
def test_a_card_whose_claim_fails_is_drawn_new(state, write, was_drawn):
    if was_drawn:
        read(state)
        draw(state)
    write("ships/A.yaml", ship(name="A", length=150, expect={"sr": 120}))
    read(state)
    assert "A" in draw(state)
    shown = [(slot.card.stats["sr"], slot.status) for slot in state.now.slots.values()]
    assert shown == [(150, "problem"), (120, "current"), (120, "current")]


def test_cards_of_one_name_each_have_a_place(state):
    deck = load_deck()
    first = deck.cards[0]
    deck.definitions = [first, replace(first, game="another"), first]
    read(state, deck)
    assert draw(state) == "AAA"
