"""Files as users stored them must open in every later release. Add to tests/stored/, but never change what is there."""

import json
import shutil
from pathlib import Path

import pytest

import cardgen
from tests.support import pdf_text, ship

FORMAT_1 = Path(__file__).with_name("stored") / "format-1"
EVERY_GAME = FORMAT_1.with_name("format-1-games")
FORMAT_2 = FORMAT_1.with_name("format-2-pdf")
BATTLES = FORMAT_1.with_name("format-1-battles")


def test_format_1_definitions_and_settings_open():
    assert cardgen.check(FORMAT_1) == []
    assert [card.name for card in cardgen.load(FORMAT_1)] == ["Moths", "Keepsake"]


def test_a_project_that_named_no_edition_keeps_its_cards_by_naming_the_first(write):
    settings = Path(shutil.copytree(FORMAT_1, "deck"), "cardgen.yaml")
    write(settings, "edition: 1\n" + settings.read_text())
    assert cardgen.check("deck") == []
    assert [card.stats for card in cardgen.load("deck")] == [card.stats for card in cardgen.load(FORMAT_1, edition=1)]


def test_a_format_1_pdf_can_be_compared(run, write):
    moths = Path(shutil.copytree(FORMAT_1, "deck"), "monsters/moths.yaml")
    write(moths, moths.read_text().replace("mv: 3", "mv: 5"))
    lines = run("diff", "deck/deck.pdf", "deck", code=1).stdout.splitlines()
    assert "  mv: 3 → 5" in lines
    assert not any(line.startswith(("added", "removed")) for line in lines)


@pytest.mark.parametrize("folder", [FORMAT_1, EVERY_GAME / "bundled", BATTLES])
def test_a_format_1_pdf_names_its_cards_whose_stats_are_as_they_were(run, folder):
    edition = ["--edition", 1] * (folder != BATTLES)
    result = run("diff", folder / "deck.pdf", folder, *edition, code=1)
    *listed, _ = result.stdout.splitlines()
    # The wingless Gale Wraith no longer feels the wind, since a corrected published rule applies in every edition.
    expected = ("changed: ", "added: A Turn of Battle", *["  mv_table."] * (folder == EVERY_GAME / "bundled"))
    assert [line for line in listed if not line.startswith(expected)] == []
    assert {card.name for card in cardgen.load(folder)} <= {line[9:].split(" (rev")[0] for line in listed}
    assert "each of them counts as changed" in result.stderr
    assert run("diff", folder / "deck.pdf", shutil.copy(folder / "deck.pdf", "a.pdf")).stdout == "No card differs.\n"


@pytest.mark.parametrize(("command", "reprint"), [("build", "reprint.pdf"), ("sheet", "sheets-reprint.pdf")])
def test_all_of_a_format_1_pdf_is_reprinted_once(run, command, reprint):
    run(command, FORMAT_1, "--changed-since", FORMAT_1 / "deck.pdf")
    assert [name for name in ("Moths", "Keepsake") if name not in pdf_text(reprint)] == []
    assert "nothing was written" in run(command, FORMAT_1, "--changed-since", reprint, "-o", "again.pdf").stdout


def test_a_card_left_out_of_that_reprint_is_still_to_be_reprinted(run):
    run("build", FORMAT_1, "--changed-since", FORMAT_1 / "deck.pdf", "--only", "Moths")
    assert run("diff", "reprint.pdf", FORMAT_1, code=1).stdout.startswith("changed: Keepsake")


def test_odd_format_1_definitions_of_every_game_open():
    assert [problem for problem in cardgen.check(EVERY_GAME / "odd", edition=1) if problem.severity == "error"] == []


def test_a_format_2_pdf_keeps_its_codes(run):
    """Its template shows nothing of the bundled ones, so no later change to those excuses a new code."""
    assert run("diff", FORMAT_2 / "deck.pdf", FORMAT_2).stdout == "No card differs.\n"


@pytest.mark.parametrize("paths", [["."], ["exported.csv"]])
def test_format_1_spreadsheets_give_the_stats_that_they_gave(run, monkeypatch, paths):
    monkeypatch.chdir(BATTLES)
    assert cardgen.check(paths) == []
    by_name = {card["name"]: card for card in json.loads(run("stats", *paths, "--format", "json").stdout)}
    stored = {card["name"]: card for card in json.loads(Path("stats.json").read_text("utf-8"))}
    assert by_name.keys() == stored.keys()
    assert with_keys_of(stored, by_name) == stored


def with_keys_of(stored, now):
    """Later releases may add keys, at any depth."""
    if isinstance(stored, dict):
        return {name: with_keys_of(part, now[name]) for name, part in stored.items()}
    if isinstance(stored, list):
        return [with_keys_of(*pair) for pair in zip(stored, now, strict=True)]
    return now


def test_format_1_fleets_and_scenarios_open_whole(run):
    run("kit", "The Salt Road", "--in", BATTLES, "--only", "briefing,rosters", "--without", "odds")
    text = pdf_text("kit.pdf")
    written = ["Something nests in the pass.", "if Pinch leaves", "A stored sample.", "Bring the tenders home."]
    derived = ["11 × 9 hexes", "A strong wind from 3", "a draw after 10 rounds", "Heading 4", "Cloud.", "1005", "Sprat"]
    assert [words for words in written + derived if words not in text] == []


def test_the_pdfs_of_such_a_project_open(run):
    run("sheet", BATTLES, "--only", "Salt Widow", "--changed-since", BATTLES / "sheets.pdf")
    assert "Salt Widow" in pdf_text("sheets-reprint.pdf")
    assert "older versions of cardgen left it out" in run("diff", BATTLES / "kit.pdf", BATTLES, code=1).stderr


def test_a_template_that_was_copied_with_a_bundled_game_can_still_count(printed, write):
    back = '{{ 2|counted("die", "dice") }} and {{ 1|counted("hex") }}'
    write("own/calidar/ship.html", f'{{% extends "common/card.html" %}}{{% block back %}}{back}{{% endblock %}}')
    assert "2 dice and 1 hex" in printed("card", ship(), "--templates", "own")[1].text
