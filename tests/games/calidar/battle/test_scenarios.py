"""Scenarios in battle. Each rule is held against the logs of real battles, by geometry of the test's own."""

import json
import math
from fractions import Fraction
from functools import cache
from pathlib import Path

import pytest

from cardgen.core import bundled
from cardgen.games.calidar.battle.field import events as told
from cardgen.games.calidar.battle.field.hexes import column_and_row, hex_at, label
from cardgen.games.calidar.battle.field.terrain import TerrainHexes
from cardgen.games.calidar.battle.odds.engagement import Engagement
from cardgen.project.loading import load_deck
from cardgen.project.lookup import Lookup
from tests.support import fleet, read_pdf, scenario, ship

ROCKS = ["0504", "0606", "0703", "0507"]
CLOUDS, STORMS = ["0405", "0505", "0605", "0406"], ["0205", "0305", "0705", "0805", "0706", "0804"]
FORT = ship(
    name="Fort",
    anchored=True,
    weapons=[{"type": "ballista", "at": "midship", "side": "both"}, {"type": "light catapult", "at": "fore"}],
    carries=[{"card": "Firefly", "count": 3}],
)


@pytest.fixture(scope="module")
def fought():
    """The battles that have been fought, for each scenario, in the order of their seeds."""
    return {}


@pytest.fixture
def battles(write, fought):
    def battles(count=25, **fields):
        terrain = [{"type": kind, "at": at} for kind, at in (("rock", ROCKS), ("cloud", CLOUDS), ("storm", STORMS))]
        usual = {"sides": ["Red", "Blue"], "map": {"columns": 9, "rows": 9, "terrain": terrain}}
        usual["deployment"] = [{"side": "Red", "at": ["0205", "0102"], "heading": 4}]
        definitions = [
            FORT,
            fleet(units=["Fort", "Star Phoenix"]),
            fleet(name="Blue", units=["Vagabond", "Red Dragon"]),
        ]
        write("cardgen.yaml", "edition: 2")
        path = write("a.yaml", "---\n".join([*definitions, scenario(**usual | fields)]))
        engagement = Engagement.named(Lookup(load_deck([path]).sound(), ["Clash"]), ["Clash"])
        earlier = fought.setdefault(path.read_text(), [])
        earlier += map(engagement.first_battle, range(len(earlier), count))
        return earlier[:count]

    return battles


def followed(field):
    """Each event, with its rolls, the round, and the hex of every vessel on the map."""
    places, number = {}, 0
    for event, rolls in field.log:
        match event:
            case told.SetUp(_, states):
                places = {who: label(state.place) for who, state in enumerate(states) if not state.is_aboard}
            case told.RoundBegan():
                number = event.number
            case told.Moved() | told.Carried():
                places[event.who] = label(event.path[-1])
            case told.Launched():
                places[event.who] = label(event.place)
            case told.Out(who, _):
                places.pop(who, None)
        yield event, rolls, number, dict(places)


def point(number):
    column, row = int(number[:2]), int(number[2:])
    return complex(column * math.sqrt(3) / 2, row + (1 - column % 2) / 2)


@cache
def passes_through(start, end, rock):
    """Some point of the line is nearer to the rock's centre than to that of any hex around it."""
    around = [complex(math.sin(turn * math.pi / 3), math.cos(turn * math.pi / 3)) for turn in range(6)]
    first, way = point(start) - point(rock), point(end) - point(start)
    steps = (first + way * step / 400 for step in range(401))
    return any(all(abs(at) < abs(at - other) - 1e-6 for other in around) for at in steps if abs(at) < 1)


def test_the_set_up_is_the_scenarios(battles):
    for field in battles(5, wind={"from": 3, "strength": "strong"}):
        start = field.log[0][0]
        assert (start.wind.source, start.wind.strength) == (3, "strong")
        assert [(label(start.vessels[who].place), start.vessels[who].heading) for who in (0, 4)] == [
            ("0205", 2),
            ("0102", 2),
        ]


def test_nobody_enters_a_rock_or_leaves_the_map_and_a_fort_stays_put(battles):
    moves = [event for field in battles() for event, _ in field.log if isinstance(event, told.Moved | told.Carried)]
    entered = {place for move in moves for place in move.path}
    assert len(entered) > 50
    assert not {label(place) for place in entered} & set(ROCKS)
    assert all(0 <= own < 9 for place in entered for own in column_and_row(place))
    assert 0 not in {move.who for move in moves}


def test_rocks_block_the_lines_that_pass_through_them():
    hexes = [f"{column:02}{row:02}" for column in range(1, 9) for row in range(1, 9)]
    sky, blocked = TerrainHexes({(3, 3): "rock"}), 0
    for start in ("0101", "0401", "0305", "0804"):
        for end in set(hexes) - {"0404"}:
            expected = passes_through(start, end, "0404")
            assert sky.is_blocked(*(hex_at(int(own[:2]) - 1, int(own[2:]) - 1) for own in (start, end))) == expected
            blocked += expected
    assert blocked > 30


