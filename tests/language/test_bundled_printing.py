"""All that comes with cardgen, printed in each bundled language and in a made-up one."""

import re

import pytest

from cardgen.core import bundled
from cardgen.core.printing import SMALLEST_TEXT
from tests.pseudo import CODE, english_words, pseudo_catalog
from tests.support import read_pdf

CARDS, SHEETS = ("build", "--layout", "cards", "--jobs", 1), ("sheet", "--jobs", 1)
WORDIEST = ("Odin's Eye", "Sovereign of Storms", "Red Dragon", "Griffon Swarm", "Kraag Reaver", "Basalt Decree")
THOSE = [*bundled.DEFINITIONS, *(word for name in WORDIEST for word in ("--only", name))]
PRODUCTS = {
    "cards": (*CARDS, *bundled.DEFINITIONS, "--reference"),
    "mini cards": (*CARDS, *THOSE, "--size", "mini"),
    "sheets": (*SHEETS, *THOSE),
    "aid": ("aid",),
}
# Ratings, the letters of classes and phases, the games that monsters come from, and the made-up language's "and".
NOTATION = {"Lo", "Hi", "A", "E", "e", "osr", "kaj"}


@pytest.fixture
def pages_of(run):
    def pages_of(command, *options):
        run(*command, *options, "-o", "out.pdf")
        return read_pdf("out.pdf")

    return pages_of


@pytest.mark.parametrize("product", PRODUCTS)
@pytest.mark.parametrize("code", ["fr", "de"])
def test_a_bundled_language_takes_no_more_paper_than_english_and_stays_readable(pages_of, code, product):
    pages = pages_of(PRODUCTS[product], "--language", code, "--units", "metric")
    if product != "mini cards":  # on which a few words more can take another card
        assert len(pages) <= len(pages_of(PRODUCTS[product]))
    assert min(letter.size for page in pages for letter in page.letters) > SMALLEST_TEXT - 0.01
    text = " ".join(page.text for page in pages)
    assert re.findall(r"\d (?:ft|lb|pieds?|Fuß)\b", text) == []
    assert set(re.findall(r"(?<![^\W\d])([dW])(?:4|6|8|10|12|20|100)\b(?<![A-Z\d]{5})", text)) == {"dW"[code == "de"]}


@pytest.mark.parametrize("command", [(*CARDS, "--reference"), SHEETS, ("aid",)], ids=["cards", "sheets", "aid"])
def test_no_word_of_calidars_bypasses_the_catalog(pages_of, write, command):
    write(f"locale/{CODE}.po", pseudo_catalog())
    text = " ".join(page.text for page in pages_of(command, "--language", CODE))
    assert set(english_words(re.sub(r"\b[0-9A-Z]{5}\b", "", text))) - NOTATION == set()
