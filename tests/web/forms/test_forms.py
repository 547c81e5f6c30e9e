"""Forms follow the schemas, and problems appear at their fields."""

import pytest
from msgspec import to_builtins

import cardgen
from cardgen.read.schema.rule import Rule
from cardgen.rules.registry import GAMES, bundled_game
from cardgen.web.forms.editor_section import editor_section
from cardgen.web.forms.fields import definition_form
from cardgen.web.forms.layout import layout
from tests.support import monster, only_card, ship
from tests.web.client import figures, files_in

FILE = "ships/heron.yaml"
KINDS = [(game, kind) for game in GAMES for kind in bundled_game(game).kinds]


def fields_of(game, kind):
    rule = bundled_game(game).definition_rule(kind, bundled_game(game).tables)
    sections = to_builtins(
        definition_form(rule, kind, layout(bundled_game(game), kind), bundled_game(game).tables.values)
    )
    return rule, {field["name"]: field for part in sections for field in part["fields"]}


@pytest.mark.parametrize(("game", "kind"), KINDS)
def test_every_field_has_a_place_and_the_layout_names_no_other(game, kind):
    rule, fields = fields_of(game, kind)
    assert set(rule.fields) - set(fields) <= {"format", "game", "kind", "art_fit", "art_focus", "art_zoom"}
    own = layout(bundled_game(game), kind).kinds[kind]
    assert {name for names in own.sections.values() for name in names} <= set(fields)
    for name, shown in own.up_front.items():
        assert set(shown) <= set(rule.fields[name].item.fields)


def test_a_kind_with_no_layout_gets_an_open_form_in_its_schemas_words():
    rounds = {"type": "integer", "min": 1, "max": 9, "meta": {"label": "rounds it lasts", "help": "At full force."}}
    own = {
        "name": {"type": "string"},
        "rounds": rounds,
        "wind_shift": {"type": "boolean"},
        "copies": {"type": "integer"},
    }
    sections = definition_form(Rule({"type": "dict", "schema": own}), "event", layout(), {})
    shown = [(part.title, part.folded, [field.label for field in part.fields]) for part in sections]
    assert shown == [
        ("", False, ["Name"]),
        ("Event", False, ["Rounds it lasts", "Wind shift"]),
        ("Look", False, ["Copies"]),
    ]
    assert (sections[1].fields[0].help, sections[1].fields[0].control) == ("At full force.", "number")


def test_help_choices_and_ranges_are_the_schemas():
    rule, fields = fields_of("calidar", "ship")
    length = rule.fields["length"]
    assert (fields["length"]["help"], fields["length"]["min"]) == (length.meta["help"], length.cerberus["min"])
    assert [choice["value"] for choice in fields["hull"]["choices"]] == list(
        bundled_game("calidar").tables.values["hulls"]
    )


@pytest.mark.parametrize(("game", "kind"), KINDS)
def test_a_blank_one_passes_check(editor, run, game, kind):
    made = editor.ask("create", game=game, kind=kind, name="No: #1's <b>")
    opened = editor.ask("open", **made)
    assert (opened["game"], opened["kind"], opened["values"]["name"]) == (game, kind, "No: #1's <b>")
    assert "Say here" not in str(opened["values"])
    run("check", "--strict", made["file"])


@pytest.mark.parametrize(("game", "kind"), [pair for pair in KINDS if pair[1] in ("ship", "monster")])
def test_each_card_is_drawn_with_its_plan_and_its_choices(editor, game, kind):
    made = editor.ask("create", game=game, kind=kind, name="Heron")
    card = editor.ask("check", **editor.request(made["file"]))["card"]
    sections = editor.ask("open", **made)["sections"]
    choices = [own for part in sections for field in part["fields"] for own in field.get("choices", ()) if "key" in own]
    assert bool(card["plan"]) == (kind == "ship")
    for drawn in filter(None, (card, card["plan"], *choices[-1:])):
        assert editor.http.get(f"/faces/{drawn['key']}/small/0.jpg").data.startswith(b"\xff\xd8")


