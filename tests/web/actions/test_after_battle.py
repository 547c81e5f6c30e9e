"""Entering a battle's results, as the page asks for it."""

import re
from pathlib import Path

import pytest
import yaml

from tests.support import fleet, scenario, ship
from tests.web.client import files_in, in_process

RED, BLUE, CLASH = Path("fleets/red.yaml"), Path("fleets/blue.yaml"), Path("scenarios/clash.yaml")
RED_TEXT = """\
# The home fleet.
kind: fleet
name: Red
units:
  - Heron    # the flagship
  - {card: Tin Kettle, names: [Hammer, Tongs, Poker]}    # the tugs

briefing:   Hold fast.
"""
GUNS = [{"type": "ballista", "at": "midship", "side": "both"}, {"type": "cannon", "at": "fore"}]


@pytest.fixture(autouse=True)
def _battle(project, write):
    write("ships/heron.yaml", ship(weapons=GUNS))
    write(RED, RED_TEXT)
    write(BLUE, "kind: fleet\nname: Blue\nunits:\n  - {card: Petrel, count: 3}\n  - Roc\n")
    write(CLASH, scenario(sides=["Red", "Blue"]))


def vessels(editor, name="Clash"):
    sides = editor.ask("after_battle", scenario=name)["sides"]
    return [{own["name"]: own for own in side["vessels"]} for side in sides]


def request(editor, *entries, name="Clash", **more):
    """Each entry is a side, a vessel and what is entered for her."""
    known = vessels(editor, name)
    results = [
        {"side": side, "vessel": vessel, "seen": known[side][vessel]["mark"] if vessel else "", **entered}
        for side, vessel, entered in entries
    ]
    return {"scenario": name, "results": results, **more}


def save(editor, *entries, **more):
    return editor.ask("save_results", **request(editor, *entries, **more))


def lost(**tracks):
    return {"lost": {key: own if isinstance(own, dict) else {"": str(own)} for key, own in tracks.items()}}


def taken(captor, **more):
    return {"fate": "taken", "captor": captor, **more}


def read(path):
    return yaml.safe_load(Path(path).read_text())


def units(path):
    return read(path)["units"]


def test_losses_experience_and_log_are_written_where_she_stands_and_one_undo_takes_all_back(editor, run):
    before = files_in()
    losses = lost(sr=45, masts={"port": "2"}, weapons={"cannon": "1"}, commander=1)
    save(editor, (0, "Heron", losses | {"experience": "veteran", "log": " Won:  at last. "}), (1, "Roc", lost(sr=5)))
    assert units(RED)[0] == {
        "card": "Heron",
        "damage": {"sr": 45, "masts": {"port": 2}, "weapons": {"cannon": 1}, "commander": "fallen"},
        "experience": "veteran",
        "log": ["Won: at last."],
    }
    assert units(BLUE)[1] == {"card": "Roc", "damage": {"sr": 5}}
    lines = RED.read_text().splitlines()
    assert [line for line in RED_TEXT.splitlines() if line not in lines] == ["  - Heron    # the flagship"]
    assert "# the flagship" in RED.read_text()
    run("check")
    editor.ask("undo")
    assert files_in() == before


def test_a_repair_changes_only_its_own_track(editor, write):
    text = "kind: fleet\r\nname: Red\r\nunits:\r\n  - card: Heron\r\n    losses: {SR: 45, weapons: [port ballista]}\r\n"
    RED.write_bytes(text.encode())
    save(editor, (0, "Heron", lost(sr=20)))
    assert RED.read_bytes() == text.replace("45", "20").encode()
    save(editor, (0, "Heron", lost(sr=0, weapons={"ballista at midship port": "0"})))
    assert units(RED) == [{"card": "Heron"}]


def test_a_unit_is_split_where_it_stands_and_every_vessel_keeps_her_name(editor):
    names = [list(side) for side in vessels(editor)]
    save(editor, (0, "Tongs", lost(sr=3)), (1, "Petrel 1", {"fate": "wrecked"}))
    assert [list(side) for side in vessels(editor)] == names
    assert [own["names"] for own in units(RED)[1:]] == [["Hammer"], ["Tongs"], ["Poker"]]
    assert [own.get("damage") for own in units(RED)[1:]] == [None, {"sr": 3}, None]
    assert units(BLUE) == [{"card": "Petrel", "wrecked": True}, {"card": "Petrel", "count": 2}, "Roc"]
    save(editor, (1, "Petrel 1", {"fate": "serving"}))
    assert units(BLUE)[0] == {"card": "Petrel"}


