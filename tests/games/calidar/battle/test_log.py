"""The log's words, for scripted dice."""

import pytest

from cardgen.games.calidar.battle.combat import boarding, harm
from cardgen.games.calidar.battle.words.log import LogWriter
from tests.games.calidar.battle.scripts import CALM, HIT, apart, play_round, shoot
from tests.games.calidar.battle.support import Table, beast, bite, breath, galleon, galley, gun


def gift(**effects):
    return {"abilities": [{"name": "Gift", "effects": effects}]}


def told(table):
    return [line.strip() for line in LogWriter(table.field, ["Ann", "Bea"], ["A", "B"]).lines()]


def test_a_shot_gives_each_modifier_and_each_step_of_its_damage():
    attacker = galley(gun(damage="M+4 plus Lo fire"), experience="elite", **gift(to_hit=5))
    table = Table(attacker, beast(ar=40, **gift(resists=["fire"])), rules={"options": {"proportional_damage": True}})
    table.vessels[0].lose_crew(10)
    shoot(table, (100, 95), (8, 3), (6, 5))
    assert told(table) == [
        "Ann's gun (fore) attacks Bea in its hex: 95 +20 elite crew +5 abilities −10 crew lost = 110 against 90, "
        "a critical hit by 20. 1d8+4 plus 1d6 fire: 12 damage, doubled to 24, cut to 19 by resistance to fire, "
        "halved to 10 for a hit by less than 25, leaving SR 40. [d100: 95; d8: 3; d6: 5]"
    ]


def test_a_swarm_gives_both_its_bonuses():
    table = Table(beast(bite(), swarm=4), beast())
    shoot(table, *HIT)
    assert "70 +12 swarm = 82 against 70, a hit by 12. 1d8+2, +4 for the swarm: 9 damage" in told(table)[0]


@pytest.mark.parametrize(
    ("dice", "words"),
    [
        ([(10, 9), (9, 4)], "It lands fore, on a mast of the port row, which it takes 8 damage to destroy."),
        ([(10, 10)], "It lands fore, on the hull. She has no weapon in reach."),
        ([(10, 7)], "It lands fore, on the crew, and fells 4."),
    ],
)
def test_what_a_hit_strikes(dice, words):
    table = Table(galley(gun()), galleon(), rules={"hit_effects": {"least_damage": {"mast": 8}}})
    shoot(table, *HIT, (6, 1), *dice)
    assert told(table)[1].startswith(words)


@pytest.mark.parametrize(("flees", "words"), [(True, "flees"), (False, "fights on at half its bonuses")])
def test_a_swarm_that_breaks_early_is_not_said_to_have_lost_half(flees, words):
    rules = {"swarms": {"breaks_percent": 25}, "victory": {"swarm_flees": flees}}
    table = Table(beast(sr=10, swarm=4), beast(), rules=rules)
    table.vessels[0].sr = 30
    table.play(harm.check_if_out, table.vessels[0])
    assert told(table) == [f"Ann has broken, and {words}."]


def test_a_defense_check_gives_what_it_needs():
    table = Table(beast(breath(damage="2Lo cold")), galley(commander="good", **gift(defense=10)))
    shoot(table, (6, 3), (6, 4), (100, 36))
    assert "needs 36 and passes. 2d6 cold: 7 damage, cut to 4 by the check, leaving SR 96." in told(table)[0]


def test_mending_and_initiative():
    table = apart(galley(commander="good", **gift(initiative=3, mends=5)), galley())
    table.vessels[0].sr = 97
    play_round(table, CALM, (20, 10), (20, 12))
    assert told(table)[2:4] == [
        "Ann mends 3 SR, and has 100.",
        "Ann has initiative 10 −1 commander −3 abilities = 6. [d20: 10]",
    ]


def test_a_boarding_gives_its_odds_and_both_modifiers():
    table = Table(galley(stats={"crew": 60}, crew_life=25, experience="elite"), galley(commander="poor"))
    table.play(boarding.begin, *table.vessels)
    table.play(boarding.fight, table.field.boardings[0], rolls=[(10, 1), (100, 6), (100, 9)])
    assert told(table)[:4] == [
        "Ann has 60 crew of 25 life points each against Bea's 40 crew of 10 life points each: odds of 3:1. "
        "Her boarding modifier is +4, less the defenders' −2.",
        "Ann boards Bea at 3:1: 1 +6 modifier = 7, the defenders give in. "
        "The boarders lose 10%, and the defenders 20%. [d10: 1]",
        "Ann loses 6 crew. Her commander's risk is 6%: fallen. [d100: 6]",
        "Bea loses 8 crew. Her commander's risk is 8%: unharmed. [d100: 9]",
    ]
