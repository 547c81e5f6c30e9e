"""Whatever was printed can be brought up to date: a kit, a fleet, and the bundled cards that fleets use."""

import shutil
from pathlib import Path

import pikepdf
import pytest

import cardgen
from cardgen.print.revisions.manifest import read_manifest
from cardgen.rules.livery import COLORS, EMBLEMS
from tests.support import fleet, pdf_text, read_pdf, scenario, ship

# The Petrel has a scorpion, and neither the Heron nor the Roc has one.
HOUSE_RULE = "edition: 2\nrules: {weapons: {scorpion: {damage: 9d6}}}\n"
QUICK = ["--without", "odds,tiles,counters,map"]


def changed(result):
    return [line.split(": ")[1].split(" (rev")[0] for line in result.stdout.splitlines() if line.startswith("changed")]


@pytest.fixture
def project(write):
    write("cardgen.yaml", "edition: 2\n")
    write("ships/heron.yaml", ship())
    write("fleets/red.yaml", fleet(units=["Heron", {"card": "Petrel", "names": ["Hammer"]}]))
    write("scenarios/clash.yaml", scenario(sides=["Red", "Roc"], rounds=7))


@pytest.fixture
def kit(run, project):
    run("kit", "Clash", *QUICK)


def test_a_kit_that_is_up_to_date_needs_nothing(run, kit):
    assert run("diff", "kit.pdf", ".").stdout == "No card differs.\n"
    for command in (["build"], ["sheet"], ["kit", *QUICK]):
        assert "so nothing was written" in run(*command, "--changed-since", "kit.pdf").stdout
    assert [path.name for path in Path().glob("*.pdf")] == ["kit.pdf"]


def test_a_house_rule_reprints_the_bundled_card_in_a_kits_fleet(run, write, kit):
    write("cardgen.yaml", HOUSE_RULE)
    assert changed(run("diff", "kit.pdf", ".", code=1)) == ["Hammer of Red"]
    assert "1 card on" in run("build", "--changed-since", "kit.pdf").stdout
    run("sheet", "--changed-since", "kit.pdf")
    for file in ("reprint.pdf", "sheets-reprint.pdf"):
        text = pdf_text(file)
        assert ["Hammer" in text, "Heron" in text, "Roc" in text] == [True, False, False]
    assert run("diff", "reprint.pdf", ".").stdout == "No card differs.\n"


def test_a_kits_reprint_holds_only_the_paper_that_changed(run, write, kit):
    write("ships/heron.yaml", ship(length=200))
    listed = run("kit", *QUICK, "--changed-since", "kit.pdf").stdout
    # Her points are on the briefing and her side's roster, and the aid knows nothing of her.
    assert [line.split("  ")[-1] for line in listed.splitlines()[1:]] == [
        "Briefing",
        "Rosters",
        "Cards",
        "Record sheets",
    ]
    assert len(read_pdf("kit-reprint.pdf")) == 8
    assert "nothing was written" in run("kit", *QUICK, "--changed-since", "kit-reprint.pdf", "-o", "b.pdf").stdout


def test_sheets_follow_a_scenarios_rounds_and_the_rules_of_play(run, write, kit):
    write("scenarios/clash.yaml", scenario(sides=["Red", "Roc"], rounds=9))
    lines = run("diff", "kit.pdf", ".", code=1).stdout.splitlines()
    assert {"sheet changed: Hammer of Red", "sheet changed: Roc", "  rounds: 7 → 9"} <= set(lines)
    run("sheet", "--changed-since", "kit.pdf")
    assert "7 8 9" in pdf_text("sheets-reprint.pdf")
    assert "7 8 9 10" not in pdf_text("sheets-reprint.pdf")


def test_a_kit_of_named_sides_follows_them(run, write, project):
    run("kit", "2 Petrel + Roc", "Red", "--only", "cards")
    write("fleets/red.yaml", fleet(units=["Heron"]))
    assert run("diff", "kit.pdf", ".", code=1).stdout.splitlines()[0] == "removed: Hammer of Red"
    Path("fleets/red.yaml").unlink()
    Path("scenarios/clash.yaml").unlink()
    error = run("diff", "kit.pdf", ".", code=1).stderr
    assert "no fleet or card is named 'Red'" in error
    assert "The PDF was printed for '2 × Petrel + Roc' against 'Red'." in error


def test_an_error_elsewhere_does_not_stop_a_kits_reprint(run, write, kit):
    write("ships/egret.yaml", ship(name="Egret", hull="clippr"))
    assert "nothing was written" in run("build", "--changed-since", "kit.pdf").stdout


