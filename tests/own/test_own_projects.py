"""Finding own games and the cards of own kinds, and staying inside their project."""

import json
from pathlib import Path

import pytest

import cardgen
from tests.own.conftest import PIRATES
from tests.support import ship

ALL = "Checked 3 cards, 1 example: no problems.\n"


@pytest.mark.parametrize(
    ("folder", "paths", "cards"),
    [
        (".", [], "5 cards"),
        (".", ["."], "5 cards"),
        (".", ["games"], "1 card"),
        (".", ["games/pirates"], "1 card"),
        (".", ["games/pirates/game.yaml"], "0 cards, 1 game"),
        ("games/pirates", [], "1 card"),
        ("games/pirates", ["game.yaml"], "0 cards, 1 game"),
        ("officers", [], "1 card"),
        ("officers/more", [], "1 card"),
    ],
)
def test_a_game_is_found_from_anywhere_in_its_project(pirates, run, write, monkeypatch, folder, paths, cards):
    write("games/pirates/ships/own.yaml", "{game: pirates, name: Own, hull: 100}")
    write("games/pirates/starter-ship.yaml", "game: pirates\nname: Gull\n")
    write("officers/more/mate.yaml", "game: pirates\nkind: officer\nname: Mate\ntext: Helps.\n")
    write("officers/bosun.yaml", "game: pirates\nkind: officer\nname: Bosun\ntext: Shouts.\n")
    monkeypatch.chdir(folder)
    assert run("check", "--strict", *paths).output == f"Checked {cards}, 1 example: no problems.\n"


@pytest.mark.parametrize("command", [["check"], ["check", "."], ["check", "games/pirates"], ["build"], ["rules"]])
def test_an_error_in_a_game_is_told_once(pirates, run, write, change, command):
    write("officers/bosun.yaml", "game: pirates\nkind: officer\nname: Bosun\ntext: Shouts.\nprice: 1\n")
    change(pirates, "weeks: hull.weeks", "weeks: hull.weaks")
    output = run(*command, code=1).output
    assert (output.count("error:"), output.count("game.yaml:"), output.count("\n")) == (1, 1, 2 + ("check" in command))


@pytest.mark.parametrize(
    "command", [["check"], ["stats"], ["rules"], ["aid"], ["diff", ".", "."], ["preview", "--no-open"]]
)
def test_an_unknown_game_is_refused_with_the_list(pirates, run, command):
    assert "earthdawn, pirates." in run(*command, "--game", "chess", code=2).stderr


def test_an_own_game_can_be_chosen(pirates, run, write):
    write("ships/heron.yaml", ship())
    assert run("check", "--game", "Pirates").output == ALL
    assert [row["name"] for row in json.loads(run("stats", "--game", "calidar", "--format", "json").stdout)] == [
        "Heron"
    ]
    assert [card.name for card in cardgen.load(game="pirates")] == ["Gull", "Skua", "Bosun"]
    with pytest.raises(ValueError, match="there is no game 'pirate ships'"):
        cardgen.check(game="pirate ships")


def test_messages_name_own_folders_and_games(run, write):
    write("games/pirates/game.yaml", PIRATES)
    said = run("stats").stderr
    assert "No ships, monsters or officers of your own here" in said
    assert "cardgen new ship NAME --game pirates" in said
    assert "cardgen new ship NAME --game pirates" in run("build", "--game", "pirates", code=1).stderr
    write("officers/a.yaml", "{kind: officer, name: Bosun}")
    write("loose.yaml", ship())
    said = run("check", code=1).output
    assert "outside ships/, monsters/ and officers/: loose.yaml" in said
    assert "add game: pirates" in said


def test_a_card_may_be_in_a_file_named_game(run, write):
    write("ships/game.yaml", ship())
    run("check", "--strict")


@pytest.mark.parametrize("place", ["game.yaml", "games/game.yaml", "pirates/game.yaml", "Game/pirates/game.yaml"])
def test_a_misplaced_game_is_not_passed_over_in_silence(run, write, place):
    write("ships/a.yaml", ship())
    write(place, PIRATES)
    assert "this looks like a game, but is not read" in run("check", "--strict", code=1).stdout


