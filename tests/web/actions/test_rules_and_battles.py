import json
from pathlib import Path

from tests.support import only_card, ship
from tests.web.client import figures, files_in

ARMED = ship(weapons=[{"type": "ballista", "at": "fore"}])


def cell(tables, *key):
    field = {"fields": tables}
    for name in key:
        field = next(part for part in field["fields"] if part["name"] == name)
    return field["default"], field["standing"]


def test_tables_give_defaults_and_standings_beneath_any_house_rule(editor, write):
    write("cardgen.yaml", "rules: {weapons: {ballista: {shots: 3}}}\n")
    tables = editor.ask("tables", game="calidar")["tables"]
    assert cell(tables, "weapons", "ballista", "shots") == ("2", "published")
    assert cell(tables, "sailing", "B", "moderate") == (["0", "2", "4", "5", "4"], "house default")
    assert [table["name"] for table in tables if not table["help"]] == []


def test_a_house_rule_reaches_the_cards_and_leaves_no_trace_when_put_back(editor, write):
    path, before = write("ships/heron.yaml", ARMED), files_in()
    key = ["rules", "weapons", "ballista", "crew"]
    editor.save("cardgen.yaml", ("set", key, "7"))
    assert only_card(path).stats["artillerists"] == 7
    (card,) = editor.ask("effects")["cards"]
    assert {"field": "Artillerists", "old": "4", "new": "7"} in card["changes"]
    editor.save("cardgen.yaml", ("remove", key))
    assert files_in() == before


def test_a_wrong_house_rule_is_shown_at_its_cell(editor):
    key = ["rules", "arrrr", "wind", "die"]
    assert [note["key"] for note in editor.notes("cardgen.yaml", ("set", key, "1"))] == [key]
    notes = editor.notes("cardgen.yaml", ("set", ["rules", "hulls", "raft"], {"ar": "5"}))
    assert [note["key"] for note in notes] == [["rules", "hulls", "raft", "sr_factor"]]


def test_a_project_on_an_old_edition_sees_what_would_change_before_it_moves(editor, write):
    write("cardgen.yaml", "edition: 1\n")
    path = write("ships/heron.yaml", ship(weapons=[{"type": "light catapult", "at": "fore"}]))
    changes = editor.ask("edition")
    assert Path("cardgen.yaml").read_text() == "edition: 1\n"
    weapons = next(table for table in changes["tables"] if table["name"] == "Weapons")
    assert {"field": "Light catapult · Range", "old": "2–6", "new": "2–8"} in weapons["changes"]
    assert {"field": "Weapons · Light catapult · Range", "old": "2–6", "new": "2–8"} in changes["cards"][0]["changes"]
    points = figures(editor.ask("check", **editor.request("ships/heron.yaml")))["points"]
    assert [own["old"] for own in changes["cards"][0]["changes"] if own["field"] == "Points"] == [
        f"{points} (not printed)"
    ]
    editor.save("cardgen.yaml", ("set", ["edition"], "2"))
    assert Path("cardgen.yaml").read_text() == "edition: 2\n"
    assert only_card(path).workings["points"].printed


def test_a_fleet_keeps_its_total_even_over_its_limit(editor, write):
    write("ships/heron.yaml", ship(override={"points": {"value": 70, "why": "Agreed"}}))
    write(file := "fleets/red.yaml", "kind: fleet\nname: Red\nlimit: 200\nunits: [Heron]\n")
    assert figures(editor.save(file, ("set", ["units", 0, "count"], "2")))["points"] == "140"
    over = editor.ask("save", **editor.request(file, ("set", ["units", 0, "count"], "3")))
    assert (over["saved"]["values"]["units"][0]["count"], figures(over["check"])["points"]) == ("3", "210")
    assert [note["key"] for note in over["check"]["notes"]] == [["limit"]]
    assert editor.ask("delete", file="ships/heron.yaml", name="Heron")["namedBy"] == ["Red"]


def test_the_odds_are_those_of_simulate_and_say_that_they_are_simulated(editor, write, run):
    write("scenarios/duel.yaml", "kind: scenario\nname: Duel\nsides: [Red Dragon, Vault Bat]\nrounds: 3\n")
    check = editor.save("scenarios/duel.yaml", ("insert", ["map", "terrain", 0], {"type": "rock", "at": ["0102"]}))
    assert check["battle"]["terrain"] == {"0102": {"name": "rock", "look": "rock", "isOwn": False}}
    report = editor.ask("task", id=editor.finished(editor.ask("odds", names=["Duel"])["task"]))["report"]
    simulated = json.loads(run("simulate", "Duel", "--format", "json").stdout)
    assert round(1000 * report["rows"][0]["share"]) == simulated["sides"][0]["wins"]
    assert round(sum(row["share"] for row in report["rows"]), 6) == 1
    assert "not playtested" in report["remarks"][1]
