"""House rules that change a record sheet and leave its card alone."""

import json
import shutil
from pathlib import Path

import pikepdf
import pytest
from PIL import Image

from tests.support import monster, read_pdf, ship

FIRE = "rules: {fire: {put_out_on: 1-4}}"


@pytest.fixture
def printed(run, write):
    write("cardgen.yaml", "title: Ours")
    write("ships/a.yaml", ship(art="a.png"))
    Image.new("RGB", (40, 30), "red").save("ships/a.png")
    write("ships/b.yaml", monster())
    run("build")


def test_diff_names_the_sheets_and_the_rule(run, write, printed):
    shutil.copytree(".", "before", ignore=shutil.ignore_patterns("before"))
    write("cardgen.yaml", FIRE)
    lines = run("diff", "deck.pdf", "ships", code=1).stdout.splitlines()
    assert lines[:2] == ["sheet changed: Heron", "  rules.fire.put_out_on: default → 1–4"]
    assert lines[2].startswith("No card differs, but 1 record sheet differs")
    assert run("diff", "before", "ships", code=1).stdout.splitlines() == lines
    assert "1–4 → default" in run("diff", "ships", "deck.pdf", code=1).stdout
    run("build", "-o", "new.pdf")
    assert "1 record sheet may differ" in run("diff", "deck.pdf", "new.pdf", code=1).stdout
    assert run("diff", "new.pdf", "ships").stdout == "No card differs.\n"
    assert "No card needs replacing" in run("build", "--changed-since", "deck.pdf").stdout


def test_a_rule_that_nothing_prints_is_no_difference(run, write, printed):
    write("cardgen.yaml", "rules: {victory: {rounds: 7}}")
    run("build", "-o", "new.pdf")
    for new in ("ships", "new.pdf"):
        assert run("diff", "deck.pdf", new).stdout == "No card differs.\n"


def test_another_releases_models_are_no_difference(run, write, printed):
    with pikepdf.open("deck.pdf") as pdf:
        manifest = json.loads(pdf.Root.CardgenManifest.read_bytes())
        for card in manifest["cards"]:
            card["model"] = "other"
        pdf.Root.CardgenManifest.write(json.dumps(manifest).encode())
        pdf.save("other.pdf")
    run("diff", "other.pdf", "ships")
    write("cardgen.yaml", "rules: {victory: {rounds: 7}}")
    run("diff", "other.pdf", "ships")


def test_only_the_stale_sheets_are_reprinted_and_one_reprint_follows_another(run, write, printed):
    run("sheet")
    assert "No sheet needs replacing" in run("sheet", "--changed-since", "sheets.pdf").stdout
    assert not Path("sheets-reprint.pdf").exists()
    write("cardgen.yaml", FIRE)
    for earlier in ("deck.pdf", "sheets.pdf"):
        run("sheet", "--changed-since", earlier)
        (page,) = read_pdf("sheets-reprint.pdf")
        assert ("Heron" in page.text, "1–4" in page.text, "Shrike" in page.text) == (True, True, False)
    write("ships/a.yaml", ship(art="a.png", copies=3))
    write("ships/b.yaml", monster(mv=9))
    run("sheet", "--changed-since", "sheets-reprint.pdf", "-o", "more.pdf")
    with pikepdf.open("more.pdf") as pdf, pdf.open_outline() as outline:
        assert sorted(item.title for item in outline.root) == ["Damage tracks", "Heron #2", "Heron #3"]
    assert "choose another -o" in run("sheet", "--changed-since", "more.pdf", "-o", "more.pdf", code=2).stderr
