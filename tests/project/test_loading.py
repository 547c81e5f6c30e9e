from pathlib import Path

import pytest

import cardgen
from tests.support import monster, ship


def test_two_cards_of_one_name(write):
    write("a.yaml", ship())
    write("b.yaml", monster(name="HERON"))
    (problem,) = cardgen.check(".")
    assert str(problem).startswith("b.yaml:2:7: error: two cards are named 'HERON'; the other is at a.yaml:2:7")


def test_a_file_named_twice_is_read_once(write):
    write("ships/a.yaml", ship())
    assert len(cardgen.load(["ships", "ships/a.yaml"])) == 1


@pytest.mark.parametrize("path", ["nowhere", "empty", "cardgen.yaml"])
def test_a_path_with_no_definitions_is_an_error(run, write, path):
    write("empty/notes.txt", "")
    write("cardgen.yaml", "title: Fleet")
    assert f"{path}: error: no " in run("check", path, code=1).stdout


def test_with_no_paths_the_folders_here_come_first(write):
    assert {card.game for card in cardgen.load()} == {"calidar"}
    write("ships/a.yaml", ship() + "---\n" + ship(name="Egret"))
    Path("monsters").mkdir()
    assert [card.name for card in cardgen.load()] == ["Heron", "Egret"]


def test_loose_definitions_are_read_or_named(run, write):
    write("top.yaml", ship(expect={"sr": 1}))
    write("mkdocs.yml", "site_name: Rules")
    assert "expected sr 1" in run("check", code=1).stdout
    write("ships/a.yaml", ship())
    assert "outside ships/ and monsters/: top.yaml" in run("check").stderr


def test_files_as_notepad_names_them_and_rules_files_among_them(write):
    write("Cardgen.YAML", "rules: {hulls: {standard: {ar: 1}}}")
    write("ships/a.yaml.txt", ship())
    write("variants/hard.yaml", "rules: {hulls: {standard: {ar: 2}}}")
    assert [card.stats["ar"] for card in cardgen.load(".")] == [1]


def test_each_definition_follows_the_nearest_settings(write):
    write("cardgen.yaml", "rules: {hulls: {standard: {ar: 1}}}")
    write("b/cardgen.yml", "rules: {hulls: {standard: {ar: 2}}}")
    write("a/a.yaml", ship())
    write("b/b.yaml", ship(name="Egret"))
    assert [card.stats["ar"] for card in cardgen.load(".")] == [1, 2]
