"""Objectives and the tiebreak, against the rules in docs/guide/game-night.md."""

import json
from collections import Counter

import pytest

from cardgen.games.calidar.battle import movement
from cardgen.games.calidar.battle.field.hexes import hex_at
from cardgen.games.calidar.battle.field.victory import Verdict
from cardgen.games.calidar.battle.odds.batches import Arena
from cardgen.rules.battlefield import Battlefield, Named, Objective, edge_cells
from tests.games.calidar.battle.objective_referee import ObjectiveReferee
from tests.games.calidar.battle.support import Script, arena_of, beast, bite, galley, gun
from tests.support import fleet, pdf_text, scenario, ship

SMALL = {"setup": {"columns": 7, "rows": 5, "apart": 4}}
SHIPS = (galley(stats={"points": 100, "sr": 120}), galley(stats={"points": 30}))
MIDDLE = tuple((column, row) for column in (2, 3, 4) for row in (1, 2, 3))


def aim(side, kind, *indexes, need=None, edge=None):
    whose = side if kind in ("escape", "survive") else 1 - side
    named = tuple(Named(whose, index, "") for index in indexes)
    return Objective(side, kind, need or len(named), named, tuple(edge_cells(7, 5, edge)) if edge else (), edge)


def arena(designs, *objectives, rules=SMALL, last_round=8, on_points=True):
    plain = arena_of(*designs, rules=rules)
    ground = Battlefield(7, 5, rounds=last_round, is_won_on_points=on_points, objectives=objectives)
    return Arena(plain.models, plain.tables, battlefield=ground)


def staged(*objectives, **options):
    """Vessels 0 and 1 against 2 and 3. The first of each side has 100 points and SR 120, and the second 30 and 100."""
    return arena(SHIPS, *objectives, **options).new_battle(((0, 1), (0, 1)), Script([]))


@pytest.mark.parametrize(
    ("objectives", "fates", "verdict"),
    [
        ([aim(0, "destroy", 1)], {3: "surrendered"}, Verdict(0, "destroy", (0,))),
        ([aim(0, "capture", 1)], {3: "struck"}, Verdict(0, "capture", (0,))),
        ([aim(1, "capture", 0)], {0: "wrecked"}, Verdict(1, "points", (), (30, 130))),
        ([aim(0, "destroy", 1), aim(1, "escape", 0, 1)], {3: "escaped"}, Verdict(None, None, (), (130, 130))),
        ([aim(0, "destroy", 0, 1, need=1)], {2: "wrecked"}, Verdict(0, "destroy", (0,))),
        # Two at once go to the tiebreak.
        (
            [aim(0, "destroy", 1), aim(1, "destroy", 0)],
            {3: "wrecked", 0: "wrecked"},
            Verdict(1, "points", (0, 1), (30, 100)),
        ),
        ([aim(0, "survive", 1), aim(1, "survive", 1)], {2: "wrecked"}, Verdict(0, "points", (0, 1), (130, 30))),
        ([aim(0, "survive", 1)], {0: "wrecked"}, Verdict(0, "survive", (0,))),
        ([aim(0, "survive", 1), aim(1, "destroy", 0)], {0: "wrecked"}, Verdict(1, "destroy", (1,))),
        # The last vessel of a side escapes.
        ([aim(0, "escape", 0, 1)], {0: "wrecked", 1: "escaped"}, Verdict(1, "last_side")),
        ([aim(0, "escape", 1)], {0: "wrecked", 1: "escaped"}, Verdict(0, "escape", (0,))),
        ([aim(0, "escape", 0, 1), aim(0, "survive", 1)], {0: "wrecked", 1: "escaped"}, Verdict(0, "survive", (1,))),
        ([aim(0, "escape", 1)], {1: "wrecked", 2: "wrecked", 3: "wrecked"}, Verdict(0, "last_side")),
    ],
)
def test_who_wins(objectives, fates, verdict):
    field = staged(*objectives)
    for who, fate in fates.items():
        field.put_out(field.vessels[who], fate)
    assert field.verdict == verdict


@pytest.mark.parametrize(("fate", "captured"), [("surrendered", 1), ("wrecked", 0)])
def test_a_vessel_that_is_still_aboard_a_prize_is_captured_with_her(fate, captured):
    field = staged(aim(0, "capture", 1))
    field.vessels[2].take_aboard([field.vessels[3]])
    field.put_out(field.vessels[2], fate)
    assert field.goals[0].done == captured


def test_the_tiebreak_counts_each_vessels_share_of_sr_rounded_up():
    field = staged()
    field.vessels[0].sr, field.vessels[3].sr = 45, 1
    assert field.verdict == Verdict(1, "points", (), (38 + 30, 100 + 1))
    assert staged(on_points=False).verdict == Verdict()


def test_an_objective_that_can_no_longer_be_met_does_not_end_the_battle():
    field = staged(aim(0, "escape", 0, 1, edge="east"))
    (goal,) = field.goals
    assert (goal.is_open, goal.still_needed) == (True, 2)
    field.put_out(field.vessels[1], "wrecked")
    field.check_objectives()
    assert (goal.is_open, goal.remaining, field.is_decided) == (False, [field.vessels[0]], False)