def test_a_prize_takes_her_damage_name_and_log_to_her_captor(editor, run):
    save(editor, (1, "Petrel 1", lost(crew=2) | {"log": "Launched."}))
    save(editor, (1, "Petrel 1", taken(0, log="Struck.") | lost(sr=4)))
    prize = {"card": "Petrel", "names": ["Petrel 1"], "damage": {"crew": 2, "sr": 4}, "log": ["Launched.", "Struck."]}
    assert units(RED)[-1] == prize
    assert list(vessels(editor)[1]) == ["Petrel 2", "Petrel 3", "Roc"]
    run("check")


def test_a_prize_whose_name_is_taken_gets_another(editor, write):
    write(BLUE, fleet(name="Blue", units=["Heron", {"card": "Petrel", "name": "hammer"}, "Vagabond", "Roc"]))
    saved = save(editor, (1, "Heron", taken(0)), (1, "hammer", taken(0)), (1, "Vagabond", taken(0, newName="Luck")))
    assert list(vessels(editor)[0]) == ["Heron", "Hammer", "Tongs", "Poker", "Heron II", "hammer II", "Luck"]
    assert "Red has a Heron already, so the prize is named Heron II." in saved["notes"]


def test_a_carrier_is_taken_with_her_load_and_her_captor_s_own_keep_their_names(editor, write):
    write(BLUE, fleet(name="Blue", units=["Lantern Rock", "Roc"]))
    assert vessels(editor)[1]["Lantern Rock"]["carries"] == ["Griffon 1", "Griffon 2"]
    write(CLASH, scenario(sides=["Red", "Blue"], objectives=[{"side": "Red", "destroy": ["Griffon 2", "Roc"]}]))
    save(editor, (1, "Lantern Rock", taken(0)))
    assert vessels(editor)[0]["Lantern Rock"]["carries"] == ["Griffon 1", "Griffon 2"]
    assert read(CLASH)["objectives"] == [{"side": "Red", "destroy": ["Griffon 2", "Roc"]}]
    assert units(BLUE) == [{"card": "Lantern Rock", "taken_by": "Red"}, "Roc"]


def test_starting_hexes_and_objectives_follow_in_every_scenario_of_the_fleet(editor, write, run):
    starts = [{"side": "Red", "at": ["0202", "0204", "0206", "0208"]}, {"side": "Blue", "edge": "east"}]
    aims = [
        {"side": "Red", "escape": ["Hammer", "Tongs", "Poker"], "edge": "east", "need": 2},
        {"side": "Blue", "capture": ["Hammer"]},
        {"side": "Red", "destroy": ["Blue"]},
    ]
    write(CLASH, scenario(sides=["Red", "Blue"], deployment=starts, objectives=aims))
    other = write("scenarios/later.yaml", scenario(name="Later", sides=["Blue", "Roc"]))
    other.write_text(other.read_text() + "deployment: [{side: Blue, at: ['0502', '0504', '0506', '0508']}]\n")
    saved = save(editor, (0, "Hammer", taken(1)), (0, "Tongs", {"fate": "wrecked"}))
    assert (read(CLASH)["deployment"], read(CLASH)["objectives"]) == (starts, aims)
    assert read(other)["deployment"][0]["at"] == ["0502", "0504", "0506", "0508", "0505"]
    assert "In Later, Hammer starts at 0505." in saved["notes"]
    assert "In Clash, the objective of Blue to capture is kept, but is not played without Hammer." in saved["notes"]
    run("check")


def test_a_prize_whom_an_objective_names_is_listed_as_taken_until_she_is_taken_back(editor, write, run):
    starts = [{"side": "Red", "at": ["0202", "0204", "0206", "0208"]}]
    write(CLASH, scenario(sides=["Red", "Blue"], deployment=starts, objectives=[{"side": "Blue", "capture": "Heron"}]))
    save(editor, (0, "Heron", taken(1) | lost(sr=4)))
    assert units(RED)[0] == {"card": "Heron", "taken_by": "Blue"}
    assert ["Heron" in side for side in vessels(editor)] == [False, True]
    text = run("roster", "Red").stdout
    assert ("3 vessels" in text, "Taken by Blue." in text, "Wrecked" in text) == (True, True, False)
    save(editor, (1, "Heron", taken(0)))
    assert units(RED)[1:] == [{"card": "Heron", "damage": {"sr": 4}}]
    assert read(CLASH)["deployment"][0]["at"] == ["0204", "0206", "0208", "0202"]
    assert "cannot take part" not in run("check").output


