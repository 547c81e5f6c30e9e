import json
import re
from pathlib import Path

import pikepdf
import pytest

from tests.support import monster, only_card, pdf_text, read_pdf, ship


@pytest.fixture
def printed(run, write):
    write("ships/a.yaml", ship())
    write("ships/b.yaml", monster())
    run("build", "-o", "old.pdf")


def test_a_fresh_pdf_matches_its_definitions(run, write, printed):
    write("ships/a.yaml", "# Only the spelling has changed.\n" + ship(length="120 ft", expect={"sr": 120}))
    assert run("diff", "old.pdf", "ships").stdout == "No card differs.\n"
    assert "nothing was written" in run("build", "--changed-since", "old.pdf").stdout
    assert not Path("reprint.pdf").exists()


def test_diff_lists_added_removed_and_changed(run, write, printed):
    write("ships/a.yaml", ship(length=130, abilities=[{"name": "Swift", "text": "Fast."}]))
    write("ships/b.yaml", monster(name="Kite"))
    run("build", "-o", "new.pdf")
    lines = run("diff", "old.pdf", "new.pdf", code=1).stdout.splitlines()
    assert lines[0].startswith("changed: Heron")
    assert {"  sr: 120 → 130", "  abilities.Swift.text: none → Fast.", "added: Kite", "removed: Shrike"} <= set(lines)
    assert run("diff", "old.pdf", "ships", code=1).stdout.splitlines() == lines


def test_a_reprint_has_only_what_changed_and_can_be_followed_by_another(run, write, printed):
    before = only_card("ships/a.yaml").revision
    write("cardgen.yaml", "rules: {hulls: {standard: {ar: 25}}}")
    run("build", "--changed-since", "old.pdf")
    text = pdf_text("reprint.pdf")
    assert ("25 AR" in text, "Shrike" in text, before in text) == (True, False, False)
    write("ships/b.yaml", monster(copies=3))
    run("build", "--changed-since", "reprint.pdf", "-o", "more.pdf", "--layout", "cards")
    assert ["Shrike" in page.text for page in read_pdf("more.pdf")] == [True] * 4


def test_a_reprint_never_replaces_the_whole_deck(run, printed):
    assert "choose another -o" in run("build", "--changed-since", "old.pdf", "-o", "old.pdf", code=2).stderr


def test_reference_cards_go_stale_too(run, write):
    run("build", write("ships/a.yaml", ship()), "--reference")
    run("diff", "deck.pdf", "ships")
    write("cardgen.yaml", "rules: {defense: {check_percent: 40}}")
    assert re.search(r'text: ".*50%.*" → ".*40%.*"', run("diff", "deck.pdf", "ships", code=1).stdout)
    assert "1 card on" in run("build", "--changed-since", "deck.pdf").stdout


@pytest.mark.parametrize(
    ("manifest", "words"),
    [
        (None, "holds no record"),
        ({"format": 3}, "newer cardgen"),
        ({"format": 1, "cards": [3]}, "not a PDF that cardgen"),
    ],
)
def test_other_pdfs_are_refused(run, write, manifest, words):
    with pikepdf.new() as pdf:
        if manifest:
            pdf.Root.CardgenManifest = pdf.make_stream(json.dumps(manifest).encode())
        pdf.save("other.pdf")
    assert words in run("diff", "other.pdf", write("a.yaml", ship()), code=1).stderr
    assert "not a PDF" in run("diff", write("torn.pdf", "%PDF-1.7 torn"), "a.yaml", code=1).stderr
