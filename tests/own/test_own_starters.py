"""`new`, `init`, `rules` and `schema` with own games and kinds."""

import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

import cardgen
from cardgen.core import bundled
from cardgen.project.loading import load_deck
from cardgen.project.settings import Projects
from cardgen.rules.registry import GAMES
from tests.support import only_card, pdf_text


def test_a_new_game_works_as_it_is(run):
    assert "cardgen new ship NAME --game sky-pirates" in run("new", "game", "Sky Pirates").stdout
    assert run("check", "--strict").output == "Checked 0 cards, 1 game, 1 example: no problems.\n"
    assert "has no vessel yet" in run("new", "fleet", "Red", "--game", "sky-pirates", code=1).stderr
    assert "for Sky Pirates" in run("new", "ship", "Tern", "--game", "Sky Pirates").stdout
    assert only_card("ships").stats == {"structure": 16, "speed": 4, "points": 41}
    run("new", "fleet", "Red", "--game", "sky-pirates", "--points", 130)
    assert load_deck([Path("fleets")]).definitions[0].model.points == 3 * 41
    run("new", "scenario", "Clash", "--game", "sky-pirates")
    run("check", "--strict")
    run("build", "--jobs", 1)
    assert "Armored frigate" in pdf_text("deck.pdf")


@pytest.mark.parametrize("model", GAMES[1:])
def test_a_copy_of_a_bundled_game_gives_the_same_figures_and_owns_up(run, model):
    run("new", "game", "mine", "--like", model)
    run("new", "ship", "Copy", "--game", "mine")
    run("new", "ship", "Model", "--game", model)
    run("check", "--strict", ".")
    copy, original = cardgen.load()
    assert (copy.game, copy.stats, copy.weapons) == ("mine", original.stats, original.weapons)
    assert not re.search(r"# (published|inferred)", run("rules", "--game", "mine").stdout)
    for template in (bundled.TEMPLATES / model).rglob("*.html"):
        assert f"{model}/" not in Path("games/mine", template.relative_to(bundled.TEMPLATES / model)).read_text()
    run("sheet", "--game", "mine", "--jobs", 1)
    assert " Mine, a homebrew version of" in pdf_text("sheets.pdf")


def test_a_copy_of_an_own_game_has_its_templates_and_not_its_cards(pirates, run, write):
    write("games/pirates/ship.html", '{% include "pirates/parts.html" %} 1 for all pirates/2')
    write("games/pirates/starter-ship.yaml", "game: pirates\nname: X\nhull: 100  # or 200\n")
    write("games/pirates/ships/own.yaml", "{game: pirates, name: Own, hull: 100}")
    run("new", "game", "corsairs", "--like", "pirates")
    assert sorted(path.name for path in Path("games/corsairs").iterdir()) == [
        "game.yaml",
        "ship.html",
        "starter-ship.yaml",
    ]
    assert Path("games/corsairs/ship.html").read_text() == '{% include "corsairs/parts.html" %} 1 for all pirates/2'
    run("new", "ship", "Tern", "--game", "corsairs")
    assert Path("ships/tern.yaml").read_text() == "game: corsairs\nname: Tern\nhull: 100  # or 200\n"


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        (["game", "x", "--like", "calidar"], 1, "under kinds in cardgen.yaml"),
        (["game", "x", "--like", "chess"], 2, "Choose from: calidar"),
        (["game", "pirates"], 1, "already exists"),
        (["game", "arrrr"], 1, "cardgen already uses 'arrrr'"),
        (["game", "../.."], 2, "use letters or digits"),
        (["game", "x", "-o", "a.yaml"], 2, "takes no option but --like"),
        (["oficer", "x"], 2, "Did you mean 'officer'?"),
        (["officer", "x", "--game", "arrrr"], 2, "arrrr has no officers"),
        (["officer", "x" * 81], 1, "name"),
        (["fleet", "x", "--game", "pirates", "--points", 1.5], 1, "as little as 1.5 MCr: Gull is 2.1"),
    ],
)
def test_what_is_refused_writes_nothing(pirates, run, arguments, code, words):
    before = sorted(Path().rglob("*"))
    assert words in run("new", *arguments, code=code).stderr
    assert sorted(Path().rglob("*")) == before


def test_a_starter_is_made_from_the_fields(run, write):
    write(
        "cardgen.yaml",
        """
        tables: {schools: {fire: 1, ice: 2}}
        kinds:
          spell:
            fields:
              level: {type: integer, min: 1, max: 9, required: true, help: Its circle.}
              school: {choices: schools, required: true}
              damage: {type: dice, required: true}
              reach: {type: range, required: true}
              share: {type: fraction, required: true}
              tint: {type: color, required: true}
              span: {type: length, required: true}
              code: {type: string, maxlength: 3, required: true}
              parts: {type: list, required: true, fields: {name: {type: string, required: true}, grams: number}}
              known: {type: dict, choices: schools, required: true}
              ritual: {type: boolean, default: false}
              notes: text
            checks: [{require: level >= 5}]
        """,
    )
    assert run("new", "spell", "Bolt").output == f"Wrote {Path('spells/bolt.yaml')}, for Calidar\n"
    text = Path("spells/bolt.yaml").read_text()
    assert re.search(r"^level: 5 +# Its circle\. From 1 to 9\.$", text, re.MULTILINE)
    assert ("Choose from: fire, ice." in text, "\nritual: false" in text, "\n# notes:" in text) == (True, True, True)
    run("check", "--strict")