def test_an_objective_that_names_a_whole_side_needs_no_more_than_it_has(editor, write, run):
    write(CLASH, scenario(sides=["Red", "Blue"], objectives=[{"side": "Red", "destroy": ["Blue"], "need": 4}]))
    save(editor, (1, "Roc", taken(0)))
    assert units(BLUE) == [{"card": "Petrel", "count": 3}]
    assert read(CLASH)["objectives"] == [{"side": "Red", "destroy": ["Blue"], "need": 3}]
    run("check")


def test_comments_go_with_a_prize_and_with_a_vessel_who_is_split_off(editor, write):
    text = """\
kind: fleet
name: Blue
units:
  # Owes the guild.
  - card: Vagabond    # Carl plays her
    log: ["Berth #4"]    # last spring
  - card: Petrel
    names:
      - Ash    # leaks
      - Birch    # fast
      - Cedar    # new
  - Roc    # tame
"""
    write(BLUE, text)
    save(editor, (1, "Vagabond", taken(0)), (1, "Birch", lost(sr=1)), (1, "Cedar", taken(0)))
    assert "  # Owes the guild.\n  # Carl plays her\n  # last spring\n  - {card: Vagabond," in RED.read_text()
    assert "  # new\n  - {card: Petrel, names: [Cedar]}\n" in RED.read_text()
    assert "  # fast\n  - card: Petrel\n    names: [Birch]\n" in BLUE.read_text()
    assert re.findall("# (.*)", BLUE.read_text()) == ["leaks", "fast", "tame"]


@pytest.mark.parametrize(
    "listed",
    [
        "[Vagabond, {card: Petrel, names: [Ash, Birch]}]    # all",
        "[\n  Vagabond,    # old\n  {card: Petrel, names: [Ash,\n    Birch]},\n]",
        "\n- Vagabond\n- {card: Petrel, name: &first Ash, log: [*first]}\n- card: Petrel\n  name: Birch",
    ],
)
def test_prizes_pass_between_fleets_in_any_style(editor, write, run, listed):
    write(BLUE, f"kind: fleet\nname: Blue\nunits: {listed}\n")
    save(editor, (0, "Heron", taken(1)), (1, "Vagabond", taken(0)), (1, "Birch", taken(0)))
    assert [list(side) for side in vessels(editor)] == [
        ["Hammer", "Tongs", "Poker", "Vagabond", "Birch"],
        ["Ash", "Heron"],
    ]
    assert "# the flagship" in BLUE.read_text()
    run("check")


def test_a_wreck_who_had_no_hex_gets_one_when_she_is_repaired(editor, write, run):
    write(BLUE, fleet(name="Blue", units=[{"card": "Petrel", "wrecked": True}, "Roc"]))
    write(CLASH, scenario(sides=["Red", "Blue"], deployment=[{"side": "Blue", "at": ["0909"]}]))
    save(editor, (1, "Petrel", {"fate": "serving"}))
    new, kept = read(CLASH)["deployment"][0]["at"]
    assert (new in ("0808", "0809", "0908", "0910", "1008", "1009"), kept) == (True, "0909")
    run("check")


def test_a_bundled_scenario_and_its_fleets_become_the_user_s_own(editor, run):
    before, name = files_in(), "The Last Light"
    saved = save(editor, (1, "Wyvern 1", {"fate": "wrecked"}), name=name)
    assert saved["files"] == ["fleets/storm-brood.yaml", "scenarios/the-last-light.yaml"]
    assert vessels(editor, name)[1]["Wyvern 1"]["isWrecked"]
    assert read("fleets/storm-brood.yaml")["briefing"]
    run("check")
    editor.ask("undo")
    assert files_in() == before


def test_a_copy_of_a_bundled_fleet_never_takes_the_name_of_another(editor, write, run):
    own = write("fleets/brood.yaml", fleet(name="Storm Brood", units=["Roc"]))
    save(editor, (0, "Lantern Rock", lost(sr=1)), name="The Last Light")
    assert read("scenarios/the-last-light.yaml")["sides"] == ["Lantern Watch", "Storm Brood II"]
    assert units(own) == ["Roc"]
    run("check")


