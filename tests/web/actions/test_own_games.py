"""A project's own games and kinds, in the editor."""

from pathlib import Path

import pytest

from tests.support import only_card
from tests.web.client import figures, files_in
from tests.web.own_games import GAME, GAME_FILE, SETTINGS

pytestmark = pytest.mark.usefixtures("own_games")
GULL, HERON, SQUALL = "ships/gull.yaml", "ships/heron.yaml", "sky-events/squall.yaml"


def fields(editor, file):
    return {field["name"]: field for part in editor.ask("open", file=file)["sections"] for field in part["fields"]}


def card(editor, file, *edits):
    return editor.ask("check", **editor.request(file, *edits))["card"]


def working(editor, file):
    return {line["name"]: line for line in card(editor, file)["working"]}


def test_the_overview_has_own_games_and_kinds(editor):
    project = editor.ask("project")
    kinds = {game["name"]: game["kinds"] for game in project["games"]}
    assert (kinds["pirates"], "sky-event" in kinds["calidar"]) == (["ship", "fleet", "scenario"], True)
    assert [(entry["name"], entry["hasErrors"]) for entry in project["entries"]] == [
        ("Gull", False),
        ("Heron", False),
        ("Squall", False),
    ]


def test_a_form_is_made_from_the_fields_alone(editor):
    form = fields(editor, GULL)
    assert {name: (form[name]["label"], form[name]["control"]) for name in list(form)[2:13]} == {
        "hull": ("Hull (tons)", "choice"),
        "drive": ("Jump drive", "choice"),
        "ram": ("Ram", "text"),
        "sight": ("Sight", "text"),
        "share": ("Share", "text"),
        "flag": ("Flag", "color"),
        "story": ("Story", "prose"),
        "sides": ("Sides", "number"),  # though a scenario's sides are fleets
        "parts": ("Parts", "chosen"),
        "turrets": ("Turrets", "list"),
        "watches": ("Watches", "list"),
    }
    assert (form["hull"]["help"], [own["value"] for own in form["hull"]["choices"]]) == ("Its size.", ["100", "200"])
    assert [own["name"] for own in form["parts"]["fields"]] == ["cabin", "drones"]
    assert editor.ask("open", file=GULL)["values"]["parts"] == {"cabin": "3"}
    assert [own["label"] for own in form["override"]["fields"]][:2] == ["Asking price", "Jump"]


def test_every_type_of_field_is_saved(editor):
    given = {"hull": "100", "ram": "2d6+1", "sight": "2-8", "share": "1/3", "flag": "#102030", "story": "One\nTwo"}
    editor.save(
        GULL,
        *(("set", [name], value) for name, value in given.items()),
        ("set", ["parts", "cabin"], "2"),
        ("insert", ["turrets", 0, "guns", 2], {"type": "cannon", "count": "2"}),
        ("insert", ["watches", 0], []),
        ("insert", ["watches", 0, 0], "Ann"),
    )
    assert "hull: 100\nparts: {Cabin: 2}\n" in Path(GULL).read_text()
    assert editor.ask("open", file=GULL)["values"].items() >= (given | {"watches": [["Ann"]]}).items()
    assert only_card(GULL).stats["price"] == 2 + (2 * 0.5 + 3 + 2 * 3) + 5


def test_stats_of_any_type_can_be_claimed_and_overridden(editor):
    claims = {"price": "17", "broadside": "2d6+1", "motto": "Hull 200", "roomy": "true"}
    assert editor.save(GULL, *(("set", ["expect", name], value) for name, value in claims.items()))["notes"] == []
    (note,) = editor.notes(GULL, ("set", ["override", "motto"], {"value": "Onward", "why": "Her own."}))
    assert (note["key"], note["mends"][0]["edit"]["value"]) == (["expect", "motto"], "Onward")


@pytest.mark.parametrize("name", ["cabins", "too many cabins"])
def test_a_check_is_waived_with_a_click(editor, write, name):
    write(GAME_FILE, GAME.replace("name: cabins", f"name: {name}"))
    request = editor.request(GULL, ("set", ["parts", "cabin"], "5"))
    (note,) = editor.ask("check", **request)["notes"]
    assert "give a reason under “Waived checks”" in note["hint"]
    request["edits"].append(note["mends"][0]["edit"])
    assert editor.ask("save", **request)["saved"]
    assert only_card(GULL).waived == ("Against the rules: She has too many cabins. By design.",)


