"""Own fields and stats, added from a card's form."""

from pathlib import Path

import pytest

from tests.support import only_card, ship
from tests.web.client import files_in
from tests.web.own_games import SETTINGS

pytestmark = pytest.mark.usefixtures("own_games")
GULL, HERON, SQUALL = "ships/gull.yaml", "ships/heron.yaml", "sky-events/squall.yaml"


def new(editor, file, part, name, **values):
    return {"card": editor.request(file), "part": part, "name": name, "values": values}


def changed(editor, file, part, name, **values):
    """With no values, it is removed."""
    request = {"card": editor.request(file), "part": part, "name": name, "isNew": False}
    opened = editor.ask("addition", **request)
    return request | {"version": opened["version"], "values": opened["values"] | values if values else None}


def settings():
    return Path("cardgen.yaml").read_text()


def test_a_formula_is_tried_on_the_form_as_it_stands_and_nothing_is_written(editor):
    before, request = files_in(), new(editor, HERON, "stats", "", formula="upkeep - cargo", unit="gp")
    line = editor.ask("try_addition", **request | {"card": editor.request(HERON, ("set", ["cargo"], "50"))})["line"]
    assert (line["figure"], line["sentences"]) == ("195 gp", ["upkeep - cargo = 245 - 50"])
    assert files_in() == before


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("carg * 2", "Did you mean 'cargo'?"),
        ("1 / (cargo - 35)", "cannot be worked out"),
        ("(1 +", ""),
        ("toll", "itself"),
    ],
)
def test_a_formulas_error_is_told_without_lines_that_do_not_exist(editor, formula, words):
    (problem,) = editor.ask("try_addition", **new(editor, HERON, "stats", "toll", formula=formula))["problems"]
    assert words in f"{problem['message']} {problem['hint']}"
    assert "cardgen.yaml:" not in str(problem)


@pytest.mark.parametrize("file", [HERON, GULL, SQUALL])
def test_every_name_on_offer_can_be_used(editor, file):
    groups = editor.ask("addition", card=editor.request(file), part="stats")["names"]
    names = [own["name"] for group in groups[:-1] for own in group["names"]]
    assert {HERON: "upkeep", GULL: "turrets.guns", SQUALL: "rounds"}[file] in names
    for start in range(0, len(names), 20):
        formula = f"if(false, [{', '.join(names[start : start + 20])}], 1)"
        assert editor.ask("try_addition", **new(editor, file, "stats", "all_of", formula=formula))["problems"] == []


def test_a_field_and_a_stat_are_added_under_their_game_and_each_is_one_step(editor):
    editor.ask("save_addition", **new(editor, GULL, "fields", "rum ration", type="integer", default="3", min="0"))
    with_field = settings()
    editor.ask("save_addition", **new(editor, GULL, "stats", "morale", formula="max(rum_ration, 1) * 2"))
    assert (
        "  pirates:\n    ship:\n      fields:\n        rum_ration: {type: integer, default: 3, min: 0}\n" in with_field
    )
    assert only_card(GULL).stats["morale"] == 6
    assert [own["name"] for own in editor.ask("open", file=GULL)["added"]] == ["rum_ration", "morale"]
    assert (editor.ask("undo")["label"], settings()) == ("Add the stat morale", with_field)
    editor.ask("undo")
    assert settings() == SETTINGS


@pytest.mark.parametrize("start", [None, "kinds: {calidar: {Ship: {stats: {a: 1}}}}\n"])
def test_the_default_games_are_added_wherever_its_kind_stands(editor, write, start):
    for file in ("cardgen.yaml", SQUALL):
        Path(file).unlink()
    write(HERON, ship())
    if start:
        write("cardgen.yaml", start)
    editor.ask("save_addition", **new(editor, HERON, "fields", "mood", allowed=["calm", "wild"], default="calm"))
    editor.ask("save_addition", **new(editor, HERON, "stats", "dash", formula='if(mood = "calm", 1, 2)'))
    assert (only_card(HERON).stats["dash"], settings().lower().count("ship")) == (1, 1)


