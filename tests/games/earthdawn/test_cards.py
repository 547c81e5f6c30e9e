"""Earthdawn's cards and sheets, against the figures in its tables.yaml."""

import pytest

from tests.support import as_yaml

FORMS = pytest.mark.parametrize("form", ["card", "sheet"])
UNIT = {"attack_step": 9, "size": 6, "challenge_rating": 2}
CANNON = {"name": "Cannon", "crew": 3, "damage_step": 16, "short_range": 60, "long_range": 120, **UNIT}


def airship(**fields):
    figures = {"speed": 7, "maneuverability": 4, "rating": 9, "rating_step": 13}
    return as_yaml(**{"game": "earthdawn", "name": "Tern", **figures, **fields})


def test_the_main_figures_stand_over_their_captions(printed):
    front = printed("card", airship())[0]
    assert [front.over(caption) for caption in ("speed", "maneuverability", "physical defense")] == ["7", "4", "9"]


@FORMS
def test_maneuver_tests_add_the_rating_step(printed, form):
    face = printed(form, airship())[-1]
    assert [face.over(name) for name in ("speed step", "maneuverability step", "officer maneuvers")] == [
        "20",
        "17",
        "2",
    ]
    assert "Captain: rating 9, step 13" in face.text


@pytest.mark.parametrize(
    ("form", "own"), [("card", {}), ("sheet", {"Step": "9", "Challenge": "2", "Crew": "3", "Place": "port"})]
)
def test_each_figure_of_a_battery_is_under_its_head(printed, form, own):
    face = printed(form, airship(batteries=[CANNON | {"side": "port"}]))[-1]
    expected = {"Rating": "17", "Size": "6", "Damage": "16", "Range": "60/120", **own}
    assert face.row("Size", "Cannon", expected) == expected


@FORMS
@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"boarding_units": [{"name": "Guard", **UNIT}]}, {"Rating": "17", "Size": "6", "Step": "9", "Challenge": "2"}),
        ({"squads": [{"name": "Guard", "size": 4, "step": 8}]}, {"Bonus": "+6", "Size": "4", "Step": "8"}),
    ],
    ids=["boarders", "squad"],
)
def test_each_figure_of_a_unit_is_under_its_head(printed, form, fields, expected):
    face = printed(form, airship(**fields))[-1]
    if "squads" in fields and form == "sheet":
        expected = expected | {"With bonus": "14"}
    assert face.row("Size", "Guard", expected) == expected
    if form == "sheet":
        assert len(face.line("Guard").squares()) == int(expected["Size"])


def test_a_focus_adds_the_circle_and_doubles_the_range(printed):
    focus = {"weapon": "arcane focus", "circle": 4, "spell": {"name": "Bolt", "effect": 10, "range": 30}}
    (sheet,) = printed("sheet", airship(batteries=[focus]))
    expected = {"Damage": "14", "Range": "60", "Crew": "2"}
    assert sheet.row("Size", "Arcane focus", expected) == expected
    assert "1 shot a turn, 5,000 silver, 150 lb" in sheet.text


def test_the_plan_names_its_sections_from_the_stern(printed):
    assert printed("card", airship())[0].line("MIDSHIP").across() == ["AFT", "MIDSHIP", "FORE"]


def test_the_reference_cards_quote_the_tables(reference):
    text = reference(airship())
    for words in (
        "FROM RANK 0 4 8 12 16 Maneuvers 0 1 2 3 4",
        "maneuverability + 5.",
        "creature of 9th circle or challenge rating and up.",
        "either bonus, or both, for one more round of threadweaving each.",
        "A Decisive Moment gives a player character two rounds' actions,",
        "of size 3 to 20.",
        "A squad is 1 to 5 people,",
        "PEOPLE 1 2 3 4 5 Step bonus +0 +2 +4 +6 +8",
        "Short range 2 × the spell's range Long range none Shots a turn 1 Cost 5,000 silver Weight 150 lb",
    ):
        assert words in text
