"""Shadowdark, Pathfinder's first edition and the 3.5 edition."""

from pathlib import Path

import pytest

from cardgen.project.loading import load_deck
from tests.games.calidar.convert.samples import PATHFINDER, SHADOWDARK, THIRD


def test_shadowdark_text(convert):
    run = convert(SHADOWDARK)
    assert (run.monster["name"], run.figures, run.err) == ("Ember Wyrm", ("shadowdark", 58, 16, 60), "")
    assert run.rows == [("Rend", 3, "2d8"), ("Spit", 1, "1d6"), ("Ember breath", 1, "3d8")]
    assert (run.reaches["Spit"][1], run.reaches["Ember breath"][0]) == ("0-2", True)
    assert list(run.abilities) == ["Attacks", "Ashblood", "Ember Breath"]


def test_shadowdarks_lesser_and_greater_forms(convert):
    run = convert("GUST\nAC 16, HP 29/42, ATK 3 slam +7/+9 (2d6/3d6), MV near (fly), S +3, D +5, AL N, LV 6/9")
    greater = run.monsters["Gust (Lv 9)"]
    assert (greater["source"]["life_points"], greater["source"]["fly"], greater["attacks"][0]["damage"]) == (
        42,
        30,
        "3d6",
    )


def test_shadowdark_a_figure_to_a_line(convert):
    run = convert("Name: Moth\nAC: 13\nHP: 28\nATK: 2 claw +4 (1d6)\nMV: near (fly)")
    assert (run.monster["name"], run.figures, run.rows) == ("Moth", ("shadowdark", 28, 13, 30), [("Claw", 2, "1d6")])


def test_shadowdark_json(convert):
    talents = [{"name": "Ice Breath", "description": "A near-sized cube. DC 15 DEX or 4d8 damage."}]
    record = {"name": "Wyrm", "ac": 17, "hp": 68, "movement": "double near (fly)", "actions": talents}
    run = convert([record | {"attack": "4 rend +9 (2d10) or 1 ice breath", "stats": {"str": "+4", "con": "+5"}}])
    assert (run.figures, run.rows) == (("shadowdark", 68, 17, 60), [("Rend", 4, "2d10"), ("Ice breath", 1, "4d8")])


@pytest.mark.parametrize(
    "text",
    [
        PATHFINDER,
        PATHFINDER.replace(" CR 9", "\nCR 9").replace("\n", "\n\n"),
        "## "
        + PATHFINDER.replace("\nAC ", "\n**AC** ").replace("\nMelee", "\n**Melee**").replace("DEFENSE", "### Defense"),
    ],
    ids=["plain", "spaced", "markdown"],
)
def test_pathfinder_text(convert, text):
    run = convert(text)
    assert (run.monster["name"], run.figures, run.err) == ("Squall Wyrm", ("pf1e", 176, 24, 100), "")
    assert run.rows == [
        ("Bite", 1, "2d8+10 plus 1d6 electricity"),
        ("Claws", 2, "2d6+7"),
        ("Spikes", 4, "1d6+7"),
        ("Breath weapon", 1, "8d8 electricity"),
    ]
    assert (run.reaches["Spikes"], run.reaches["Breath weapon"]) == ((False, "0-1", None), (True, "0-2", "3"))
    assert (run.abilities["Immune"], run.abilities["Damage reduction"]) == ("Also paralysis, sleep.", "5/magic")
    assert run.abilities["Static"] == "Its scales crackle."
    assert run.effects == [{"immune": ["electrical"]}]


@pytest.mark.parametrize("text", [THIRD, THIRD.replace(": ", ":\t").replace("Large", "Size/Type:\tLarge")])
def test_third_edition_text(convert, text):
    run = convert(text)
    assert (run.monster["name"], run.figures, run.err) == ("Crag Lion", ("3.5e", 78, 16, 70), "")
    assert (run.rows, run.monster["size"]) == ([("Bite", 1, "2d6+4"), ("Claws", 2, "1d4+2")], "horse")
    assert run.abilities == {"Special": "Pounce", "Pounce": "It makes a full attack when it dives."}


def test_several_games_in_one_file(convert):
    kite = "Gale Kite\nLarge beast, unaligned\nArmor Class 14\nHit Points 45 (6d10 + 12)\nSpeed fly 60 ft.\n"
    run = convert("\n".join([PATHFINDER, SHADOWDARK, THIRD, kite, PATHFINDER.replace("Squall", "Hail")]))
    assert {name: monster["source"]["system"] for name, monster in run.monsters.items()} == {
        "Squall Wyrm": "pf1e",
        "Ember Wyrm": "shadowdark",
        "Crag Lion": "3.5e",
        "Gale Kite": "5e",
        "Hail Wyrm": "pf1e",
    }
    assert run.err == ""


@pytest.mark.parametrize("edition", [1, 2])
@pytest.mark.parametrize(
    ("system", "griffon", "dragon"),
    [
        ("shadowdark", (19, 12, 60), (80, 18, 60)),
        ("pf1e", (65, 17, 80), (306, 29, 200)),
        ("3.5e", (91, 17, 80), (374, 29, 150)),
    ],
)
def test_each_games_griffon_and_dragon_come_near_ours(tmp_path, system, griffon, dragon, edition):
    """Life points, armor class and flying speed as each game has them; ours are the bundled cards'."""

    def stats(game, figures):
        source = "system: {}, life_points: {}, ac: {}, fly: {}".format(game, *figures)
        Path(tmp_path, "cardgen.yaml").write_text(f"edition: {edition}")
        Path(tmp_path, "a.yaml").write_text(f"kind: monster\nname: A\nsize: horse\nsource: {{{source}}}")
        return load_deck([tmp_path]).cards[0].stats

    for own, ours in ((griffon, (91, 12, 80)), (dragon, (361, 19, 80))):
        own, ours = stats(system, own), stats("5e", ours)
        assert [abs(own[stat] - ours[stat]) <= most for stat, most in (("sr", 3), ("ar", 5), ("mv", 1))] == [True] * 3