def test_what_is_added_to_a_ship_has_a_section_and_shows_its_working(editor):
    (own,) = (part for part in editor.ask("open", file=HERON)["sections"] if part.get("isOwn"))
    assert [field["label"] for field in own["fields"]] == ["Cargo (tons)"]
    upkeep = working(editor, HERON)["upkeep"]
    assert (upkeep["figure"], upkeep["sentences"]) == (
        "244",
        ["length * 2 + ceil(cargo / 10) = 120 * 2 + ceil(35 / 10)"],
    )
    lines = working(editor, GULL)
    assert (lines["price"]["title"], lines["price"]["figure"]) == ("Asking price", "17 MCr")
    assert lines["turrets.price"]["title"] == "Turrets: price"
    assert lines["turrets.price"]["sentences"][0].endswith(" 4")


@pytest.mark.parametrize(("game", "kind"), [("pirates", "ship"), ("calidar", "sky-event"), ("pirates", "fleet")])
def test_a_new_one_is_made_in_its_kinds_folder(editor, run, game, kind):
    assert editor.ask("create", game=game, kind=kind, name="Tern")["file"] == f"{kind}s/tern.yaml"
    run("check")


def test_an_own_kind_is_renamed_deleted_restored_and_printed(editor, write):
    write("sky-events/gale.yaml", "name: Gale\nlike: Squall\n")
    editor.save(SQUALL, ("set", ["name"], "Gust"))
    assert "like: Gust" in Path("sky-events/gale.yaml").read_text()
    before = files_in()
    deleted = editor.ask("delete", file=SQUALL, name="Gust")
    assert [(own["name"], own["kind"]) for own in editor.ask("trash")] == [("Gust", "sky-event")]
    editor.ask("restore", id=deleted["id"])
    assert files_in() == before
    assert editor.printed("deck")[0].startswith("4 cards")


def test_a_fleet_is_costed_in_its_games_unit_with_its_other_cards(editor, write):
    write(GAME_FILE, GAME + "  officer: {cost: pay, fields: {pay: {type: number, unit: MCr}}}\n")
    write("officers/ann.yaml", "game: pirates\nkind: officer\nname: Ann\npay: 0.25\n")
    write("fleets/flock.yaml", "game: pirates\nkind: fleet\nname: Flock\nlimit: 20.5\nunits: [Gull, Ann]\n")
    check = editor.ask("check", **editor.request("fleets/flock.yaml"))
    assert figures(check) == {"vessel": "1", "other card": "1", "MCr": "17.25", "limit": "20.5", "to spend": "3.25"}
    assert [(own["name"], own["cost"]) for own in check["fleet"]["vessels"]] == [
        ("Gull", "17 MCr"),
        ("Ann", "0.25 MCr"),
    ]
    listed = {own["name"]: (own.get("cost"), own.get("isVessel", True)) for own in editor.ask("project")["entries"]}
    assert (listed["Flock"], listed["Ann"]) == (("17.25 MCr", True), ("0.25 MCr", False))
    write("scenarios/raid.yaml", "game: pirates\nkind: scenario\nname: Raid\nsides: [Flock, Gull]\n")
    sides = editor.ask("check", **editor.request("scenarios/raid.yaml"))["battle"]["sides"]
    assert [side["brief"] for side in sides] == ["17.25 MCr", "17 MCr"]


def test_house_rules_change_own_tables_and_leave_kinds_and_tables_alone(editor):
    tables = {table["name"]: table for table in editor.ask("tables", game="pirates")["tables"]}
    assert (tables["hulls"]["help"], tables["tax"]["default"]) == ("What each size of hull costs.", "5")
    assert "wages" in [table["name"] for table in editor.ask("tables", game="calidar")["tables"]]
    changes = {("hulls", "200", "price"): "=hull / 20", ("guns", "cannon", "price"): "3/2", ("tax",): "0.25"}
    editor.save("cardgen.yaml", *(("set", ["rules", "pirates", *key], value) for key, value in changes.items()))
    editor.save("cardgen.yaml", ("set", ["rules", "wages", "green"], "2"))
    assert Path("cardgen.yaml").read_text().startswith(SETTINGS)
    assert only_card(GULL).stats["price"] == 10 + (1 + 1.5) + 0.25
    assert [own["name"] for own in editor.ask("effects")["cards"]] == ["Gull"]
    (note,) = editor.notes("cardgen.yaml", ("set", ["rules", "pirates", "hulls", "200", "price"], "=hul"))
    assert note["key"] == ["rules", "pirates", "hulls", "200", "price"]


