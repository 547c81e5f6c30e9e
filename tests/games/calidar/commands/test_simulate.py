import json
import re

import pytest

from cardgen.rules.odds import interval
from tests.support import monster, pdf_text, ship

DUEL = ("Star Phoenix", "Red Dragon")
ARMED = [{"type": "ballista", "at": "midship", "side": "both"}]


@pytest.fixture
def odds(run):
    return lambda *arguments: json.loads(run("simulate", *arguments, "--format", "json").stdout)


def test_every_battle_is_a_win_or_a_draw(odds):
    found = odds(*DUEL, "--battles", 60, "--seed", 7)
    assert (found["battles"], found["seed"], found["edition"]) == (60, 7, 3)
    assert [side["name"] for side in found["sides"]] == list(DUEL)
    assert sum(side["wins"] for side in found["sides"]) + found["draws"] == 60
    assert 1 <= found["rounds"]["p10"] <= found["rounds"]["median"] <= found["rounds"]["p90"] <= 60
    assert {"altitude", "Star Phoenix: Ethereal sails"} <= set(found["not_modelled"])
    assert not any("Fireproof" in line for line in found["not_modelled"])


def test_the_table_gives_margins_and_says_what_it_is(run):
    printed = run("simulate", *DUEL, "--battles", 20).stdout
    assert len(re.findall(r"\d% ± \d", printed)) == 3
    assert "not playtested" in printed


def test_the_margin_is_wilsons():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_a_seed_gives_one_result_with_any_number_of_workers(odds):
    alone, together = (odds(*DUEL, "--battles", 220, "--jobs", jobs) for jobs in (1, 2))
    assert alone == together
    assert odds(*DUEL, "--log", "--seed", 1)["log"] != odds(*DUEL, "--log", "--seed", 2)["log"]


@pytest.mark.parametrize("side", ["2 Petrel + Roc", "2x petrel+ROC", "Petrel × 2 + 1 Roc"])
def test_a_side_may_be_a_fleet_and_its_points_add_up(odds, side):
    petrel, roc = (own["points"] for own in odds("Petrel", "Roc", "--battles", 1)["sides"])
    first, _ = odds(side, "Wyvern", "--battles", 1)["sides"]
    assert (first["name"], first["points"]) == ("2 × Petrel + Roc", 2 * petrel + roc)


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        (["Star Pheonix", "Roc"], 1, "Star Phoenix"),
        (["Frigate", "Roc"], 1, "battles can be simulated"),
        (["51 Petrel", "Roc"], 1, "1 to 50"),
        (["0 Petrel", "Roc"], 1, "1 to 50"),
        (["ships/a.yaml", "Roc"], 1, "cannot read this file"),
        ([*DUEL, "--battles", 10**9], 2, "1000000"),
        ([*DUEL, "--battles", 0], 2, "--battles"),
        (["50 Petrel", "50 Roc", "--battles", 10**6], 2, "--battles 100000 or fewer"),
        ([*DUEL, "--fair", "60-40"], 2, "lower first"),
        ([*DUEL, "--replay", "ships/a.yaml"], 2, ".pdf"),
    ],
)
def test_a_wrong_match_is_refused(run, arguments, code, words):
    assert words in run("simulate", *arguments, code=code).stderr


def test_fair_fails_only_a_lopsided_match(run):
    assert "Not fair" in run("simulate", "Vault Bat", "Star Phoenix", "--battles", 20, "--fair", "40-60", code=1).stderr
    assert not run("simulate", "Petrel", "Petrel", "--battles", 60, "--fair", "25-75").stderr


def test_a_battle_that_cannot_end_is_a_draw(run, write, odds):
    write("a.yaml", monster(flight="none", source={"system": "5e", "life_points": 91, "ac": 12}))
    assert odds("Shrike", "Shrike", "--battles", 5)["draws"] == 5
    assert "no battle" in run("simulate", "Shrike", "Shrike", "--battles", 5, "--fair", "0-100", code=1).stderr


def test_your_own_card_comes_before_a_bundled_one(run, write):
    write("elsewhere/a.yaml", ship(name="Roc", weapons=ARMED, override={"points": {"value": 777, "why": "Test"}}))
    result = run("simulate", "Roc", "Petrel", "--in", "elsewhere", "--battles", 2)
    assert re.search(r"Roc +777", result.stdout)
    assert result.stderr == ""


def test_battles_follow_house_rules(write, odds):
    write("short.yaml", "rules: {victory: {rounds: 1}, setup: {columns: 41, apart: 38}}")
    found = odds("Roc", "Roc", "--rules", "short.yaml", "--battles", 10)
    assert (found["draws"], found["rounds"]["p90"]) == (10, 1)


def test_the_log_shows_the_rolls_behind_each_shot(odds):
    found = odds("Star Phoenix", "Vagabond", "--log")
    shots = [line for line in found["log"] if " attacks " in line]
    assert len(shots) > 5
    for line in shots:
        told, rolled = re.search(r": (\d+)(?: [+−]\d+)? against .*\[d100: (\d+)", line).groups()
        assert told == rolled
        if damage := re.search(r"a hit for (\d+) damage.*; d\d+: ([\d ]+)\]", line):
            assert int(damage[1]) >= sum(map(int, damage[2].split()))
    winner = max(found["sides"], key=lambda side: side["wins"])["name"]
    assert found["log"][-1] == f"{winner} wins, after {found['rounds']['median']} rounds."


def test_the_replay_is_of_the_battle_in_the_log(run):
    rounds = re.search(r"after (\d+) rounds", run("simulate", *DUEL, "--log", "--replay", "fight.pdf").stdout)[1]
    assert f"after {rounds} rounds" in pdf_text("fight.pdf")