def test_a_copy_of_a_bundled_card_has_its_figures_and_none_of_its_claims(editor):
    file = editor.ask("create", game="calidar", kind="ship", name="Ember", bundled="Star Phoenix")["file"]
    assert only_card(file).stats["crew"] == 148
    assert figures(editor.save(file, ("set", ["length"], "150")))["SR"] == "150"


def test_a_copy_keeps_its_comments_and_finds_its_picture(editor, write):
    write("ships/old/heron.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"/>')
    write("ships/old/heron.yaml", ship(art="heron.svg", expect={"sr": 120}) + "# my note\n")
    file = editor.ask("create", game="calidar", kind="ship", name="Egret", own={"file": "ships/old/heron.yaml"})["file"]
    assert only_card(file).art.files[0].name == "heron.svg"
    assert b"# my note" in files_in()[file]
    assert b"expect" not in files_in()[file]


def test_names_and_files_that_are_taken_are_left_alone(editor, write):
    write("ships/egret.yaml", ship())
    assert "named 'Heron' already" in editor.refusal("create", game="calidar", kind="monster", name="HERON")
    assert editor.ask("create", game="calidar", kind="ship", name="Egret")["file"] == "ships/egret-2.yaml"
    (note,) = editor.notes("ships/egret-2.yaml", ("set", ["name"], "heron"))
    assert (note["key"], note["message"]) == (["name"], "Name is taken by your ship 'Heron'.")


def test_a_new_card_does_not_hide_those_that_lie_loose(editor, write):
    write("heron.yaml", ship())
    editor.ask("create", game="calidar", kind="monster", name="Shrike")
    assert [card.name for card in cardgen.load()] == ["Heron", "Shrike"]


@pytest.mark.parametrize(
    ("edit", "key", "message"),
    [
        (("set", ["length"], "long"), ["length"], "Length: 'long' is not a length."),
        (("remove", ["length"]), ["length"], "Length is needed."),
        (("remove", ["sails", "masts"]), ["sails", "masts"], "Masts in a set is needed."),
        (("insert", ["weapons", 0], {"type": "ram"}), ["weapons", 0, "at"], "Where is needed."),
        (("set", ["abilities"], [{"name": "A"}, {"text": "B"}]), ["abilities", 1, "name"], "Name is needed."),
        (("set", ["sails", "stabilizers"], "10"), ["sails", "stabilizers"], "10 stabilizers are more than"),
        (("set", ["like"], "Nothing"), ["like"], "No card is named 'Nothing'."),
    ],
)
def test_a_problem_appears_at_its_field(editor, write, edit, key, message):
    write(FILE, ship())
    (note,) = editor.notes(FILE, edit)
    assert note["key"] == key
    assert note["message"].startswith(message)


def test_text_from_a_word_processor_is_taken_or_explained(editor, write):
    path = write(FILE, ship())
    editor.save(FILE, ("set", ["abilities"], [{"name": "Swift", "text": "One\vTwo"}]))
    assert only_card(path).abilities[0].text == "One\nTwo"
    assert "U+0002" in editor.refusal("check", **editor.request(FILE, ("set", ["subtitle"], "sky\x02ship")))


def test_advice_shows_no_yaml(editor, write):
    write(FILE, ship())
    (note,) = editor.notes(FILE, ("remove", ["sails"]))
    assert note["message"] == "Heron has no drive."
    assert not set(note["hint"]) & set("{:")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (ship(sails={"masts": 3, "crew_per_mast": 2}), "Crew per mast is 2, outside 3 to 20 (rule 5.1)."),
        (ship(length=10), "or change “Feet per mast” in “Limits”, on House rules."),
        (ship(weapons=[{"type": "ram", "at": "aft"}]), "Set “Where” to fore."),
        (ship(expect={"sr": 90}), "SR is claimed to be 90, but the rules give 120."),
        (ship(sr=90), "Claim it under “Claims”, or replace it under “Overrides”."),
        (monster(swarm=200), "or turn on “Flock” for a crowd"),
        (monster(source={"life_points": 9, "ac": 12, "fly": 80}), "Choose its game."),
        (monster(source={"system": "osr", "life_points": 9, "ac": 5, "fly": 80}), "set “Armor class” to 1"),
    ],
)
def test_a_note_speaks_of_the_forms_own_boxes(editor, write, text, words):
    write(FILE, text)
    assert words in " ".join(f"{note['message']} {note['hint']}" for note in editor.notes(FILE))