def test_a_single_card_becomes_a_fleet_and_a_fleet_that_fights_itself_becomes_two(editor, write, run):
    starts = [{"side": side, "at": [at]} for side, at in (("Heron", "0202"), ("Heron", "0909"))]
    write(CLASH, scenario(sides=["Heron", "Heron"], deployment=starts))
    save(editor, (1, "Heron", lost(sr=7)))
    assert [own["side"] for own in read(CLASH)["deployment"]] == read(CLASH)["sides"]
    assert [side["Heron"]["tracks"][0]["parts"][0]["lost"] for side in vessels(editor)] == [0, 7]
    write(CLASH, scenario(sides=["Red", "Red"]))
    save(editor, (0, "Heron", lost(sr=9)))
    assert read(CLASH)["sides"] == ["Red", "Red II"]
    assert [units(own)[0] for own in (RED, "fleets/red-ii.yaml")] == [{"card": "Heron", "damage": {"sr": 9}}, "Heron"]
    run("check")


def test_fleets_and_a_scenario_may_share_one_file(editor, write, run):
    starts = [{"side": "Blue", "at": ["0902", "0904", "0906", "0908"]}]
    parts = [RED_TEXT, scenario(sides=["Red", "Blue"], deployment=starts), BLUE.read_text()]
    RED.unlink(), BLUE.unlink()
    write(CLASH, "---\n".join(parts))
    assert save(editor, (1, "Roc", taken(0)), (0, "Poker", lost(sr=1)))["files"] == [CLASH.as_posix()]
    red, clash, blue = yaml.safe_load_all(CLASH.read_text())
    assert (red["units"][-1], blue["units"]) == ("Roc", [{"card": "Petrel", "count": 3}])
    assert clash["deployment"][0]["at"] == ["0902", "0904", "0906"]
    run("check")


def test_a_fleet_that_loses_its_last_vessel_needs_consent_or_a_new_one(editor, write, run):
    write(BLUE, fleet(name="Blue", units=["Vagabond"]))
    before, prize = files_in(), (1, "Vagabond", taken(0))
    refused = editor.refusal("save_results", status=428, **request(editor, prize))
    assert "Clash cannot be fought or printed after this" in refused
    assert files_in() == before
    save(editor, prize, (1, "", {"recruit": "Roc"}))
    assert units(BLUE) == ["Roc"]
    run("check")
    editor.ask("undo")
    save(editor, prize, agreed=True)
    assert units(BLUE) == [{"card": "Vagabond", "taken_by": "Red"}]
    save(editor, (1, "", {"recruit": "Vagabond"}))
    assert units(BLUE) == [{"card": "Vagabond", "taken_by": "Red"}, "Vagabond"]
    run("check")


def test_a_single_card_that_is_taken_leaves_a_fleet_that_says_so(editor, run):
    saved = save(editor, (1, "Odin's Eye", taken(0)), name="A Matter of Honor")
    assert units("fleets/odins-eye-squadron.yaml") == [{"card": "Odin's Eye", "taken_by": "Star Phoenix"}]
    assert "A Matter of Honor cannot be fought again" in saved["notes"][-1]
    assert [(side["name"], side["vessels"]) for side in saved["sides"]] == [
        ("Star Phoenix Squadron", 2),
        ("Odin's Eye Squadron", 0),
    ]
    run("check")


def test_a_fleet_that_a_prize_puts_over_its_limit_is_told_and_may_raise_it(editor, write, run):
    write("ships/heron.yaml", ship(override={"points": {"value": 70, "why": "Agreed"}}))
    write(RED, fleet(units=["Heron"], limit=100))
    write(BLUE, fleet(name="Blue", units=["Heron", "Roc"]))
    prize = (1, "Heron", taken(0))
    assert editor.ask("outlook", **request(editor, prize))["sides"][0]["overLimit"] == "100 points"
    save(editor, prize, (0, "", {"raisesLimit": True}))
    assert read(RED)["limit"] == 140
    run("check")


@pytest.mark.parametrize(
    ("entered", "words"),
    [
        (lost(sr=9999), "Heron cannot have lost '9999' of SR"),
        (lost(sr="1,5"), "Heron cannot have lost '1,5' of SR"),
        (lost(sr="-1"), "Give a whole number from 0 to"),
        (lost(weapons={"trebuchet": "1"}), "Heron no longer has 'trebuchet'"),
        (taken(0), "Heron has no captor"),
        ({"experience": "godlike"}, "godlike"),
        ({"log": "x" * 301}, "300"),
    ],
)
def test_a_wrong_entry_is_explained_and_nothing_is_written(editor, entered, words):
    before, asked = files_in(), request(editor, (1, "Roc", lost(sr=1)), (0, "Heron", entered))
    assert words in str(editor.ask("outlook", **asked))
    assert words in str(editor.ask("save_results", status=422, **asked))
    assert files_in() == before


