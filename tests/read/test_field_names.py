"""What is said of a field that is unknown, doubled or missing."""

import pytest

import cardgen
from cardgen.read.spelling import nearest
from tests.support import ship


def said(write, text, file="a.yaml"):
    return [(problem.message, problem.hint) for problem in cardgen.check(write(file, text))]


@pytest.mark.parametrize("names", ["[Hammer, Tongs]", "Hammer"])
def test_a_plural_beside_its_singular_is_an_unknown_field(write, names):
    for text in (f"{ship()}names: {names}\n", f"names: {names}\n{ship()}"):
        ((message, hint),) = said(write, text)
        assert (message, "Did you mean" in hint) == ("unknown field 'names'", False)


def test_a_list_under_a_plural_is_not_taken_for_the_one_value(write):
    assert [message for message, _ in said(write, ship(hulls=["warship", "clipper"]))] == ["unknown field 'hulls'"]


def test_a_plural_alone_still_passes(write):
    assert said(write, ship(colours="red", weapon={"type": "ballista", "at": "fore"})) == []


def test_two_spellings_of_one_field_are_both_named(write):
    ((message, hint),) = said(write, ship(weapons=[], weapon=[]))
    assert message.startswith("'weapons' is given twice")
    assert "'weapons' and 'weapon' are the same field" in hint


def test_a_field_that_is_there_already_is_not_suggested(write):
    ((_, hint),) = said(write, ship(lengthy=True))
    assert hint.startswith("Choose from")


def test_a_word_that_only_looks_alike_is_no_slip():
    assert nearest("carries", ["marines"]) is None
    assert [nearest(word, ["marines", "hull"]) for word in ("narines", "arines", "dull")] == ["marines"] * 2 + ["hull"]


def test_a_missing_field_is_asked_for_as_a_line_or_as_a_column(write):
    assert said(write, ship(name=None))[0][1] == "Add 'name: …' (its title)."
    row = said(write, "kind,name,length,magic\nship,,120,yes\n", "a.csv")
    assert row[0][1] == "Fill it in, in a column headed name (its title)."