def test_a_bundled_starter_gains_required_fields_and_is_written_whatever_the_checks_say(run, write):
    write("cardgen.yaml", "kinds: {ship: {fields: {cargo: {type: integer, min: 7, required: true}}}}")
    run("new", "ship", "Tern")
    assert only_card("ships/tern.yaml").own_fields == {"cargo": 7}
    write("cardgen.yaml", "kinds: {ship: {checks: [{require: length < 9, says: She is too long.}]}}")
    assert "warning: She is too long." in run("new", "ship", "Egret").stderr
    assert Path("ships/egret.yaml").exists()


def test_a_fleet_is_mustered_from_vessels_to_a_fractional_limit(pirates, run):
    run("new", "fleet", "Red", "--game", "pirates", "--points", 12.229)
    assert "limit: 12.229    # MCr" in Path("fleets/red.yaml").read_text()
    fleet = load_deck([Path("fleets")]).sound().definitions[0].model
    assert ([member.card.name for member in fleet.members], fleet.extras) == (["Skua", "Gull", "Gull"], ())


def test_the_own_stat_of_a_new_project_works_once_it_is_uncommented(run):
    run("init")
    head, mark, sample = Path("cardgen.yaml").read_text().partition("# kinds:")
    Path("cardgen.yaml").write_text(head + re.sub("(?m)^# ", "", mark + sample))
    stats = only_card("ships").stats
    assert stats["upkeep"] == 2 * stats["crew"]


TABLES = """
title: Tables
tables:
  grid: {columns: [100, 2.5, a b], rows: {1: [1/2, 5%, -], 1.5: [0.0000001, -3, 1 1/2], -1: [=1 + 1, 2.0, 1e3]}}
  bands: {up to 100: 10, 101-200: 2d6+1, over 200: 2-6}
  texts: {code: "007", word: "no", comma: "a, b: c # d", big: "1,000", switch: yes, none: none}
  cells: {one: {tons: "=max(size, 2)", tags: [a, "1", 2]}, two: {tons: 4, tags: b}, empty: {}}
  single: 3
kinds: {ship: {fields: {size: integer}}}
"""


@pytest.mark.parametrize("game", ["tables", "calidar"])
def test_listed_tables_can_be_pasted_back_unchanged(run, write, game):
    write("games/tables/game.yaml", TABLES)
    own = write("cardgen.yaml", TABLES.split("\n", 2)[2].partition("kinds:")[0]).read_text()
    before, listing = Projects().of(Path()).tables(game), run("rules", "--game", game).stdout
    assert 'code: "007"' in listing
    write("cardgen.yaml", own + listing)
    pasted = run("rules", "--game", game)
    assert (pasted.stdout, pasted.stderr) == (listing, "")
    assert Projects().of(Path()).tables(game).entries == before.entries


def test_schemas_know_own_fields_kinds_and_games(pirates, additions, run):
    definitions, settings = (json.loads(run("schema", *flag).stdout) for flag in ([], ["--settings"]))
    for file in ("ships/a.yaml", "ships/heron.yaml", "events/squall.yaml", "officers/bosun.yaml"):
        for document in yaml.safe_load_all(Path(file).read_text()):
            jsonschema.validate(document, definitions)
    jsonschema.validate(yaml.safe_load(additions.read_text()) | {"rules": {"wages": {"sailor": 3}}}, settings)
    jsonschema.validate({"kinds": {"pirates": {"ship": {"stats": {"a": "hull"}}}}}, settings)
    for wrong, schema in (
        ({"game": "pirates", "name": "X", "hull": 150}, definitions),
        ({"kind": "event", "name": "X"}, definitions),
        ({"kinds": {"ship": {"fields": {"cargo": {"tpye": "integer"}}}}}, settings),
    ):
        with pytest.raises(jsonschema.ValidationError):
            jsonschema.validate(wrong, schema)


def test_the_schema_of_a_game_takes_every_bundled_one(run):
    validator = jsonschema.Draft7Validator(json.loads(run("schema", "--game-file").stdout))
    for file in [*bundled.PACKAGE.glob("games/*/game.yaml"), bundled.PACKAGE / "write/starters/starter-game.yaml"]:
        assert [error.message for error in validator.iter_errors(yaml.safe_load(file.read_text()))] == []
    assert not validator.is_valid({"title": "X", "kinds": {"ship": {"stat": {}}}})
