"""The PDF that the README links to. Its bytes depend on the machine, so its cards and its words are compared."""

import cardgen
from cardgen.core import bundled
from cardgen.print.revisions.manifest import read_manifest
from tests.support import read_pdf

DECK = bundled.PACKAGE.parent / "docs/deck.pdf"
STALE = "docs/deck.pdf is out of date: run `python scripts/make_images.py deck`, or `make images`, and commit it"


def codes(pdf):
    return [(card.name, card.revision, card.copies) for card in read_manifest(pdf).cards]


def test_it_is_current_and_small(tmp_path):
    fresh = cardgen.build(bundled.DEFINITIONS, tmp_path / "deck.pdf", game="calidar")
    assert codes(DECK) == codes(fresh), STALE
    assert [page.text for page in read_pdf(DECK)] == [page.text for page in read_pdf(fresh)], STALE
    assert DECK.stat().st_size < 600_000
