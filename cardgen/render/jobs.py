"""Pieces of work for the renderer. A job holds all that its faces depend on, apart from the templates."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal
from urllib.parse import quote

from cardgen.games import game_named
from cardgen.printing import PAPERS, SIZES, Printing
from cardgen.problems import Location
from cardgen.rules.card import REFERENCE, Card

_NOWHERE = Location("")


@dataclass(frozen=True)
class Job:
    # A card has a front and then text; a reference card only text; pages are whatever the template makes.
    form: Literal["card", "reference", "pages"]
    template: str
    context: dict[str, Any]
    width: float
    height: float
    zoom: float = 1
    # Whom to blame for a failure, and what may be loaded. The contents of `art` are summed up in `context`.
    location: Location = _NOWHERE
    folder: Path | None = None
    art: tuple[Path, ...] = ()


def card_job(card: Card, printing: Printing) -> Job:
    context = {"card": card_context(card), "theme": printing.theme}
    art = card.art.files if card.art else ()
    if card.kind == REFERENCE:
        return Job("reference", f"{card.details['topic']}.html", context, *SIZES[printing.size], folder=card.folder)
    template = f"{card.game}/{card.kind}.html"
    return Job("card", template, context, *SIZES[printing.size], card.location, card.folder, art)


def page_job(template: str, cards: list[Card], printing: Printing, **context: Any) -> Job:
    """Whole pages about some cards, which the template sees as `cards`, the first also as `card`."""
    views = [card_context(card) | {"record": card.record, "copies": card.copies} for card in cards]
    context |= {"cards": views, "theme": printing.theme}
    if not cards:
        return Job("pages", template, context, *PAPERS[printing.paper])
    first = cards[0]
    context |= {"card": views[0], "game_credit": game_named(first.game).credit}
    art = first.art.files if first.art else ()
    return Job("pages", template, context, *PAPERS[printing.paper], 1, first.location, first.folder, art)


def card_context(card: Card) -> dict[str, Any]:
    art_url = f"/deck/{quote(card.art.files[0].relative_to(card.folder).as_posix())}" if card.art else None
    labels = {name: card.workings[name].label for name in card.contents["overrides"]}
    return card.contents | {"revision": card.revision, "art_url": art_url, "labels": labels}