def test_a_bundled_kit_is_compared_in_a_folder_with_no_definitions(run, write):
    run("kit", "Petrel", "Roc", "--only", "cards")
    assert run("diff", "kit.pdf", ".").stdout == "No card differs.\n"
    write("cardgen.yaml", HOUSE_RULE.replace("edition: 2", "edition: 3"))
    assert changed(run("diff", "kit.pdf", ".", code=1)) == ["Petrel"]


def test_a_decks_reprint_has_the_bundled_cards_that_its_fleets_use(run, write, project):
    run("build")
    assert run("diff", "deck.pdf", ".").stdout == "No card differs.\n"
    write("cardgen.yaml", HOUSE_RULE)
    assert changed(run("diff", "deck.pdf", ".", code=1)) == ["Petrel"]
    assert "1 card on" in run("build", "--changed-since", "deck.pdf").stdout
    assert "Petrel" in pdf_text("reprint.pdf")
    assert run("diff", "reprint.pdf", ".").stdout == "No card differs.\n"


def test_two_projects_differ_in_the_bundled_cards_that_their_fleets_use(run, write, project):
    shutil.copytree(".", "new")
    shutil.copytree("new", "old")
    write("new/cardgen.yaml", HOUSE_RULE)
    assert changed(run("diff", "old", "new", code=1)) == ["Petrel"]


def test_a_fleets_pdf_follows_the_fleet(run, write, project):
    run("build", "fleets/red.yaml")
    write("cardgen.yaml", HOUSE_RULE)
    for now in (".", "fleets/red.yaml"):
        assert changed(run("diff", "deck.pdf", now, code=1)) == ["Hammer of Red"]


def test_a_pdf_with_no_record_gets_its_true_cause(run, project):
    run("tokens")
    assert "Only cards, record sheets and kits have one" in run("diff", "tokens.pdf", ".", code=1).stderr
    with pikepdf.open("tokens.pdf") as pdf:
        pdf.save("saved.pdf")
    assert "saved again by another program" in run("diff", "saved.pdf", ".", code=1).stderr


def test_a_part_that_a_reprint_leaves_out_is_still_to_be_reprinted(run, write, kit):
    write("ships/heron.yaml", ship(length=200))
    run("kit", "--changed-since", "kit.pdf", "--only", "sheets", "-o", "first.pdf")
    assert changed(run("diff", "first.pdf", ".", code=1)) == ["Heron of Red"]
    listed = run("kit", "--changed-since", "first.pdf", "--only", "cards,sheets,aid").stdout
    assert [line.split("  ")[-1] for line in listed.splitlines()[1:]] == ["Cards"]
    assert run("diff", "kit-reprint.pdf", ".").stdout == "No card differs.\n"


def test_cards_that_a_kit_never_had_are_all_printed(run, project):
    run("kit", "Clash", "--only", "rosters")
    run("kit", "--changed-since", "kit.pdf", "--only", "cards,rosters")
    assert [name for name in ("Heron", "Hammer", "Roc") if name not in pdf_text("kit-reprint.pdf")] == []


def test_a_card_with_no_copies_is_no_difference(run, write, project):
    write("ships/egret.yaml", ship(name="Egret", copies=0))
    run("build")
    assert run("diff", "deck.pdf", ".").stdout == "No card differs.\n"


def test_fleets_that_are_printed_together_are_told_apart(run, write, project):
    write("fleets/blue.yaml", fleet(name="Blue"))
    run("build", "fleets/red.yaml", "fleets/blue.yaml")
    assert {card.facts["color"] for card in read_manifest(Path("deck.pdf")).cards} == set(COLORS[:2])
    assert {card.livery.emblem for card in cardgen.load(["fleets/red.yaml", "fleets/blue.yaml"])} == set(EMBLEMS[:2])
    assert run("diff", "deck.pdf", ".").stdout == "No card differs.\n"


def test_two_scenarios_that_share_a_fleet_each_get_their_sheets(run, write, project):
    write("scenarios/long.yaml", scenario(name="Long", sides=["Red", "Roc"], rounds=20))
    run("sheet", "scenarios", "fleets")
    hammers = [page.text for page in read_pdf("sheets.pdf") if "Hammer" in page.text]
    assert ["19 20" in text for text in hammers] == [False, True]
    assert run("diff", "sheets.pdf", ".").stdout == "No card differs.\n"
