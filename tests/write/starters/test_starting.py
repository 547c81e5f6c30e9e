import json
from pathlib import Path

import jsonschema
import pytest
import yaml
from PIL import Image

import cardgen
from cardgen.core import bundled
from cardgen.project.loading import load_deck
from cardgen.rules.registry import GAMES, bundled_game
from tests.support import only_card, ship


def test_init_writes_a_working_project_and_never_overwrites(run, write):
    run("init", "fleet")
    assert "Checked 2 cards" in run("check", "--strict", "fleet").stdout
    workflow = yaml.safe_load(Path("fleet/.github/workflows/cards.yml").read_text())
    assert {"run": "cardgen check --strict --format github ."} in workflow["jobs"]["check"]["steps"]
    Path("fleet/cardgen.yaml").unlink()
    write("fleet/ships/morning-star.yaml", "mine")
    assert "already exists" in run("init", "fleet", code=1).stderr
    assert (Path("fleet/ships/morning-star.yaml").read_text(), Path("fleet/cardgen.yaml").exists()) == ("mine", False)


@pytest.mark.parametrize(("game", "kind"), [(game, kind) for game in GAMES for kind in bundled_game(game).kinds])
def test_every_starter_is_valid_and_commented(run, game, kind):
    run("new", kind, "Heron", "--game", game, "-o", "a.yaml")
    (made,) = load_deck([Path("a.yaml")]).definitions
    assert (made.game, made.kind, cardgen.check("a.yaml")) == (game, kind, [])
    assert "# " in Path("a.yaml").read_text()


@pytest.mark.parametrize("kind", ["ship", "monster"])
def test_the_claims_suggested_by_a_starter_are_true(run, write, kind):
    run("new", kind, "Heron", "-o", "a.yaml")
    assert cardgen.check(write("a.yaml", Path("a.yaml").read_text().replace("# expect", "expect"))) == []


@pytest.mark.parametrize(
    ("name", "file"),
    [("No", "no"), ("1805", "1805"), ("Ship #3: \\1 ../Up", "ship-3-1-up"), ("Αργώ", "αργώ"), ("Con", "con-card")],
)
def test_new_keeps_any_name_and_never_overwrites(run, name, file):
    run("new", "ship", name)
    assert only_card(f"ships/{file}.yaml").name == name
    assert "already exists" in run("new", "ship", name, code=1).stderr


def test_new_like_a_bundled_ship(run):
    run("new", "ship", "Sun Heron", "--like", "star-phoenix")
    assert only_card("ships/sun-heron.yaml").stats["crew"] == 148
    assert "expect" not in Path("ships/sun-heron.yaml").read_text()
    assert "Did you mean 'Star Phoenix'?" in run("new", "ship", "X", "--like", "star fenix", code=1).stderr


def test_new_like_one_of_several_in_a_file(run, write):
    write(
        "ships/old/all.yaml",
        "---\n".join([ship(), ship(name="Egret", expect={"sr": 90}, length=90, art="a.png"), ship(name="Ibis")]),
    )
    Image.new("RGB", (3, 2)).save("ships/old/a.png")
    run("new", "ship", "Crane", "--like", "Egret")
    card = only_card("ships/crane.yaml")
    assert (card.name, card.stats["sr"], card.art.files[0].name) == ("Crane", 90, "a.png")


def test_the_editor_schema_accepts_every_bundled_file_and_rejects_slips(run):
    schema = json.loads(run("schema").stdout)
    jsonschema.Draft7Validator.check_schema(schema)
    validator = jsonschema.Draft7Validator(schema)
    for path in (path for folder in bundled.DEFINITIONS for path in folder.rglob("*.yaml")):
        validator.validate(yaml.safe_load(path.read_text()))
    for slip in ({"hull": "paper"}, {"lenght": 3}, {"length": None}, {"sails": {"masts": 99}}):
        assert not validator.is_valid(yaml.safe_load(ship(**slip)))


@pytest.mark.parametrize("game", GAMES)
def test_the_settings_schema_accepts_the_tables(run, game):
    validator = jsonschema.Draft7Validator(json.loads(run("schema", "--settings").stdout))
    assert validator.is_valid(yaml.safe_load(run("rules", "--game", game).stdout))