def test_shots_mind_rocks_and_clouds(battles):
    lobbed = clouded = 0
    for field in battles():
        for shot, _, _, places in followed(field):
            if isinstance(shot, told.Shot) and shot.station is not None and shot.who in places:
                start, end, attacker = places[shot.who], places[shot.target], field.vessels[shot.who]
                if any(passes_through(start, end, rock) for rock in ROCKS):
                    assert attacker.armament.stations[shot.station].parabolic
                    lobbed += 1
                if not attacker.ship or attacker.crew == attacker.ship.stats.crew:  # so no losses spoilt her aim
                    is_clouded = start != end and bool({start, end} & {*CLOUDS, *STORMS})
                    usual = attacker.ship.quality.to_hit if attacker.ship else 0
                    assert shot.modifier == usual - 20 * is_clouded
                    clouded += is_clouded
    assert lobbed
    assert clouded


def test_lightning_strikes_whoever_begins_a_round_in_a_storm(battles):
    strikes = 0
    for field in battles():
        waiting = set()
        for event, rolls, _, places in followed(field):
            if isinstance(event, told.RoundBegan):
                waiting = {who for who, place in places.items() if place in STORMS}
            elif isinstance(event, told.Lightning):
                waiting.remove(event.who)
                (_, shown), *dice = rolls
                assert event.damage == (sum(own for _, own in dice) if shown <= 2 else None)
                assert [sides for sides, _ in dice] == [10, 10] * (shown <= 2)
                strikes += bool(dice)
            elif isinstance(event, told.Initiative):
                assert not waiting & set(places)
    assert strikes


def test_a_carrier_launches_two_a_round_and_they_act_from_the_next(battles):
    for field in battles(8):
        launched = {}
        for event, _, number, places in followed(field):
            if isinstance(event, told.Launched):
                launched[event.who] = number
                assert places[event.who] == "0205"
            elif isinstance(event, told.Moved | told.Shot) and event.who in (1, 2, 3):
                assert number > launched[event.who]
            if isinstance(event, told.Shot) and event.target in (1, 2, 3):
                assert event.target in launched
        assert launched == {1: 1, 2: 1, 3: 2}


def test_those_still_aboard_share_her_fate(run, write):
    frail = ship(name="Ark", carries=[{"card": "Harpy", "count": 20}], override={"sr": {"value": 1, "why": "Frail"}})
    write("ships/ark.yaml", frail)
    assert "Harpy 20 is lost with the ship that carries it." in run("simulate", "Ark", "9 Roc", "--log").stdout


def test_when_the_rounds_run_out_the_most_points_left_win(battles):
    on_points = 0
    for field, drawn in zip(battles(rounds=4), battles(rounds=4, tiebreak="draw"), strict=True):
        assert field.round <= 4
        if not field.is_decided:
            worth = [own.model.stats.points for own in field.vessels]
            worth[0] -= sum(worth[1:4])
            out = [event.who for event, _ in field.log if isinstance(event, told.Out)]
            left = [
                0 if who in out else math.ceil(Fraction(worth[who] * state.sr, field.vessels[who].model.stats.sr))
                for who, state in enumerate(field.log[-2][0].vessels)
            ]
            red, blue = sum(left[:5]), sum(left[5:])
            assert (field.winner, drawn.winner) == (None if red == blue else int(blue > red), None)
            on_points += red != blue
    assert on_points


def test_simulate_takes_fleets_and_says_what_it_cannot_judge(run, write):
    write("fleets/red.yaml", fleet(units=[{"card": "Petrel", "names": ["Dart"], "count": 2}]))
    write("scenarios/a.yaml", scenario(sides=["Red", "Roc"], briefing="Flee north.", conditions=["No ramming."]))
    result = run("simulate", "clash", "--battles", 5, "--format", "json")
    report = json.loads(result.stdout)
    assert [side["name"] for side in report["sides"]] == ["Red", "Roc"]
    assert report["not_judged"] == ["No ramming.", "any aim in the briefing: 'Flee north.'"]
    assert report["edition"] == 3
    assert "Not judged" in run("simulate", "scenarios/a.yaml", "--battles", 2).stdout
    log = run("simulate", "Red", "Petrel", "--log").stdout
    assert all(f"{name} at" in log.partition("\n")[0] for name in ("Dart", "Petrel of Red", "Petrel 1"))


def test_a_replay_shows_those_that_are_launched(run):
    run("simulate", "The Last Light", "--replay", "r.pdf")
    assert "A1 launches A2 at 0406" in read_pdf("r.pdf")[0].text


@pytest.mark.parametrize(
    ("names", "code", "words"),
    [
        (["Roc"], 2, "name its enemy too"),
        (["The Last Lite"], 1, "Did you mean 'The Last Light'?"),
        (["Three"], 1, "has 3 sides"),
        (["Sea"], 1, "Only Calidar battles"),
    ],
)
def test_what_cannot_be_simulated_is_refused(run, write, names, code, words):
    three, sea = scenario(name="Three", sides=["Roc"] * 3), scenario(name="Sea", sides=["Frigate", "Caravel"])
    write("scenarios/a.yaml", f"{three}---\n{sea}")
    assert words in run("simulate", *names, code=code).stderr


@pytest.mark.parametrize("file", sorted(bundled.BATTLES[1].iterdir()), ids=lambda file: file.stem)
def test_each_bundled_scenario_is_fair(run, file):
    """It takes 300 battles to know a share within 6 points, and so to tell it from 40% or 60%."""
    run("check", "--strict", file)
    run("simulate", Path(file), "--battles", 300, "--jobs", 1, "--fair", "40-60")