def test_a_house_rule_may_choose_from_a_table(editor, write):
    write(GAME_FILE, GAME.replace("tax: 5", "tax: 5\n  usual: laser") + "house_rules: {usual: {choices: guns}}\n")
    (usual,) = (table for table in editor.ask("tables", game="pirates")["tables"] if table["name"] == "usual")
    assert [own["value"] for own in usual["choices"]] == ["laser", "cannon"]


def test_forms_and_cards_follow_a_game_and_its_templates(editor, write):
    version, key = editor.ask("status")["version"], card(editor, GULL)["key"]
    write(GAME_FILE, GAME.replace("tax: 5", "tax: 6").replace("ram: dice", "prow: dice"))
    assert editor.ask("status")["version"] != version
    assert ("prow" in fields(editor, GULL), working(editor, GULL)["price"]["figure"]) == (True, "18 MCr")
    assert card(editor, GULL)["key"] != key
    version = editor.ask("status")["version"]
    write("games/pirates/ship.html", '{% extends "plain/card.html" %}')
    assert editor.ask("status")["version"] != version


@pytest.mark.parametrize(
    ("file", "text", "place"),
    [
        (GAME_FILE, GAME.replace("jumps[drive]", "jumps[driv]"), f"{GAME_FILE}:32"),
        ("cardgen.yaml", SETTINGS.replace("length", "lenth"), "cardgen.yaml:7"),
    ],
)
def test_an_error_in_the_rules_is_shown_with_its_place(editor, write, file, text, place):
    write(file, text)
    (listed,), (refused,) = editor.ask("project")["problems"], editor.ask("open", status=422, file=GULL)
    (note,) = editor.notes("cardgen.yaml")
    assert [words[: len(place)] for words in (listed["place"], refused["place"], note["message"])] == [place] * 3
    assert note["mends"] == []


def test_an_editor_section_arranges_the_form(editor, write):
    words = "{kinds: {ship: {sections: {Look: [flag]}, pictures: hull}}, labels: {ram: Prow}, limits: {sides: tax},"
    write(GAME_FILE, f"{GAME}editor: {words} working: {{price: {{sentences: {{tax: '{{n}} {{n.__class__}}'}}}}}}}}\n")
    (look,) = (part for part in editor.ask("open", file=GULL)["sections"] if part["title"] == "Look")
    assert [field["name"] for field in look["fields"]][:2] == ["flag", "art"]
    form = fields(editor, GULL)
    assert form["ram"]["label"] == "Prow"
    assert editor.http.get(f"/faces/{form['hull']['choices'][0]['key']}/small/0.jpg").status_code == 200
    assert working(editor, GULL)["price"]["sentences"][0].endswith("5 {n.__class__}")


@pytest.mark.parametrize(
    ("section", "words"),
    [
        ("[a]", "must be a group"),
        ("{controls: {hull: art}}", "controls"),
        ("{steps: {hull: many}}", "many"),
        ("{kinds: {shp: {pictures: hull}}}", "no kind 'shp'"),
        ("{kinds: {ship: {sections: {A: [hul]}}}}", "no field 'hul'"),
        ("{kinds: {ship: {pictures: ram}}}", "no field with choices 'ram'"),
        ("{kinds: {ship: {not_blank: [hull]}}}", "no optional field 'hull'"),
        ("{kinds: {ship: {not_blank: [game]}}}", "no optional field 'game'"),
        ("{kinds: {ship: {up_front: {mates: [rank]}}}}", "no list of groups 'mates'"),
        ("{kinds: {ship: {up_front: {hull: [a]}}}}", "no list of groups 'hull'"),
        ("{kinds: {ship: {plan: {list: turrets, name: name, places: arcs}}}}", "turrets named 'arcs'"),
    ],
)
def test_a_mistake_in_an_editor_section_is_listed_and_the_form_still_opens(editor, write, section, words):
    added = "  pirates: {ship: {fields: {mates: {type: list, fields: {rank: string}}}}}\n"
    write("cardgen.yaml", SETTINGS.replace("tables:", f"{added}tables:"))
    write(GAME_FILE, f"{GAME}editor: {section}\n")
    (problem,) = editor.ask("project")["problems"]
    assert problem["place"].startswith(f"{GAME_FILE}:{GAME.count(chr(10)) + 1}:")
    assert words in problem["message"]
    assert fields(editor, GULL)["hull"]["control"] == "choice"
