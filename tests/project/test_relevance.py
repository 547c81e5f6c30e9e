"""A problem stops only what depends on it, and no file is passed over without a word."""

import json
from pathlib import Path

import pytest

import cardgen
from cardgen.web.replies import problems_view
from tests.support import fleet, pdf_text, scenario, ship

SMALL_MAP = ["--pixels", 20, "-o", "map.png"]


def names(result):
    return [card["name"] for card in json.loads(result.stdout)]


def test_a_fleet_over_its_limit_fails_check_and_nothing_else(run, write):
    write("ships/heron.yaml", ship())
    write("fleets/red.yaml", fleet(limit=5, units=["Heron"]))
    assert "fleets/red.yaml:4:8: error: Red is" in run("check", code=1).stdout
    assert [problem.severity for problem in cardgen.check()] == ["error"]
    assert [card.name for card in cardgen.load()] == ["Heron"]
    for call in ("build", "stats", "explain Heron", "simulate Red Roc --battles 2", "kit Red --only rosters"):
        assert "warning: Red is" in run(*call.split()).stderr


@pytest.mark.parametrize("text", [fleet(units=["Nobody"]), fleet() + "units: [\n", scenario(rounds="many")])
def test_an_error_in_a_battle_stops_no_card(run, write, text):
    write("ships/heron.yaml", ship())
    write("fleets/red.yaml", text)
    run("check", code=1)
    assert "fleets/red.yaml:" in run("build").stderr
    assert "Heron" in pdf_text("deck.pdf")
    assert "error:" in run("build", "fleets/red.yaml", code=1).stderr


@pytest.mark.parametrize(
    "text", [ship(name="Egret", hull="clippr"), ship(name="Egret", expect={"sr": 1}), ship(name="Egret") + "ram: [\n"]
)
def test_an_error_in_a_card_stops_only_what_uses_it(run, write, text):
    write("ships/heron.yaml", ship())
    write("ships/egret.yaml", text)
    write("fleets/all.yaml", fleet(units=["Heron"]) + "---\n" + fleet(name="Blue", units=["Egret"]))
    for call in ("build --only Heron", "stats --only Heron", "simulate Red Roc --battles 2"):
        assert "ships/egret.yaml:" in run(*call.split()).stderr
    for call in ("build", "build --only Egret", "simulate Blue Roc", "simulate Egret Roc", "stats --only Blue"):
        assert "error:" in run(*call.split(), code=1).stderr


def test_no_bundled_card_stands_in_for_a_broken_one(run, write):
    write("ships/mine.yaml", "My ship\n" + ship(name="Petrel"))
    assert "looks like a title" in run("simulate", "Petrel", "Roc", code=1).stderr


def test_an_error_in_the_settings_stops_everything(run, write):
    write("ships/heron.yaml", ship())
    write("cardgen.yaml", "rules: {wepons: {}}\n")
    assert "cardgen.yaml:1:9: error" in run("simulate", "Petrel", "Roc", code=1).stderr


def test_the_bundled_cards_claims_need_not_survive_a_house_rule(run, write):
    write("cardgen.yaml", "rules: {hulls: {clipper: {sr_factor: 1.5}}}\n")
    assert "error" not in run("stats", "--only", "Alorean Clipper").stderr
    run("check")


@pytest.mark.parametrize("call", [["check"], ["check", "ships", "monsters"], ["map", "Petrel", "Roc", *SMALL_MAP]])
def test_an_empty_folder_stops_nothing(run, write, call):
    Path("ships").mkdir()
    Path("monsters").mkdir()
    if "monsters" in call:
        write("monsters/heron.yaml", ship())
    assert "error" not in run(*call).output


