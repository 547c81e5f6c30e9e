"""Files as users stored them must open in every later release. Add to tests/stored/, but never change what is there."""

import json
import shutil
from pathlib import Path

import pytest

import cardgen
from cardgen.print.products.cards import chosen_cards
from cardgen.project.loading import load_deck
from cardgen.project.settings import Ruleset
from tests.support import pdf_text

FORMAT_1 = Path(__file__).with_name("stored") / "format-1"
EVERY_GAME = FORMAT_1.with_name("format-1-games")
BATTLES = FORMAT_1.with_name("format-1-battles")
# The new codes of cards that misprinted a rule or lacked one.
CORRECTED = json.loads((EVERY_GAME / "corrected.json").read_text())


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


@pytest.mark.parametrize("folder", ["bundled", "odd"])
def test_revision_codes_are_those_of_the_first_release_unless_a_rule_was_corrected(folder):
    released = json.loads((EVERY_GAME / "revisions.json").read_text())[folder] | CORRECTED[folder]
    cards = chosen_cards(load_deck([EVERY_GAME / folder], rules=Ruleset(edition=1)), reference=True)
    assert {f"{card.game}: {card.name}": card.revision for card in cards} == released


def test_a_released_pdf_does_not_differ_from_its_definitions(run):
    assert run("diff", FORMAT_1 / "deck.pdf", FORMAT_1, "--edition", 1).stdout == "No card differs.\n"
    assert (
        "No card needs replacing"
        in run("build", FORMAT_1, "--edition", 1, "--changed-since", FORMAT_1 / "deck.pdf").stdout
    )


def test_a_released_pdf_of_every_game_differs_only_in_its_corrected_cards(run):
    folder = EVERY_GAME / "bundled"
    lines = run("diff", folder / "deck.pdf", folder, "--edition", 1, code=1).stdout.splitlines()
    changes = (line.split(": ", 1)[1] for line in lines if line.startswith(("changed", "added", "removed")))
    assert {change.split(" (rev")[0] for change in changes} == {name.split(": ")[1] for name in CORRECTED["bundled"]}


@pytest.mark.parametrize("paths", [["."], ["exported.csv"]])
def test_format_1_spreadsheets_give_the_stats_that_they_gave(run, monkeypatch, paths):
    monkeypatch.chdir(BATTLES)
    assert cardgen.check(paths) == []
    by_name = {card["name"]: card for card in json.loads(run("stats", *paths, "--format", "json").stdout)}
    assert by_name == {card["name"]: card for card in json.loads(Path("stats.json").read_text("utf-8"))}


def test_format_1_fleets_and_scenarios_open_whole(run):
    run("kit", "The Salt Road", "--in", BATTLES, "--only", "briefing,rosters", "--without", "odds")
    text = pdf_text("kit.pdf")
    written = ["Something nests in the pass.", "if Pinch leaves", "A stored sample.", "Bring the tenders home."]
    derived = ["11 × 9 hexes", "A strong wind from 3", "a draw after 10 rounds", "Heading 4", "Cloud.", "1005", "Sprat"]
    assert [words for words in written + derived if words not in text] == []


def test_the_pdfs_of_such_a_project_open(run):
    assert run("diff", BATTLES / "deck.pdf", BATTLES).stdout == "No card differs.\n"
    assert (
        "No sheet needs"
        in run("sheet", BATTLES, "--only", "Salt Widow", "--changed-since", BATTLES / "sheets.pdf").stdout
    )
    assert "older versions of cardgen left it out" in run("diff", BATTLES / "kit.pdf", BATTLES, code=1).stderr
