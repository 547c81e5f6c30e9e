"""Arrrr's cards and sheets, against the figures in its tables.yaml."""

import pytest

from tests.support import as_yaml

FORMS = pytest.mark.parametrize("form", ["card", "sheet"])


def brig(**fields):
    """Her speed is 6 × 3 − 7 − 2 = 9, and her crew 7 ÷ 3, rounded up."""
    return as_yaml(**{"game": "arrrr", "name": "Tern", "hd": 7, "armor": 2, "sails": 3, **fields})


def test_the_main_figures_stand_over_their_captions(printed):
    front = printed("card", brig())[0]
    assert [front.over(caption) for caption in ("hull dice", "armor", "speed", "crew")] == ["7", "2", "9", "3"]


@FORMS
def test_the_wind_halves_or_doubles_the_sails_share_in_edition_1(printed, form):
    face = printed(form, brig(hd=4), "--edition", 1)[form == "card"]
    assert face.wheel() == [3, 12, 12, 30, 12, 12]
    assert "Upwind 3 Across 12 Downwind 30" in face.text


@FORMS
def test_defense_adds_armor_and_boarding_adds_crew(printed, form):
    text = printed(form, brig())[-1].text
    assert "Defense 1d8+2" in text
    assert "Boarding 1d6+3" in text


@pytest.mark.parametrize(("facing", "bearing"), [("fore", 0), ("starboard", 90), ("aft", 180), ("port", 270)])
def test_a_fan_shows_the_facing(printed, facing, bearing):
    assert printed("card", brig(weapons=[{"type": "ballista", "facing": facing}]))[0].fans() == [(bearing, 60)]


@pytest.mark.parametrize(("form", "facing"), [("card", "eachside"), ("sheet", "port")])
def test_each_figure_of_a_weapon_is_under_its_head(printed, form, facing):
    face = printed(form, brig(weapons=[{"type": "mangonel", "facing": "both"}]))[-1]
    expected = {"Facing": facing, "Damage": "1d10", "Hexes": "6"}
    assert face.row("Facing", "Mangonel", expected) == expected


def test_there_is_a_box_for_each_hull_die_and_each_of_the_crew(printed):
    assert len(printed("card", brig())[1].line("HULL DICE").squares()) == 7
    (sheet,) = printed("sheet", brig())
    assert len(sheet.between("HULL DICE 7", "Temporary HD").part(left=306).squares()) == 7
    assert len(sheet.between("CREW 3", "Boarding").part(right=306).squares()) == 3


@pytest.mark.parametrize(
    ("weapon", "ramming"),
    [("ballista", "; 50% comes back."), ("reinforced ram", ", +2. None comes back.")],
)
def test_actions_are_worked_out_for_her(printed, weapon, ramming):
    (sheet,) = printed("sheet", brig(weapons=[weapon]))
    assert f"Damage is the speed you have left{ramming}" in sheet.text
    assert "Full sail 3 hexes straight ahead" in sheet.text
    assert ("Fire One weapon" in sheet.text) == (weapon == "ballista")


def test_the_reference_cards_quote_the_tables(reference):
    text = reference(brig())
    for words in (
        "×2 straight downwind. Upwind, speed is ×0.5",
        "Defense is 1d8 + armor",
        "Boarding is 1d6 + crew",
        "Turn 2 steps",
        "Speed is 6 × sails",
        "Crew is HD ÷ 3",
        "up to HD ÷ 2, and any other up to 1",
        "Oars. +6 speed, +1 hex at full sail, −1 crew.",
        "WEAPONS Damage Hexes Ballista 1d8 3 Mangonel^ 1d10 6",
    ):
        assert words in text