def test_a_change_from_elsewhere_is_kept_and_one_to_the_same_vessel_is_asked_about(editor):
    asked = request(editor, (0, "Heron", lost(sr=5)), (0, "Tongs", {"log": "Towed."}))
    RED.write_text(RED_TEXT.replace("  - Heron ", "  - Roc\n  - {card: Heron, damage: {crew: 3}} "))
    (objection,) = editor.ask("outlook", **asked)["objections"]
    assert (objection["result"], objection["isConflict"]) == (0, True)
    editor.ask("save_results", status=422, **asked)
    asked["results"][0]["seen"] = vessels(editor)[0]["Heron"]["mark"]
    editor.ask("save_results", **asked)
    assert units(RED)[:2] == ["Roc", {"card": "Heron", "damage": {"crew": 3, "sr": 5}}]
    # As a second tab would, that still showed the same entries.
    assert len(editor.ask("outlook", **asked)["objections"]) == 2


def test_unsaved_entries_outlast_the_editor_but_not_their_saving(project):
    with in_process(project) as editor:
        before, asked = files_in(), request(editor, (0, "Heron", lost(sr="4x")))
        editor.ask("keep_results", **asked)
    with in_process(project) as editor:
        assert editor.ask("after_battle", scenario="Clash")["unsaved"] == asked["results"]
        assert editor.ask("status")["unsaved"] == [{"file": "", "name": "Clash"}]
        assert files_in() == before
        save(editor, (0, "Heron", lost(sr=4)))
        assert editor.ask("after_battle", scenario="Clash")["unsaved"] == []


def test_unsaved_entries_follow_their_scenario_when_it_is_renamed(editor):
    editor.ask("keep_results", **(asked := request(editor, (0, "Heron", lost(sr=4)))))
    editor.save(CLASH.as_posix(), ("set", ["name"], "Ambush"))
    assert editor.ask("after_battle", scenario="Ambush")["unsaved"] == asked["results"]
    assert editor.ask("status")["unsaved"] == [{"file": "", "name": "Ambush"}]


@pytest.mark.parametrize("game", ["arrrr", "earthdawn", "sky-galleons", "sword-of-terra"])
def test_every_track_of_every_game_can_be_struck_and_repaired(editor, write, run, game):
    cards = [own for own in editor.ask("bundled") if own["game"] == game and own.get("isVessel", True)]
    name = cards[0]["name"]
    write(CLASH, scenario(game=game, sides=[name, cards[-1]["name"]]))

    def each_part(figure):
        tracks = vessels(editor)[0][name]["tracks"]
        return {track["key"]: {part["key"]: figure(part) for part in track["parts"]} for track in tracks}

    for figure in (1, 0):
        save(editor, (0, name, {"lost": each_part(lambda _part, figure=figure: str(figure))}))
        assert {own for parts in each_part(lambda part: part["lost"]).values() for own in parts.values()} == {figure}
        run("check")


def test_a_game_of_the_user_s_own_has_its_tracks_and_its_other_cards_stay(editor, write, run):
    kinds = {
        "ship": {"fields": {"hull": "integer"}, "sheet": {"tracks": [{"label": "Planks", "boxes": "hull"}]}},
        "omen": {"vessel": False, "fields": {"text": "text"}},
    }
    write("games/pirates/game.yaml", yaml.safe_dump({"title": "Pirates", "kinds": kinds}))
    write(
        "ships/gull.yaml",
        "game: pirates\nkind: ship\nname: Gull\nhull: 12\n---\ngame: pirates\nkind: omen\nname: Comet\n",
    )
    write(RED, fleet(units=["Comet", {"card": "Gull", "count": 2}]))
    write(CLASH, scenario(sides=["Red", "Gull"]))
    red, _ = vessels(editor)
    assert list(red) == ["Gull 1", "Gull 2"]
    assert [(own["label"], own["parts"][0]["size"]) for own in red["Gull 2"]["tracks"]] == [("Planks", 12)]
    save(editor, (0, "Gull 2", taken(1) | lost(hull=5)))
    assert units(RED) == ["Comet", {"card": "Gull", "names": ["Gull 1"]}]
    assert units("fleets/gull-squadron.yaml") == ["Gull", {"card": "Gull", "names": ["Gull 2"], "damage": {"hull": 5}}]
    run("check")
