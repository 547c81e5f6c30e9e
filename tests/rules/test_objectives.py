"""Reading a scenario's objectives, labels and own terrain."""

import pytest

from cardgen.project.loading import load_deck
from cardgen.project.lookup import Lookup
from cardgen.rules.battlefield import OwnTerrain
from cardgen.rules.objective_words import task_of
from tests.support import fleet, scenario, ship

RED = ["Fort", {"card": "Tin Kettle", "names": ["Hammer", "Tongs"]}, {"card": "Petrel", "count": 2}]
ROCKS = {"columns": 12, "rows": 9, "terrain": [{"type": "rock", "at": ["0605"]}]}


@pytest.fixture
def written(write):
    def written(units=RED, **fields):
        write("ships/fort.yaml", ship(name="Fort", anchored=True, carries=["Griffon"]))
        write("fleets/a.yaml", f"{fleet(units=units)}---\n{fleet(name='Blue', units=['Roc', 'Vagabond', 'Griffon'])}")
        return write("scenarios/a.yaml", scenario(**{"sides": ["Red", "Blue"], "rounds": 6, "map": ROCKS} | fields))

    return written


def read(path):
    return Lookup(load_deck([path]).sound(), ["Clash"]).scenario("Clash")


@pytest.mark.parametrize(
    ("objective", "indexes", "words"),
    [
        (
            {"escape": ["hammer", "Tongs"], "edge": "right", "need": 1},
            [2, 3],
            "escape by the east edge with Hammer or Tongs",
        ),
        ({"survive": "Petrel"}, [4, 5], "keep Petrel 1 and Petrel 2 safe until the battle ends"),
        (
            {"survive": ["Tin Kettle", "Petrel 2"], "need": 2},
            [2, 3, 5],
            "keep any 2 of Hammer, Tongs and Petrel 2 safe",
        ),
        ({"destroy": ["Blue"]}, [0, 1, 2], "destroy Roc, Vagabond and Griffon of Blue"),
        ({"capture": ["Vagabond"]}, [1], "capture Vagabond"),
        ({"hold": ["707", "1.2"], "for": 3}, [], "hold hex 0707 and hex 0102 for 3 rounds in a row"),
    ],
)
def test_an_objective_names_vessels_as_people_would(written, objective, indexes, words):
    (found,) = read(written(objectives=[{"side": "red"} | objective])).battlefield.objectives
    assert [own.index for own in found.vessels] == indexes
    assert task_of(found).startswith(words)


@pytest.mark.parametrize("given", [["Take the fort.", "Or flee, fast."], "Take the fort."])
def test_objectives_in_words_are_conditions(written, given):
    found = read(written(objectives=given))
    assert (list(found.conditions), found.battlefield.objectives) == ([given] if given[0] == "T" else given, ())


def test_objectives_work_in_a_game_that_is_data(write):
    aims = [{"side": "Frigate", "capture": ["Caravel"]}]
    (found,) = read(write("a.yaml", scenario(sides=["Frigate", "Caravel"], objectives=aims))).battlefield.objectives
    assert task_of(found) == "capture Caravel"


def test_a_wreck_is_left_out_of_an_objective_with_a_warning(run, written):
    units = [{"card": "Petrel", "names": ["Dart"], "wrecked": True}, {"card": "Petrel", "names": ["Dash"]}]
    aims = [{"side": "Blue", "destroy": ["Dart", "Dash"]}, {"side": "Red", "survive": ["Dart"]}]
    (found,) = read(written(units, objectives=aims)).battlefield.objectives
    assert ([(own.index, own.name) for own in found.vessels], found.need) == ([(0, "Dash")], 1)
    said = run("check").output
    assert "'Dart' cannot take part" in said
    assert "so this objective is left out" in said


def aim(**fields):
    return {"objectives": [{"side": "Red"} | fields]}


def ground(*terrain, **fields):
    return {"map": {"terrain": [{"at": [f"01{row:02}"]} | own for row, own in enumerate(terrain, 1)], **fields}}


