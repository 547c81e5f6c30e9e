"""`export csv` and `export xlsx`."""

import csv
import io
import os
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st
from PIL import Image
from python_calamine import CalamineWorkbook

import cardgen
from cardgen.core import bundled
from tests.support import as_yaml, monster, ship

both = pytest.mark.parametrize("style", ["csv", "xlsx"])
AWKWARD = ["=1+1", "+1", "-", "@home", "2-6", "1/2", "007", "1e5", "March 3", "TRUE", "'Tis", "'=1", "~", "# 1", "none"]


def revisions(*paths):
    return {(card.game, card.name): (card.revision, card.copies) for card in cardgen.load(paths)}


@both
def test_the_bundled_cards_of_every_game_read_back(write, run, style):
    write("cardgen.yaml", "edition: 3")
    assert run("export", style, *bundled.DEFINITIONS).stderr == ""
    read_back = revisions(f"cards.{style}")
    assert read_back == revisions(*bundled.DEFINITIONS)
    assert len({game for game, _ in read_back}) == 5


@both
def test_claims_overrides_variants_and_art(write, run, style):
    write("cardgen.yaml", "title: Ours")
    picture = io.BytesIO()
    Image.new("RGB", (8, 8)).save(picture, "PNG")
    write("ships/art/a.png", picture.getvalue())
    override = {"ar": {"value": 7, "why": "Old timber; patched"}}
    documents = [
        ship(art="art/a.png", subtitle="Old", override=override, expect={"class": "B"}, copies=2),
        as_yaml(name="Egret", like="Heron", sails={"masts": 4}, carries=[{"card": "Petrel", "names": ["A, B", "C"]}]),
        "name: Bare\nlike: Egret\nsubtitle:\ncarries: []\n",
        as_yaml(kind="fleet", name="Reds", units=["Heron"]),
    ]
    write("ships/a.yaml", "---\n".join(documents))
    result = run("export", style, "-o", output := f"out/a.{style}")
    assert result.output == f"Wrote {output}: 3 cards.\nLeft out 1 fleet: a spreadsheet holds only cards.\n"
    assert revisions(output) == revisions("ships")
    run("export", "csv", output, "-o", "again.csv")
    rows = list(csv.DictReader(io.StringIO(Path("again.csv").read_text("utf-8-sig"))))
    assert (rows[0]["art"], rows[0]["expect.class"], rows[1]["like"]) == ("ships/art/a.png", "B", "Heron")


def test_text_stays_text(write, run):
    write("a.yaml", "---\n".join(ship(name=name) for name in AWKWARD))
    for style in ("csv", "xlsx"):
        run("export", style, "a.yaml")
        assert [card.name for card in cardgen.load(f"cards.{style}")] == AWKWARD
    names = [row[0] for row in csv.reader(io.StringIO(Path("cards.csv").read_text("utf-8-sig")))][1:]
    assert names == [name if name in ("'Tis", "none") else f"'{name}" for name in AWKWARD]
    sheet = openpyxl.load_workbook("cards.xlsx")["Ships"]
    assert {(cell.data_type, cell.number_format) for cell in sheet["A"][1:]} == {("s", "@")}
    assert (sheet["A2"].value, sheet["C2"].value, sheet.freeze_panes) == ("=1+1", 120, "B2")


def test_a_decimal_is_safe_from_a_spreadsheet_in_another_language(write, run):
    run("export", "csv", write("a.yaml", ship(length=120.125)))
    assert '"\'120.125",3,3' in Path("cards.csv").read_text()


def test_what_would_not_read_back_is_said(write, run):
    write("old/cardgen.yaml", "edition: 1")
    write("old/a.yaml", ship())
    assert "these cards are of edition 1, but a file in this folder is of 3" in run("export", "csv", "old").stderr
    write("ours/cardgen.yaml", "rules: {weapons: {ballista: {crew: 9}}}")
    write("ours/a.yaml", ship(weapons=[{"type": "ballista", "at": "aft"}]) + "---\n{name: Egret, like: Heron}")
    assert "2 cards would differ" in run("export", "csv", "ours").stderr
    assert "no card is named 'Heron'" in run("export", "csv", "ours", "--only", "Egret").stderr


