"""A vessel that starts a battle damaged, and her points."""

import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from cardgen.games.calidar.battle.field.victory import points_left
from cardgen.games.calidar.battle.odds.batches import Arena
from cardgen.games.calidar.battle.odds.sides import fighting_tables
from cardgen.games.calidar.rules import points
from cardgen.project.loading import load_deck
from tests.games.calidar.battle.support import DUEL, beast, bite, galleon, galley, gun
from tests.support import as_yaml, fleet


@pytest.fixture
def start(write):
    """Her card and her first state in a battle against her undamaged twin, and that twin's."""

    def start(design, damage, rules=None):
        write("cardgen.yaml", as_yaml(edition=2, rules=rules))
        write("ships/a.yaml", as_yaml(name="A", **design))
        write("fleets/red.yaml", fleet(units=[{"card": "A", "damage": damage}, "A"]))
        deck = load_deck([Path()]).sound()
        cards = [own.card for own in next(own.model for own in deck.definitions if own.kind == "fleet").everyone]
        start.tables = fighting_tables(deck.project)
        return cards[0], *Arena([card.model for card in cards], start.tables).new_battle(DUEL, lambda _: 1).vessels

    return start


def test_she_starts_with_her_losses_and_keeps_her_thresholds(start):
    design = galleon(gun(), gun(at="aft"), gun(at="aft"), commander="excellent")
    damage = {"sr": 45, "crew": 20, "masts": {"port": 2}, "weapons": ["aft gun"], "commander": "fallen"}
    card, her, whole = start(design, damage)
    assert (her.sr, her.crew, her.masts, her.counts, whole.counts) == (55, 20, [3, 1, 3], [1, 1], [1, 2])
    # Half her crew is the second stage of losses (4.3).
    assert (her.to_hit, her.losses.initiative, her.commander, whole.commander) == (-20, 4, 0, 2)
    assert (card.stats["sr"], her.ship.thresholds) == (100, whole.ship.thresholds)


def test_half_her_masts_halve_her_speed(start):
    _, her, whole = start(galleon(gun()), {"masts": 5})
    assert her.can_steer
    assert her.speeds("moderate") == [mv // 2 for mv in whole.speeds("moderate")]


def test_one_row_of_masts_silences_her(start):
    card, her, whole = start(galleon(gun(), magic=True), {"masts": {"port": 3, "starboard": 3}})
    assert (her.is_silenced, her.can_shoot, card.condition.unfit) == (True, False, "")
    assert her.worth < whole.worth


def test_a_lost_ram_cannot_strike(start):
    _, her, whole = start(galley(gun(), {"type": "ram", "at": "fore"}), {"weapons": ["ram"]})
    assert (her.armament.ram, whole.armament.ram.name) == (None, "ram")


@pytest.mark.parametrize("flees", [True, False])
def test_a_swarm_past_its_bar_is_left_out_or_starts_broken(start, flees):
    design = beast(bite(), swarm=10, stats={"sr": 100})
    card, it, _ = start(design, {"sr": 60}, {"victory": {"swarm_flees": flees}})
    assert (card.condition.is_absent, it.is_broken, it.sr) == (flees, True, 40)


def test_overridden_points_fall_as_her_worth_does(start):
    card, her, whole = start(galley(gun(), stats={"points": 1000}), {"sr": 40})
    profile, rules = whole.model.profile, start.tables.points
    share = points.worth(replace(profile, sr=60), rules) / points.worth(profile, rules)
    assert card.cost.number == her.worth == round(1000 * share) < 1000
    assert (card.stats["points"], card.condition.whole_cost.number) == (1000, 1000)
    # Her old damage is not counted against her a second time.
    assert points_left(her) == her.worth


@pytest.mark.parametrize("damage", [{"sr": 20}, {"crew": 20}, {"masts": 5}, {"masts": {"port": 3}}, {"weapons": 1}])
def test_each_kind_of_loss_lowers_her_points(start, damage):
    assert 0 < start(galleon(gun(), stats={"points": 1000}), damage)[0].cost.number < 1000


def test_losing_a_poor_commander_does_not_raise_her_points(start):
    assert start(galley(gun(), commander="mediocre", stats={"points": 1000}), {"commander": 1})[0].cost.number == 1000


def test_her_boats_keep_their_points(start, write):
    write("ships/b.yaml", as_yaml(name="B", **beast(bite(), stats={"points": 900})))
    write("ships/a.yaml", as_yaml(name="A", **galley(gun(), carries=["B"], stats={"points": 1000})))
    write("fleets/red.yaml", fleet(units=[{"card": "A", "damage": {"sr": 60}}]))
    assert 900 < next(own.model for own in load_deck([Path()]).sound().definitions if own.kind == "fleet").points < 1000


def test_simulate_stats_and_the_limit_all_use_her_lower_points(start, run, write):
    now = start(galley(gun(), stats={"points": 1000}), {"sr": 95})[0].cost.number
    write(
        "fleets/red.yaml",
        fleet(limit=now, units=[{"card": "A", "damage": {"sr": 95}}, {"card": "Roc", "wrecked": True}]),
    )
    run("check", "--strict")
    (row,) = json.loads(run("stats", "fleets/red.yaml", "--format", "json").stdout)
    assert (row["stats"]["points"], row["stats"]["sr"], row["damage"]) == (now, 100, {"sr": 95})
    red, twin = json.loads(run("simulate", "Red", "A", "--battles", 30, "--jobs", 1, "--format", "json").stdout)[
        "sides"
    ]
    assert (red["points"], red["damage"], red["left_out"]) == (now, {"A": {"sr": 95}}, ["Roc"])
    assert twin["wins"] > red["wins"]