@pytest.mark.parametrize(
    ("fields", "cause", "fix"),
    [
        (aim(side="Redd", hold="0101"), "no side is named 'Redd'", "Did you mean 'Red'?"),
        (aim(side=None, hold="0101"), "has no 'side'", "Red, Blue"),
        (aim(hold="0101") | {"sides": ["Red", "Red"]}, "more than one side is named 'Red'", "Red (star)"),
        (aim(), "does not say what its side must do", "escape, destroy"),
        (aim(hold="0101", destroy="Roc"), "both destroy and hold", "of its own"),
        (aim(text="Win.", destroy="Roc"), "in words can have no other field", "conditions"),
        (aim(survive="Hamer"), "no vessel is named 'Hamer'", "Did you mean 'Hammer'?"),
        (aim(survive="Roc"), "'Roc' is not on the side of 'Red'", "its own side's vessels"),
        (aim(destroy="Tongs"), "'Tongs' is on the side of 'Red'", "the enemy's vessels"),
        (aim(survive=["Tin Kettle", "Tongs"]), "'Tongs' is named twice", "Keep one"),
        (aim(survive="Tin Kettle", need=3), "need is 3, but this objective names 2 vessels", "Lower it"),
        (aim(survive="Tongs") | {"rounds": None}, "has no 'rounds'", "rounds: 12"),
        (aim(escape="Tongs"), "has no 'edge'", "west, east"),
        (aim(escape="Fort", edge="east"), "'Fort' is anchored", "other vessels"),
        (aim(capture="Roc"), "'Roc' is a monster", "other vessels"),
        (aim(destroy="Roc", edge="east"), "'edge' goes with escape", "Remove it"),
        (aim(hold="1301"), "hex 1301 is off the map", "0101 to 1209"),
        (aim(hold="0605"), "hex 0605 is rock", "beside it"),
        (aim(hold=["0101", "1/1"]), "hex 0101 is named twice", "Keep one"),
        (aim(hold="0101", **{"for": 7}), "held for 7 rounds in a battle of 6", "Lower it"),
        (ground({}), "has no 'type' or 'name'", "cloud, storm or rock"),
        (ground({"type": "weed"}), "the type 'weed'", "has a name, in place of a type"),
        (ground({"name": "Clouds"}), "has terrain called cloud already", "type: cloud"),
        (
            ground({"name": "A", "pattern": "dots"}, {"name": "B", "pattern": "dots"}),
            "'A' is drawn with dots",
            "another",
        ),
        (ground({"name": "A", "rule": "Stop."}, {"name": "a", "rule": "Go."}), "'A' has two rules", "as one"),
        (ground(*({"name": name} for name in "ABCDEFGHI")), "only 8 kinds", "labels"),
        (ground(labels=[{"at": "0101", "text": "A"}] * 2), "hex 0101 has two labels", "move one"),
        (ground(labels=[{"at": "9901", "text": "A"}]), "hex 9901 is off the map", "0101 to"),
    ],
)
def test_a_slip_is_one_located_error_with_its_fix(written, fields, cause, fix):
    path = written(**fields)
    (error,) = [own for own in load_deck([path]).problems if own.severity == "error"]
    assert cause in error.message
    assert fix in error.hint
    assert path.read_text().splitlines()[error.location.line - 1].startswith(("objectives", "map"))


def test_each_own_terrain_has_one_pattern_of_its_own(written):
    patches = ground({"name": "Weed"}, {"name": "Ice", "pattern": "stripes"}, {"name": "weed", "rule": "Stop."})
    found = read(written(**patches)).battlefield
    weed, ice = OwnTerrain("Weed", "dots"), OwnTerrain("Ice", "stripes")
    assert (found.terrain, found.terrain_rules) == ({(0, 0): weed, (0, 1): ice, (0, 2): weed}, {weed: "Stop."})