def test_a_box_states_only_the_range_that_the_rules_allow(editor, write):
    write("cardgen.yaml", "rules: {crew: {stokers_limits: {most: 12}}}\n")
    write(FILE, ship())
    groups = {field["name"]: field for part in editor.ask("open", file=FILE)["sections"] for field in part["fields"]}
    ranges = {field["name"]: field.get("range", "") for name in ("sails", "engine") for field in groups[name]["fields"]}
    stated = {name: words.split() for name, words in ranges.items() if words}
    assert stated == {
        "sets": ["1", "to", "12."],
        "masts": ["1", "to", "12."],
        "crew_per_mast": ["3", "to", "20."],
        "stokers": ["4", "to", "12."],
    }


def test_a_blank_monster_has_no_body_or_attacks_of_anothers(editor):
    for name, body in (("Gloom", "dragon"), ("Giant Wasp", "insect")):
        made = editor.ask("create", game="calidar", kind="monster", name=name)
        assert not editor.ask("open", **made)["values"].keys() & {"body", "attacks", "abilities"}
        assert only_card(made["file"]).cover.look.body == body


def test_a_claim_that_a_house_rule_breaks_leads_to_its_form(editor, write):
    write("cardgen.yaml", "rules: {hulls: {standard: {ar: 7}}}\n")
    write(FILE, ship(name="Auk") + "---\n" + ship(expect={"ar": 20}))
    (problem,) = editor.ask("effects")["problems"]
    assert problem["form"] == {"file": FILE, "index": 1, "name": "Heron", "among": 0}
    assert problem["message"] == "AR is claimed to be 20, but the rules give 7"
    assert "advice" not in problem


def test_a_failed_claim_and_a_stray_field_can_be_mended_with_a_click(editor, write):
    path = write(FILE, ship(length=150, expect={"sr": 120}, lenght=3))
    request = editor.request(FILE)
    for label in ("Remove that field", "Update the claim"):
        (note,) = editor.ask("check", **request)["notes"]
        assert note["mends"][0]["label"] == label
        request["edits"].append(note["mends"][0]["edit"])
    editor.ask("save", **request)
    assert path.read_text() == ship(length=150, expect={"sr": 150})


def test_the_overview_has_broken_cards_unreadable_files_and_spreadsheets(editor, write):
    write("cardgen.yaml", "spreadsheets: [navy.csv]\n")
    write("navy.csv", "kind,name,length,magic\nship,Wisp,30,yes\n")
    write(FILE, ship() + "---\n" + ship(name="Egret", hull="raft"))
    write("ships/torn.yaml", "name: [")
    project = editor.ask("project")
    assert [(entry["name"], entry["isEditable"], entry["hasErrors"]) for entry in project["entries"]] == [
        ("Egret", True, True),
        ("Heron", True, False),
        ("Wisp", False, False),
    ]
    assert project["entries"][2]["place"].startswith("navy.csv")
    assert [problem["place"].split(":")[0][-9:] for problem in project["problems"]] == ["torn.yaml"]
    assert "only YAML" in editor.refusal("open", file="navy.csv")


@pytest.mark.parametrize("game", [name for name in GAMES if bundled_game(name).is_data])
def test_a_bundled_games_editor_section_is_one_that_a_user_could_write(game):
    said, problems = editor_section(bundled_game(game))
    assert (list(said["kinds"]), problems) == (["ship"], [])
