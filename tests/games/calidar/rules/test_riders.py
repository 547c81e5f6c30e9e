"""Words that follow a damage roll."""

import pytest

import cardgen
from tests.support import monster, only_card, pdf_text, read_pdf, ship


@pytest.mark.parametrize(
    ("written", "printed", "dice"),
    [
        ("1d4 plus paralysis for 2d4 turns", "VL plus paralysis for 2d4 turns", "1d4"),
        ("1d6 plus 1d4+1 rounds of sleep", "Lo plus 1d4+1 rounds of sleep", "1d6"),
        ("1d6 and stunned (1d3 rds)", "Lo and stunned (1d3 rds)", "1d6"),
        ("1d6 and a curse for 1d100 years", "Lo and a curse for 1d100 years", "1d6"),
        ("1d6, pushed 1d6 × 10 ft", "Lo pushed 1d6 × 10 ft", "1d6"),
        ("1d6 and thrown 2d6'", "Lo and thrown 2d6'", "1d6"),
        ("1d6 plus 1d4 Strength damage", "Lo plus 1d4 Strength damage", "1d6"),
        ("1d6, stuck on 1-2 of a d6", "Lo stuck on 1-2 of a d6", "1d6"),
        ("1d6 and roll 1d20 on the madness table", "Lo and roll 1d20 on the madness table", "1d6"),
        ("1d6 plus 2d6 fire for 1d4 rounds", "Lo plus 2Lo fire for 1d4 rounds", "1d6+2d6"),
        ("1d6 plus 1d6 concussion", "Lo plus Lo concussion", "1d6+1d6"),
        ("1d6, then 1d4 each round", "Lo then VL each round", "1d6"),
        ("1d8 OR 1d10", "M OR Hi", "1d8"),
        ("1d6 and bursts for 2d8 cold", "Lo and bursts for 2M cold", "1d6"),
    ],
)
def test_only_dice_of_damage_become_ratings(write, written, printed, dice):
    (attack,) = only_card(write("a.yaml", monster(attacks=[{"name": "Beak", "damage": written}]))).model.attacks
    assert (str(attack.damage), str(attack.damage.total)) == (printed, dice)


@pytest.mark.parametrize(
    ("written", "unrolled"),
    [
        ("2d6 and 1d6 poison", "1d6"),
        ("1d8+2 slashing, 1d6 fire", "1d6"),
        ("2d8 & 1d4 cold", "1d4"),
        ("Hi and 2Lo acid", "2Lo"),
        ("1d6, then 1d4 each round", "1d4"),
        ("1d4 plus 2 poison", "2"),
        ("2d6 fire + 3", "3"),
        ("2d6 + 3 fire + 1d6+1 poison", None),
        ("2d6 fire plus M", None),
        ("1d8 or 1d10 with both hands", None),
        ("1d6 plus 1d4+1 rounds of sleep", None),
        ("1d6+0 and 1d4+1 rounds of sleep", None),
        ("1d6 and roll 1d20+2 on the madness table", None),
        ("1d6 plus 1 Strength damage", None),
        ("1d6 and pushed 10M", None),
        ("1", None),
    ],
)
def test_damage_that_no_hit_rolls_is_warned_of(write, written, unrolled):
    for definition in (armed(written), monster(attacks=[{"name": "Beak", "damage": written}])):
        found = [(own.severity, own.message) for own in cardgen.check(write("a.yaml", definition))]
        message = f"'{unrolled}' in this damage is printed, but is not simulated or counted in points"
        assert found == ([("warning", message)] if unrolled else [])


def armed(damage):
    return ship(weapons=[{"type": "spire", "at": "fore", "damage": damage, "range": "0-8", "shots": 1, "crew": 1}])


def test_a_type_of_damage_stands_beside_its_rating(write, run):
    run("build", write("a.yaml", armed("4d6 lightning")), "--layout", "cards")
    run("sheet", "a.yaml")
    for page, rating in ((read_pdf("deck.pdf")[1], "4Lo (4d6)"), (read_pdf("sheets.pdf")[0], "4Lo (4d6)")):
        _, top, _, bottom = page.find(f"{rating} lightning")
        assert bottom - top < 10


def test_a_long_rider_repeats_its_rating(write, run):
    run("build", write("a.yaml", armed("4d6 acid and a stench that lasts 2d4 turns")), "--layout", "cards")
    assert "Damage is 4Lo (4d6) acid and a stench that lasts 2d4 turns" in pdf_text("deck.pdf")
