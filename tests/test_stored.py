"""Files as users stored them must open in every later release. Add to tests/stored/, but never change what is there."""

import shutil
from pathlib import Path

import cardgen

FORMAT_1 = Path(__file__).with_name("stored") / "format-1"


def test_format_1_definitions_and_settings_open():
    assert cardgen.check(FORMAT_1) == []
    assert [card.name for card in cardgen.load(FORMAT_1)] == ["Moths", "Keepsake"]


def test_a_format_1_pdf_can_be_compared(run, write):
    moths = Path(shutil.copytree(FORMAT_1, "deck"), "monsters/moths.yaml")
    write(moths, moths.read_text().replace("mv: 3", "mv: 5"))
    lines = run("diff", "deck/deck.pdf", "deck", code=1).stdout.splitlines()
    assert "  mv: 3 → 5" in lines
    assert not any(line.startswith(("added", "removed")) for line in lines)