@pytest.mark.parametrize("call", ["check ships moved", "check moved", "diff moved moved"])
def test_any_other_empty_folder_that_is_named_is_an_error(run, write, call):
    write("ships/heron.yaml", ship())
    Path("moved").mkdir()
    assert "moved: error: no definitions here" in run(*call.split(), code=1).output


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ("ships/egret.txt", "ships/egret.txt: warning: this looks like a definition, but is not read"),
        ("ships/egret", "Rename it egret.yaml."),
        ("Monsters/egret.yaml", "Monsters: warning: this folder is not read, since its name has capitals"),
        ("Ships/egret.yaml", "Move its files to ships."),
    ],
)
def test_a_definition_under_the_wrong_name_is_pointed_out(run, write, file, cause):
    write("ships/heron.yaml", ship())
    write("ships/notes.txt", "Ideas for ships.")
    write(file, ship(name="Egret"))
    output = run("check").stdout
    assert (cause in output, "Found 0 errors and 1 warning." in output) == (True, True)


@pytest.mark.parametrize("above", ["My first ship\n", "# Notes\nMy first ship\n\n", "THE HERON\n=========\n"])
def test_a_title_above_a_definition_is_named(write, above):
    (problem,) = cardgen.check(write("a.yaml", above + ship()))
    assert (problem.location.line, "looks like a title" in problem.message) == (1 + above.startswith("#"), True)


@pytest.mark.parametrize("given", [["fleets/red.yaml"], ["fleets"], ["--only", "Red"]])
def test_a_fleet_stands_for_its_vessels(run, write, given):
    write("ships/heron.yaml", ship())
    write("fleets/red.yaml", fleet(units=[{"card": "Heron", "names": ["Hammer"]}, {"card": "Petrel", "count": 2}]))
    assert names(run("stats", *given, "--format", "json")) == ["Hammer", "Petrel 1", "Petrel 2"]


@pytest.mark.parametrize("call", ["build -o a.pdf", "sheet -o a.pdf", "tokens -o a.pdf"])
def test_a_fleets_file_prints_its_vessels(run, write, call):
    write("red.yaml", fleet(units=[{"card": "Petrel", "names": ["Hammer", "Tongs"]}]))
    run(*call.split(), "red.yaml")
    assert [name for name in ("Hammer", "Tongs") if name not in pdf_text("a.pdf")] == []


def test_a_fleets_file_exports_its_vessels(run, write):
    write("red.yaml", fleet(units=[{"card": "Petrel", "names": ["Hammer", "Tongs"]}]))
    run("export", "png", "red.yaml")
    assert sorted(path.name for path in Path("png").glob("*front.png")) == ["hammer-front.png", "tongs-front.png"]
    run("export", "tts", "red.yaml")
    (deck,) = json.loads(Path("tts/deck.json").read_text())["ObjectStates"]
    assert [card["Nickname"] for card in deck["ContainedObjects"]] == ["Hammer", "Tongs"]
    assert "warning" not in run("export", "csv", "red.yaml").stderr
    assert names(run("stats", "cards.csv", "--format", "json")) == ["Petrel"]


def test_a_whole_project_prints_its_cards_and_not_its_fleets_too(run, write):
    write("ships/heron.yaml", ship())
    write("fleets/red.yaml", fleet())
    write("scenarios/clash.yaml", scenario(sides=["Red", "Roc"]))
    for paths in ([], ["."], ["ships", "fleets", "scenarios"]):
        assert names(run("stats", *paths, "--format", "json")) == ["Heron"]
    assert names(run("stats", "ships", "scenarios/clash.yaml", "--format", "json")) == ["Heron", "Petrel", "Roc"]


def test_the_preview_gives_a_fleet_no_advice_on_claims(write):
    (view,) = problems_view(cardgen.check(write("red.yaml", fleet(limit=5))))
    assert ("raise the limit" in view.hint, view.advice) == (True, "")


def test_a_fleet_does_not_pick_between_two_cards_of_one_name(run, write):
    write("ships/a.yaml", ship())
    write("ships/b.yaml", ship(length=150))
    assert (
        "two cards are named 'Heron'" in run("stats", write("fleets/red.yaml", fleet(units=["Heron"])), code=1).stderr
    )