def test_a_hold_starts_again_when_an_enemy_shares_the_hex():
    field = staged(Objective(0, "hold", 1, cells=((3, 2),), rounds=2))
    field.vessels[1].place = hex_at(3, 2)
    decided = []
    for enemy in ((4, 2), (3, 2), (4, 2), (4, 2)):
        field.vessels[2].place = hex_at(*enemy)
        field.count_holds()
        field.check_objectives()
        decided.append(field.is_decided)
    assert [event.rounds for event, _ in field.log] == [1, 0, 1, 2]
    assert (decided, field.verdict) == ([False, False, False, True], Verdict(0, "hold", (0,)))


@pytest.mark.parametrize(("who", "column", "is_grappled"), [(0, 6, False), (0, 5, False), (1, 6, False), (0, 6, True)])
def test_only_a_named_vessel_that_is_free_leaves_and_she_takes_her_load(monkeypatch, who, column, is_grappled):
    field = staged(aim(0, "escape", 0, edge="east"))
    vessel, passenger = field.vessels[who], field.vessels[1 - who]
    vessel.take_aboard([passenger])

    def fly(*_):
        vessel.place, vessel.grappled = hex_at(column, 2), field.vessels[2] if is_grappled else None

    monkeypatch.setattr(movement, "_fly", fly)
    movement.move(field, vessel, None)
    fate = "escaped" if (who, column, is_grappled) == (0, 6, False) else None
    assert (vessel.fate, passenger.fate, vessel.is_lost) == (fate, fate, False)


def test_quiet_rounds_end_only_a_battle_without_objectives():
    rules, doves = SMALL | {"victory": {"quiet_rounds": 2}}, [beast(mv=1)]
    lengths = [
        arena(doves, *own, rules=rules).fought_battle(((0,), (0,)), "", 0).round for own in ([], [aim(0, "survive", 0)])
    ]
    assert lengths == [2, 8]


def test_the_referee_agrees_with_every_way_of_winning():
    designs = (galley(gun(damage="2Hi")), galley(gun(), stats={"crew": 200}), beast(bite()), galley(stats={"crew": 10}))
    scenarios = [
        [aim(0, "escape", 0, 1, need=1, edge=edge) for edge in ("north", "east")] + [aim(1, "destroy", 0)],
        [aim(0, "capture", 1), aim(1, "survive", 0)],
        [Objective(side, "hold", 1, cells=MIDDLE, rounds=2) for side in (0, 1)],
        [aim(0, "destroy", 0), aim(1, "escape", 0, 1, edge="south")],
        [aim(0, "destroy", 0, 1, need=1)],
    ]
    ways = Counter()
    for objectives in scenarios:
        for last_round in (2, 8):
            own = arena(designs, *objectives, last_round=last_round)
            for number in range(12):
                ObjectiveReferee(field := own.fought_battle(((0, 1), (2, 3)), "aims", number)).judge()
                ways[field.verdict.way] += 1
    assert {"escape", "destroy", "capture", "survive", "hold", "points"} <= set(ways)


@pytest.fixture
def walkover(write):
    """A fort that cannot move holds her own hex, while her enemy starts on the edge that she may escape by."""

    def walkover(*objectives):
        terrain = [{"name": "Weed", "rule": "Ships stop.", "at": ["0303"]}, {"type": "cloud", "at": ["0404"]}]
        starts = [{"side": "Fort", "at": ["0101"]}, {"side": "Red", "at": ["3030"]}]
        ground = {"columns": 30, "rows": 30, "terrain": terrain}
        write("ships/fort.yaml", ship(name="Fort", anchored=True))
        write("fleets/red.yaml", fleet(units=[{"card": "Petrel", "names": ["Dart"]}]))
        write("scenarios/a.yaml", scenario(sides=["Fort", "Red"], deployment=starts, map=ground, objectives=objectives))

    return walkover


def test_simulate_tells_how_a_side_won_and_what_it_did_not_judge(run, walkover):
    walkover({"side": "Fort", "hold": ["0101"], "for": 2})
    report = json.loads(run("simulate", "Clash", "--battles", 3, "--format", "json").stdout)
    none = dict.fromkeys(["escape", "destroy", "capture", "survive", "hold", "last_side", "points"], 0)
    assert [side["won_by"] for side in report["sides"]] == [none | {"hold": 3}, none]
    assert report["not_judged"] == ["Weed: Ships stop."]
    printed = run("simulate", "Clash", "--battles", 3, "--log", "--replay", "r.pdf").stdout
    assert "Fort has held for 1 round." in printed
    assert "Fort has met its objective: to hold hex 0101 for 2 rounds in a row. Fort wins, after 2 rounds." in printed
    assert "Fort won 3 by holding its hexes." in printed
    for words in ("Side A must hold hex 0101 for 2 rounds in a row.", "Hex to be held", "Weed", "by holding its hexes"):
        assert words in pdf_text("r.pdf")


def test_the_log_and_the_replay_tell_an_escape(run, walkover, monkeypatch):
    monkeypatch.setattr(movement, "_fly", lambda *_: None)
    walkover({"side": "Red", "escape": ["Dart"], "edge": "east"})
    result = run("simulate", "Clash", "--log", "--replay", "r.pdf")
    assert "starts at 3030, on the edge by which she is to escape" in result.stderr
    assert "Dart leaves the map, and has escaped." in result.stdout
    assert "to escape by the east edge with Dart. Red wins, after 1 round." in result.stdout
    assert "crew, escaped." in pdf_text("r.pdf")