@pytest.mark.parametrize(
    "link", ["games", "games/pirates", "games/pirates/game.yaml", "games/pirates/ships", "officers"]
)
def test_no_link_leads_out_through_a_game(run, write, monkeypatch, link):
    for home in ("outside", "project"):
        files = {
            "games/pirates/game.yaml": PIRATES,
            "games/pirates/ships/a.yaml": ship(name=f"In {home}"),
            "officers/a.yaml": ship(name=f"Also in {home}"),
        }
        for name, text in files.items():
            if home == "outside" or not name.startswith(link):
                write(f"{home}/{name}", text)
    Path("project", link).parent.mkdir(parents=True, exist_ok=True)
    Path("project", link).symlink_to(Path("outside", link).absolute())
    monkeypatch.chdir("project")
    for paths in ([], ["."]):
        output = run("stats", *paths, code=1).output
        assert ("outside the project's folder" in output, "n outside" in output) == (True, False)


def test_new_follows_no_link_out(pirates, run, write, tmp_path_factory):
    outside = tmp_path_factory.mktemp("outside")
    (outside / "secret.yaml").write_text("name: Secret\nhull: 100\n")
    Path("games/pirates/starter-ship.yaml").symlink_to(outside / "secret.yaml")
    for arguments in (["ship", "Tern", "--game", "pirates"], ["game", "copy", "--like", "pirates"]):
        assert "outside the project's folder" in run("new", *arguments, code=1).stderr
    assert [path.name for path in Path("games").iterdir()] == ["pirates"]


@pytest.mark.parametrize("folder", ["../out", "/tmp", "games", "a/b"])
def test_a_kinds_folder_is_one_plain_name(pirates, run, change, folder):
    change(pirates, "  officer:\n", f"  officer:\n    folder: {folder}\n")
    assert "folder" in run("new", "officer", "Mate", code=1).stderr


def test_no_command_replaces_a_game(pirates, run, write):
    Path("cards.csv").symlink_to(pirates)
    assert "never replaced" in run("export", "csv", "--force", code=1).stderr
    run("build", "-o", pirates, "--force", code=2)
    run("new", "ship", "X", "-o", pirates, code=1)
    write("game.txt", "Game: AC 5, HD 3, Att 1 x bite (1d6), MV 90' (30') / 180' (60') flying, ML 8")
    run("convert", "game.txt", "-o", "games/pirates", "--force")
    assert pirates.read_text() == PIRATES.lstrip()


def test_the_converter_leaves_a_required_own_field_to_the_user(run, write):
    write("cardgen.yaml", "kinds: {monster: {fields: {lair: {type: string, required: true}}}}")
    write("a.txt", "Harpy: AC 7, HD 3, Att 1 x bite (1d6), MV 60' (20') / 150' (50') flying, ML 7")
    result = run("convert", "a.txt")
    assert ("Converted 1 monster" in result.stdout, "warning: this definition has no 'lair'" in result.stderr) == (1, 1)


def test_an_edition_hint_in_a_project_with_own_fields(additions, write):
    additions.write_text(additions.read_text() + "rules: {wages: {sailor: 3}}\n")
    (older,) = cardgen.load(write("a.yaml", ship()), edition=1)
    (problem,) = cardgen.check(write("a.yaml", ship(expect={"points": older.stats["points"]})))
    assert "This holds in edition 1" in problem.hint


def test_a_game_does_not_open_its_neighbours_to_a_strangers_card(pirates, run, write):
    """The folder that holds `games` may be the user's home, with their downloads and their pictures in it."""
    write("Pictures/private.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"/>')
    write("Downloads/gift.yaml", ship(art="../Pictures/private.svg"))
    assert "is outside the deck's folder" in run("check", "Downloads/gift.yaml", code=1).output


def test_a_game_may_be_written_as_json(run, write):
    write("games/tiny/game.yaml", json.dumps({"title": "Tiny", "kinds": {"ship": {"stats": {"hp": "2 + 3"}}}}))
    write("ships/a.yaml", "{game: tiny, name: Ant, expect: {hp: 5}}")
    assert run("check", "--strict").output == "Checked 1 card: no problems.\n"