def test_the_language_is_named_as_a_cause_of_other_cards(write, run):
    write("ours/cardgen.yaml", "language: fr")
    write("ours/a.yaml", ship())
    assert "house rules and language they follow" in run("export", "csv", "ours").stderr


def test_it_never_replaces_its_source_or_another_kind_of_file(write, run):
    table = write("a.csv", text := "name,length,magic,notes\nHeron,120,yes,mine\n")
    assert "never replaced" in run("export", "csv", table, "-o", table, code=1).stderr
    assert "does not end in .xlsx" in run("export", "xlsx", table, "-o", table, code=1).stderr
    assert table.read_text() == text


PIECES = [*AWKWARD, *"\"“”;,:()[]{}.\n#'", " ", " ", "aft", "both", "2 ", "x2", "2d6", "range 3", "Gun", "é", "_x0041_"]
texts = st.lists(st.sampled_from(PIECES), min_size=1, max_size=5).map("".join).filter(str.strip)


def some(required, **optional):
    return st.fixed_dictionaries(required, optional=optional)


def lists(entries):
    return st.lists(entries, max_size=3)


counts, ways = st.integers(1, 3), st.sampled_from(["fore", "aft", "port"])
common = {"name": texts, "subtitle": texts, "credit": texts, "abilities": lists(some({"name": texts}, text=texts))}
attacks = some({"name": texts}, damage=st.sampled_from(["3", "2d6 fire, hot", "M+1"]), count=counts, notes=texts)
guns = some({"type": texts}, facing=ways, at=ways, count=counts, range=st.sampled_from(["2-6", "6-Feb"]), notes=texts)
galleon = {"game": "sky-galleons", "hull_size": 4, "tons": 385.125, "engine_size": 4, "name": "Wasp"}
cards = st.one_of(
    some({"attacks": lists(attacks)}, **common).map(lambda fields: monster(**fields)),
    some({"guns": lists(guns)}, crew=st.dictionaries(texts, counts, max_size=2), **common).map(
        lambda fields: as_yaml(**galleon | fields)
    ),
)


@settings(max_examples=60, suppress_health_check=list(HealthCheck))
@given(card=cards)
def test_any_words_read_back(write, run, card):
    assume(not cardgen.check(write("a.yaml", card)))
    written = revisions("a.yaml")
    for style in ("csv", "xlsx"):
        assert run("export", style, "a.yaml").stderr == ""
        assert revisions(f"cards.{style}") == written
        Path(f"cards.{style}").unlink()  # Replacing it would take a search of the whole project.


def test_another_reader_finds_the_same_table_in_both(write, run):
    ships = [ship(name="Héron_x0041_", subtitle='Old, "patched"', copies=2), ship(name="Tern", length=90.5)]
    write("a.yaml", "---\n".join(ships))
    run("export", "csv", "a.yaml")
    run("export", "xlsx", "a.yaml")
    table = [
        ["name", "kind", "length", "sails.sets", "sails.masts", "subtitle", "copies"],
        ["Héron_x0041_", "ship", 120, 3, 3, 'Old, "patched"', 2],
        ["Tern", "ship", 90.5, 3, 3, "", ""],
    ]
    with CalamineWorkbook.from_path("cards.xlsx") as book:
        assert book.get_sheet_by_name("Ships").to_python() == table
    table[2][2] = "'90.5"
    rows = csv.reader(io.StringIO(Path("cards.csv").read_text("utf-8-sig")), quoting=csv.QUOTE_NONNUMERIC, strict=True)
    assert list(rows) == table


@both
def test_a_full_disk_gets_a_message(write, style):
    resource = pytest.importorskip("resource")
    done = subprocess.run(
        [sys.executable, "-m", "cardgen", "export", style],
        env=os.environ | {"PYTHONPATH": str(bundled.PACKAGE.parent)},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2048, 2048)),
        capture_output=True,
        text=True,
    )
    assert (done.returncode, "Traceback" in done.stderr, list(Path().iterdir())) == (1, False, [])
    assert f"cards.{style}: error: cannot write this file" in done.stderr
