import pytest

from cardgen.core.language import Language
from cardgen.draw.text_width import width_of
from cardgen.language.messages import gettext, speaking
from cardgen.print.views.abbreviation import shortened

ENGLISH, SIZE = ("Into", "Broad"), 6
ROOMS = range(40)


def heads(room, *names):
    with speaking(Language(words=tuple(zip(ENGLISH, names, strict=False)))):
        cut = shortened(lambda: {own: gettext(own) for own in ENGLISH}, dict.fromkeys(ENGLISH, room), SIZE)
    return tuple(cut.values())


def test_english_is_never_cut_even_beside_a_users_word():
    assert {heads(room) for room in ROOMS} == {ENGLISH}
    assert {heads(room, "Headwind")[1] for room in ROOMS} == {"Broad"}


def test_a_head_keeps_as_many_letters_as_fit():
    assert heads(width_of("Headwi.", SIZE), "Headwinds") == ("Headwi.", "Broad")
    assert heads(width_of("Headwinds", SIZE), "Headwinds") == ("Headwinds", "Broad")


@pytest.mark.parametrize("name", ["1200", "Wind at 120°", "30° or less"])
def test_a_figure_is_never_cut(name):
    assert {heads(room, name)[0] for room in ROOMS} == {name}


@pytest.mark.parametrize(
    "names",
    [("Vent debout", "Vent arrière"), ("Rückenwind", "Rückenwelle"), ("Windward", "Wind")],
)
def test_two_heads_never_come_out_alike(names):
    for room in ROOMS:
        first, second = (head.rstrip(".") for head in heads(room, *names))
        assert first != second


def test_a_first_word_that_heads_share_gives_way_to_the_rest():
    assert heads(width_of("V.deb.", SIZE), "Vent debout", "Vent arrière")[0] == "V.deb."