def test_a_change_touches_only_what_differs(editor):
    editor.ask("save_addition", **changed(editor, HERON, "fields", "cargo", unit="crates", min=None))
    editor.ask("save_addition", **changed(editor, HERON, "stats", "upkeep", formula="cargo"))
    expected = SETTINGS.replace("min: 0, default: 0, unit: tons", "default: 0, unit: crates")
    assert settings() == expected.replace("length * 2 + ceil(cargo / 10)", "cargo")
    editor.ask("save_addition", **changed(editor, HERON, "stats", "upkeep", label="Wages"))
    assert (only_card(HERON).workings["upkeep"].label, only_card(HERON).stats["upkeep"]) == ("Wages", 35)


def test_a_change_that_would_put_errors_on_other_cards_waits_for_consent(editor, write):
    write("ships/egret.yaml", ship(name="Egret"))
    request = new(editor, HERON, "stats", "per_ton", formula="upkeep / cargo")
    assert editor.refusal("save_addition", status=428, **request).startswith("Egret would then need mending.")
    assert settings() == SETTINGS
    editor.ask("save_addition", **request, agreed=True)
    assert only_card(HERON).stats["per_ton"] == pytest.approx(244 / 35, abs=0.01)


def test_what_is_removed_goes_from_the_cards_too_unless_it_is_in_use(editor, write):
    write(HERON, ship(cargo=35, expect={"upkeep": 244}))
    assert "still in use" in editor.refusal("save_addition", **changed(editor, HERON, "fields", "cargo"))
    for part, name in (("stats", "upkeep"), ("fields", "cargo")):
        request, before = changed(editor, HERON, part, name), files_in()
        assert editor.refusal("save_addition", status=428, **request) == "It would also be taken out of Heron"
        editor.ask("save_addition", **request, agreed=True)
    assert (Path(HERON).read_text(), "ship" in settings()) == (ship(), False)
    editor.ask("undo")
    assert files_in() == before


def test_a_removal_warns_only_of_errors_that_would_be_left(editor, write, run):
    write("cardgen.yaml", SETTINGS.replace(" + ceil(cargo / 10)", ""))
    write("ships/kin.yaml", "name: Egret\nlike: Heron\n---\nname: Ibis\nlike: Heron\ncargo:\n")
    write("fleets/red.yaml", "kind: fleet\nname: Red\nunits: [Heron, Egret]\n")
    request = changed(editor, HERON, "fields", "cargo")
    assert editor.refusal("save_addition", status=428, **request) == "It would also be taken out of Heron and Ibis"
    editor.ask("save_addition", **request, agreed=True)
    assert "cargo" not in Path("ships/kin.yaml").read_text()
    run("check")


def test_a_removal_warns_of_a_spreadsheet_that_gives_the_field(editor, write):
    write("cardgen.yaml", SETTINGS.replace(" + ceil(cargo / 10)", "") + "spreadsheets: [navy.csv]\n")
    write("navy.csv", "name,like,cargo\nEgret,Star Phoenix,3\n")
    assert editor.ask("project")["problems"] == []
    warning = editor.refusal("save_addition", status=428, **changed(editor, HERON, "fields", "cargo"))
    assert warning.startswith("It would also be taken out of Heron. navy.csv, row 1, column C would then need mending.")


def test_the_comments_around_the_last_addition_outlast_it(editor, write):
    Path(SQUALL).unlink()
    write(HERON, ship())
    write("cardgen.yaml", "kinds:  # mine\n  # Ask Ann.\n  ship:\n    stats:\n      # old: 2\n      toll: 1\n")
    editor.ask("save_addition", **changed(editor, HERON, "stats", "toll"))
    assert [words in settings() for words in ("# mine", "# Ask Ann.", "# old: 2", "toll")] == [True, True, True, False]


def test_an_own_kind_outlasts_its_last_field(editor):
    for name in ("rounds", "text"):
        editor.ask("save_addition", **changed(editor, SQUALL, "fields", name), agreed=True)
    assert only_card(SQUALL).kind == "sky-event"


@pytest.mark.parametrize(
    ("name", "words"),
    [("", "has no name"), ("Cargo", "named 'cargo' already"), ("length", "already has"), ("a: b", "cannot be a name")],
)
def test_a_name_that_cannot_be_used_is_refused(editor, name, words):
    assert words in editor.refusal("save_addition", **new(editor, HERON, "fields", name, type="integer"))
    assert settings() == SETTINGS


def test_a_change_made_elsewhere_is_not_overwritten(editor, write):
    request = changed(editor, HERON, "stats", "upkeep", label="Wages")
    write("cardgen.yaml", SETTINGS.replace("* 2", "* 3"))
    editor.ask("save_addition", status=409, **request)
