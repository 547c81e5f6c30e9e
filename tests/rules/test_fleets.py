"""Fleets and scenarios as they are read."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cardgen
from cardgen.core import bundled
from cardgen.print.render.renderer import Renderer
from cardgen.print.revisions.records import Recorder
from cardgen.project.loading import load_deck
from cardgen.rules.battlefield import EDGES, Ground, formation
from cardgen.rules.livery import EMBLEMS
from cardgen.rules.registry import GAMES, bundled_game
from tests.support import as_yaml, fleet, scenario, ship


def model(path, name):
    return next(own.model for own in load_deck([Path(path)]).sound().definitions if own.name == name)


def names(found):
    return [vessel.card.name for vessel in found.vessels]


def test_each_vessel_has_one_name(write):
    units = [
        "Roc",
        {"card": "Petrel", "count": 2},
        {"card": "Petrel", "count": 2, "names": ["Petrel 2"]},
        {"card": "Tin Kettle", "names": ["Hammer", "Tongs"]},
    ]
    found = model(write("a.yaml", fleet(units=units)), "Red")
    assert names(found) == ["Roc", "Petrel 1", "Petrel 3", "Petrel 2", "Petrel 4", "Hammer", "Tongs"]
    wordings = Recorder(Renderer()).wordings([vessel.card for vessel in found.vessels])
    assert len({wording.code for wording in wordings}) == 7


def test_own_cards_come_first_and_only_cards_are_listed(run, write):
    write("ships/petrel.yaml", ship(name="Petrel", length=200))
    write("fleets/red.yaml", fleet(units=["Petrel", "Roc"]))
    assert next(member.card.stats["sr"] for member in model("fleets/red.yaml", "Red").members) == 200
    assert [card.name for card in cardgen.load()] == ["Petrel"]
    assert "Checked 1 card, 1 fleet: no problems" in run("check").stdout


def test_a_project_of_fleets_alone_is_checked_and_prints_the_bundled_deck(run, write):
    write("fleets/red.yaml", fleet(units=["Petral"]))
    assert "Did you mean 'Petrel'?" in run("check", code=1).stdout
    write("fleets/red.yaml", fleet(units=["Frigate"]))
    assert len(cardgen.load()) == len(cardgen.load(bundled.DEFINITIONS, game="calidar"))


def test_other_files_in_those_folders_are_left_alone(write):
    write("ships/heron.yaml", ship())
    write("scenarios/notes.yaml", "- buy dice\n")
    assert cardgen.check() == []


def test_crew_quality_changes_the_card_and_its_points(write):
    write(
        "ships/a.yaml", ship(expect={"sr": 120}, length=120) + "---\n" + ship(name="B", length=120, experience="elite")
    )
    write("ships/f.yaml", fleet(units=["Heron", {"card": "Heron", "experience": "elite"}]))
    plain, elite = (member.card for member in model("ships", "Red").members)
    assert (plain.model.quality.to_hit, elite.model.quality.to_hit) == (0, 20)
    assert elite.stats["points"] == cardgen.load("ships")[1].stats["points"] > plain.stats["points"]


@pytest.mark.parametrize(("limit", "fails"), [(300, False), (299, True)])
def test_check_holds_the_limit(run, write, limit, fails):
    write("cardgen.yaml", "edition: 2")  # in which the Star Phoenix is 100 points
    write("fleets/red.yaml", fleet(limit=limit, units=[{"card": "Star Phoenix", "count": 3}]))
    problems = json.loads(run("check", "--format", "json", code=int(fails)).stdout)
    assert [(own["claimed"], own["derived"], own["line"]) for own in problems] == [(299, 300, 4)] * fails


@pytest.mark.parametrize("game", GAMES)
def test_a_fleet_takes_the_game_of_its_cards(write, game):
    card = load_deck(bundled.DEFINITIONS, game=game).cards[-1]
    found = model(write("a.yaml", fleet(color="crimson", units=[{"card": card.name, "count": 2}])), "Red")
    assert (found.game, found.points is None) == (game, game != "calidar")
    assert {vessel.card.cover.color for vessel in found.vessels} == {"#dc143c"}


def test_mars_has_its_own_crew_qualities(write):
    found = model(write("a.yaml", fleet(units=[{"card": "Ochre Moth", "experience": "crack"}])), "Red")
    assert found.members[0].card.model.values["crew_quality"] == "crack"


def test_the_schema_offers_every_emblem():
    game = bundled_game("calidar")
    assert tuple(game.definition_rule("fleet", game.tables).fields["emblem"].choices) == EMBLEMS


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"units": ["3 Petrel"]}, "write {card: Petrel, count: 3}"),
        ({"units": ["Petrel", "Frigate"]}, "'Frigate' is for Arrrr, not Calidar"),
        ({"units": [{"card": "Roc", "experience": "elite"}]}, "a monster has no experience"),
        ({"units": [{"card": "Roc", "count": 1, "names": ["A", "B"]}]}, "2 names are given for 1 vessel"),
        ({"units": [{"card": "Roc", "names": ["Ada", "ada"]}]}, "two vessels are named 'ada'"),
        ({"units": [{"card": "Roc", "count": 30}] * 2}, "60 vessels, over the limit of 50"),
        ({"units": [{"card": "Roc", "count": 10**9}]}, "outside 1 to 50"),
        ({"units": []}, "units"),
        ({"units": ["Frigate"], "limit": 5}, "this game has no points"),
    ],
)
def test_a_faulty_fleet_is_explained(write, fields, words):
    (problem,) = cardgen.check(write("a.yaml", fleet(**fields)))
    assert words in str(problem)
    assert problem.location.line > 2


def test_a_fleet_cannot_have_a_cards_name(write):
    (problem,) = cardgen.check(write("a.yaml", ship(name="Red") + "---\n" + fleet()))
    assert "a card and a fleet are named 'Red'; the other is at a.yaml:2" in problem.message


def test_hexes_read_however_they_are_typed(write):
    text = (
        scenario() + "map: {terrain: [{type: Clouds, at: [0507, '508', 5.9, 05/10]}, {type: floating rock, at: 0101}]}"
    )
    terrain = model(write("a.yaml", text), "Clash").battlefield.terrain
    assert terrain == {(4, 6): "cloud", (4, 7): "cloud", (4, 8): "cloud", (4, 9): "cloud", (0, 0): "rock"}


def test_sides_form_up_on_opposite_edges_and_clear_of_rocks(write):
    terrain = [{"type": "rock", "at": ["0401"]}]
    deployment = [{"side": "roc", "edge": "north", "heading": 6}]
    text = scenario(map={"columns": 7, "rows": 9, "terrain": terrain}, deployment=deployment)
    petrel, roc = model(write("a.yaml", text), "Clash").battlefield.starts
    assert (petrel.cells, petrel.heading, roc.cells, roc.heading) == (((3, 8),), None, ((1, 0),), 3)


@given(st.integers(5, 60), st.integers(5, 60), st.integers(1, 90))
def test_opposed_formations_lie_on_the_map_and_never_meet(columns, rows, apart):
    for pair in (EDGES[:2], EDGES[2:]):
        cells = [cell for edge in pair for cell in formation(Ground(columns, rows, apart), edge)]
        assert len(cells) == len(set(cells))
        assert all(0 <= column < columns and 0 <= row < rows for column, row in cells)


def test_sides_are_told_apart(write):
    text = "---\n".join([fleet(color="navy", emblem="star"), scenario(sides=["Red", "Red", "Roc"])])
    sides = model(write("a.yaml", text), "Clash").sides
    assert [len({getattr(side, mark) for side in sides}) for mark in ("name", "color", "emblem")] == [3, 3, 3]
    assert (sides[0].color, sides[0].emblem) == ("#000080", "star")


def test_two_fleets_in_one_colour_are_warned_of(write):
    text = "---\n".join([fleet(color="navy"), fleet(name="Blue", color="navy"), scenario(sides=["Red", "Blue"])])
    (problem,) = cardgen.check(write("a.yaml", text))
    assert (problem.severity, problem.message) == ("warning", "'Red' and 'Blue' have the same colour")


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"sides": ["Petrel"]}, "sides"),
        ({"sides": ["Petrel", "Frigate"]}, "Keep to one game"),
        ({"map": {"columns": 61}}, "outside 5 to 60"),
        ({"map": {"columns": 9, "terrain": [{"type": "cloud", "at": ["1001"]}]}}, "hex 1001 is off the map"),
        ({"map": {"terrain": [{"type": "cloud", "at": ["E7"]}]}}, "not a hex's number"),
        ({"map": {"terrain": [{"type": own, "at": ["0202"]} for own in ("cloud", "rock")]}}, "both cloud and rock"),
        ({"deployment": [{"side": "Roc", "at": ["0202", "0203"]}]}, "1 vessel to place, but 2 hexes"),
        ({"deployment": [{"side": own, "at": ["0202"]} for own in ("Roc", "Petrel")]}, "already holds a vessel"),
        ({"deployment": [{"side": "Roc", "heading": 3}]}, "points at a corner"),
        ({"deployment": [{"side": "Rock"}]}, "Did you mean 'Roc'?"),
        ({"deployment": [{"side": "Roc"}] * 2}, "deployed twice"),
        ({"sides": ["Frigate", "Caravel"], "tiebreak": "points"}, "no points to break a tie"),
    ],
)
def test_a_faulty_scenario_is_explained(write, fields, words):
    (problem,) = cardgen.check(write("a.yaml", scenario(**fields)))
    assert (words in str(problem), problem.severity) == (True, "error"), problem


def test_a_side_too_large_for_its_edge_is_refused(write):
    text = (
        fleet(units=[{"card": "Roc", "count": 6}])
        + "---\n"
        + scenario(sides=["Red", "Roc"], map={"columns": 5, "rows": 5})
    )
    (problem,) = cardgen.check(write("a.yaml", text))
    assert "the west edge has room for 5 of the 6 vessels" in problem.message


def test_an_error_in_a_card_is_named_at_each_step(write):
    write("ships/heron.yaml", ship(length=2))
    write("fleets/red.yaml", fleet(units=["Heron"]))
    (problem,) = cardgen.check(write("scenarios/a.yaml", as_yaml(kind="scenario", name="A", sides=["Red", "Roc"])))
    assert problem.location.file == "scenarios/a.yaml"
    assert all(place in problem.message for place in ("fleets/red.yaml:3", "ships/heron.yaml:3"))
