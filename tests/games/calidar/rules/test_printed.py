"""What cards, sheets and reference cards say of the rules, read back from the real PDFs."""

import re

import pytest

from tests.support import monster, pdf_text, read_pdf, ship

ATTACKS = [
    {"name": "Bite", "damage": "2d6"},
    {"name": "Spike", "damage": "1d8", "range": "0-2"},
    {"name": "Breath", "damage": "6d6 fire", "area": True},
    {"name": "Howl", "damage": "1d4", "recharge": "5-6"},
]
POINTS_AND_SIZES = "rules: {points: {printed: true}, targets: {ships: [0, 0, 15], monsters: {horse: -5}}}"


@pytest.fixture
def printed(run, write):
    """The text of each thing that is printed for these definitions."""

    def printed(*definitions):
        path = write("a.yaml", "---\n".join(definitions))
        run("build", path, "--layout", "cards")
        run("sheet", path)
        return pdf_text("deck.pdf"), pdf_text("sheets.pdf")

    return printed


@pytest.fixture(params=["aid", "reference cards"])
def rules_text(request, run, write):
    write("a.yaml", ship())
    run(*(["aid"] if request.param == "aid" else ["build", "--reference", "--layout", "cards"]), "-o", "rules.pdf")
    return pdf_text("rules.pdf")


@pytest.mark.parametrize(
    "words",
    [
        "Add any boarding modifier on the boarders’ card, and subtract any on the defenders’",
        "raise her modifier: an epic hero by 1, and any adventurers by 1",
        "falls on a d100 no higher than the head count that side lost, or 95 at most",
        "its own breath’s element. A ship’s scales pass on 5 or more against the element on her card",
        "50% of masts lost: half MV",
        "A monster’s physical attack always picks both, and a starfolk weapon neither",
    ],
)
def test_the_rules_are_the_authors(rules_text, words):
    assert words in rules_text


def test_nothing_points_to_a_table_that_players_lack(rules_text, printed):
    text = " ".join([rules_text, *printed(ship(), monster())])
    assert not re.search(r"(?i)table \d+|ramming speed|exhaustion|engine check|check engines", text)


def test_half_the_masts_halve_mv_and_four_rows_stand_two_above_and_two_below(printed):
    card, sheet = printed(ship(sails={"sets": 2, "masts": 4}))
    assert "4 masts: half MV" in card
    assert "4 of 8 lost: half MV" in sheet
    assert "Upper port Upper starboard Lower port Lower starboard" in sheet


def test_a_sheet_takes_heroes_off_when_defending(printed):
    _, sheet = printed(ship())
    assert "Add +1 with an epic hero, +1 with adventurers. Subtract them all when she defends" in sheet


@pytest.mark.parametrize(
    ("table", "line"),
    [
        ("battle-rod", "damage: Lo+2 # house default"),
        ("trebuchet", "damage: VH+12 # published"),
        ("ratings", "VL: 4 # house default"),
        ("ratings", "VH: 12 # house default"),
        ("experience", "green: -10 # house default"),
        ("experience", "veteran: 10 # house default"),
    ],
)
def test_the_listing_gives_each_figure_its_standing(run, table, line):
    lines = [" ".join(own.split()) for own in run("rules", "--edition", 1).stdout.splitlines()]
    start = lines.index(f"{table}:")
    assert any(own.startswith(line) for own in lines[start : start + 6])


def test_the_first_edition_prints_no_points_or_size(printed, write):
    write("cardgen.yaml", "edition: 1")
    assert not re.search(r"\d points", " ".join(printed(ship(), monster())))


def test_points_and_size_are_on_fronts_sheets_and_tracks(printed, write):
    write("cardgen.yaml", POINTS_AND_SIZES)
    _, sheets = printed(ship(override={"points": {"value": 77, "why": "Agreed"}}), monster())
    heron, _, shrike, _ = (page.text for page in read_pdf("deck.pdf"))
    for words in ("77† points", "hit on 55"):
        assert words in heron
        assert words in sheets
    for words in (re.search(r"\d+ points", shrike)[0], "hit on 65"):
        assert words in shrike
        assert words in sheets
    assert "to be hit" not in heron + shrike + sheets


def test_an_attack_gives_its_terms_unless_it_is_plain(printed):
    for text in printed(monster(attacks=ATTACKS)):
        for terms in ("range 0–2", "area, range 0–1, every 4 rounds", "same hex, recharge 5–6 on a d6"):
            assert terms in text
        assert text.count("same hex") == 1
