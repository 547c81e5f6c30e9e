import pytest

import cardgen
from tests.support import monster, only_card, ship


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("hit_effects: {masted: {crew: 7-9}}", "a roll of 9 gives both crew and mast"),
        ("hit_effects: {die: 8}", "cannot roll"),
        ("weather: {rises_on: 1}", "a roll of 1 gives both"),
        ('melee: {odds: ["1:3", "1:2", "2:3", "1:1", "3:2", "2:1", "3:1"]}', "out of order"),
        ("melee: {results: {taken: {from: [1, 2]}}}", "2 totals under 'from', for 7 columns"),
        ("setup: {columns: 10}", "cannot start 12 hexes apart"),
        ("targets: {ship_feet: [120, 60]}", "out of order"),
    ],
)
def test_house_rules_that_cannot_be_played_together_are_refused(write, rules, words):
    write("cardgen.yaml", f"title: Mine\nrules:\n  {rules}")
    problem, *_ = cardgen.check(write("a.yaml", ship()))
    assert words in problem.message
    assert (problem.location.line, bool(problem.hint)) == (3, True)


@pytest.mark.parametrize(
    ("terms", "reach"),
    [({}, (0, 0)), ({"range": "2–5"}, (2, 5)), ({"area": True}, (0, 1)), ({"area": True, "range": "0-3"}, (0, 3))],
)
def test_an_attack_is_close_unless_it_has_a_range_or_an_area(write, terms, reach):
    (attack,) = only_card(write("a.yaml", monster(attacks=[{"name": "Spit", "damage": "2d6", **terms}]))).attacks
    assert (attack["range"]["min"], attack["range"]["max"]) == reach


@pytest.mark.parametrize("recharge", ["soon", "0", "5-9"])
def test_a_recharge_is_rounds_or_a_roll_of_a_d6(write, recharge):
    (problem,) = cardgen.check(
        write("a.yaml", monster(attacks=[{"name": "Spit", "damage": "2d6", "recharge": recharge}]))
    )
    assert "5-6" in problem.hint.replace("–", "-")
