"""A slip marks its own card and no other, and leaves no ghosts."""

from pathlib import Path

import pytest

from cardgen.web.gallery.gallery import Gallery
from tests.support import ship
from tests.web.gallery.undrawn import draw, read

SLIPS = {
    "value": ship(name="B", hull="clippr"),
    "field": ship(name="B", lenght=90),
    "kind": ship(name="B", kind="shpi"),
    "name": ship(name=None, nmae="B"),
    "bracket": ship(name="B") + "weapons: [\n",
    "colon": ship(name="B") + "hull clipper\n",
    "quote": ship(name="B") + 'subtitle: "Open\n',
}
HEADINGS = "kind,name,length,sets,masts\n"


@pytest.fixture
def save(write):
    """Save some definitions as one file, and give each card's mark. ? is out of date, and ! has a problem."""
    state = Gallery()

    def save(*documents, file="ships/fleet.yaml"):
        write(file, "---\n".join(documents))
        read(state)
        save.drawn, save.slots = draw(state), {slot.card.name: slot for slot in state.now.slots.values()}
        marks = {"current": "", "out-of-date": "?", "problem": "!"}
        return " ".join(slot.card.name + marks[slot.status] for slot in state.now.slots.values())

    return save


@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_in_one_of_three_marks_only_that_one(save, slip):
    save(*(ship(name=name) for name in "ABC"))
    assert save(ship(name="A", length=90), SLIPS[slip], ship(name="C", length=90)) == "A B? C"
    assert save.drawn == "AC"
    assert [bool(slot.problems) for slot in save.slots.values()] == [False, True, False]
    assert save(*(ship(name=name) for name in "ABC")) == "A B C"


def test_a_warning_belongs_to_its_own_card(save):
    twice = "game: arrrr\nname: B\nhd: 6\nsails: 1\nplayer: true\nupgrades: [oars, oars]\n"
    assert save(ship(name="A"), twice) == "A B"
    assert [{own.severity for own in slot.problems} for slot in save.slots.values()] == [set(), {"warning"}]


@pytest.mark.parametrize("was_sound", [False, True])
@pytest.mark.parametrize("slip", SLIPS)
def test_a_name_saved_letter_by_letter_beside_a_slip_is_one_card(save, slip, was_sound):
    if was_sound:
        save(ship(name="H"), ship(name="B"))
    for name in ("He", "Her", "Hero"):
        assert save(ship(name=name), SLIPS[slip]) == (f"{name} B?" if was_sound else name)


def test_a_name_saved_letter_by_letter_in_the_faulty_card_is_one_card(save):
    save(ship(name="H"))
    for name in ("He", "Her"):
        assert save(ship(name=name, length="long")) == "H?"
    for name in ("Hero", "Heron"):
        assert save(ship(name=name, expect={"sr": 1})) == f"{name}!"


def test_a_deleted_card_goes_though_its_neighbour_has_never_been_sound(save):
    save(ship(name="A"), SLIPS["value"])
    assert save(SLIPS["value"]) == ""


def test_a_broken_card_follows_its_file_to_a_new_name(save):
    save(ship(name="B"))
    Path("ships/fleet.yaml").unlink()
    assert save(SLIPS["value"], file="ships/new.yaml") == "B?"
    assert Path(save.slots["B"].card.location.file).name == "new.yaml"


@pytest.mark.parametrize("base", [*SLIPS.values(), "name: B\nlength: [", ship(name="Renamed")])
def test_an_error_in_a_base_marks_its_variants(save, base):
    save(ship(name="B"), file="ships/base.yaml")
    assert save("name: V\nlike: B\n", ship(name="C"), "name: W\nlike: V\n") == "B V C W"
    assert save(base, file="ships/base.yaml").endswith(" V? C W?")
    assert [[own.location.line for own in save.slots[name].problems] for name in "VW"] == [[2], [10]]  # at `like`
    assert save(ship(name="B"), file="ships/base.yaml") == "B V C W"


def test_a_broken_fleet_holds_no_cards_place(save):
    save(ship(name="A"), ship(name="B"))
    assert save(ship(name="A"), "kind: fleet\nname: Red\nunits: [Nobody]\n") == "A"


@pytest.mark.parametrize(
    ("headings", "lengths", "marks"),
    [
        (HEADINGS, (90, "long", 90), "A B? C"),
        (HEADINGS, ("long", 90, 90), "A? B C"),
        (HEADINGS, (90, 90, "long"), "A B C?"),
        (HEADINGS.replace("masts", "mastz"), (90, 90, 90), "A? B? C?"),
        ("", (90, 90, 90), "A? B? C?"),
    ],
)
def test_a_slip_in_a_spreadsheet_marks_its_row_or_else_every_row(save, write, headings, lengths, marks):
    write("cardgen.yaml", "spreadsheets: [list.csv]")
    assert save(HEADINGS + "".join(f"ship,{name},120,3,3\n" for name in "ABC"), file="list.csv") == "A B C"
    rows = (f"ship,{name},{length},3,3\n" for name, length in zip("ABC", lengths, strict=True))
    assert save(headings + "".join(rows), file="list.csv") == marks


@pytest.mark.parametrize(("encoding", "ending"), [("utf-8-sig", "\r\n"), ("utf-16", "\r\n"), ("utf-8", "\r")])
def test_blame_is_the_same_however_the_file_is_saved(save, write, encoding, ending):
    save(*(ship(name=name) for name in "ABC"))
    text = "# Fleet\n---\n" + "--- # next\n".join([ship(name="A"), SLIPS["value"], ship(name="C")])
    write("ships/fleet.yaml", text.replace("\n", ending).encode(encoding))
    assert save(ship(name="D"), file="ships/other.yaml") == "A B? C D"
