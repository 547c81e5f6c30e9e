"""The PDFs that the page offers: those of `build` and `sheet`, from the files as they are now."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from cardgen.core.files import safe_name
from cardgen.core.problems import CardgenError, has_errors, refusal
from cardgen.print.products.cards import build_deck
from cardgen.print.products.sheets import build_sheets
from cardgen.print.render.renderer import Renderer
from cardgen.print.revisions.earlier import with_cards
from cardgen.project.blame import Blame
from cardgen.read.spelling import quote
from cardgen.rules.card import Card
from cardgen.web.drawing.tasks import Download
from cardgen.web.files.sources import Sources
from cardgen.write.disk.target import Target


def deck_pdf(sources: Sources, renderer: Renderer) -> Download:
    deck, printing = sources.load()
    content = _written(lambda file: build_deck(deck, file, printing, renderer))
    return Download(f"{safe_name(deck.project.title or 'deck')}.pdf", content)


def sheet_pdf(sources: Sources, renderer: Renderer, wanted: Card) -> Download:
    """Only the card's own errors stand in its way."""
    deck, printing = sources.load()
    cards = [card for card in deck.cards if (card.game, card.name) == (wanted.game, wanted.name)]
    blame = Blame(deck.problems, deck.definitions)
    own = [problem for card in cards for problem in blame.of(card)]
    if not cards:
        own = next((failure.problems for failure in blame.failures if failure.name == wanted.name), deck.problems)
    if has_errors(own):
        raise CardgenError(*own)
    if not cards:
        raise refusal("", f"no card is named {quote(wanted.name)} any more")
    alone = replace(with_cards(deck, cards), problems=[])
    content = _written(lambda file: build_sheets(alone, file, printing, renderer))
    return Download(f"{safe_name(wanted.name)}-sheet.pdf", content)


def _written(build: Callable[[Target], object]) -> bytes:
    with TemporaryDirectory(prefix="cardgen-") as folder:
        build(Target(file := Path(folder, "download.pdf")))
        return file.read_bytes()
