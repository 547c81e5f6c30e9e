"""Pieces of work for the renderer. A job holds all that its faces depend on, apart from the templates."""

from pathlib import Path
from typing import Any, Literal

from msgspec import field
from msgspec.structs import replace

from cardgen.core.printing import PAPERS, SIZES, DeckLook, Printing
from cardgen.core.problems import Location
from cardgen.core.record import Record
from cardgen.rules.card import Card, Reference


class Job(Record):
    # A card has a front and then text; a reference card only text; pages are whatever the template makes.
    # An overlay is one face of a card's size, to lay over another.
    form: Literal["card", "reference", "pages", "overlay"]
    template: str
    context: dict[str, Any]  # for the template, beside the views of the cards
    width: float
    height: float
    zoom: float = 1
    cards: tuple[Card, ...] = ()
    look: DeckLook = field(default_factory=DeckLook)

    @property
    def location(self) -> Location:
        """Whom to blame for a failure."""
        return self.cards[0].location if self.cards else Location("")

    @property
    def folder(self) -> Path | None:
        return self.cards[0].folder if self.cards else None


def card_job(card: Card, printing: Printing) -> Job:
    context, size = {"theme": printing.theme}, SIZES[printing.size]
    job = Job(
        "card", f"{card.game}/{card.kind}.html", context, size.width, size.height, size.zoom, (card,), printing.look
    )
    if isinstance(card.model, Reference):
        return replace(job, form="reference", template=f"{card.model.template}.html")
    return job


def page_job(template: str, cards: list[Card], printing: Printing, **context: Any) -> Job:
    """Whole pages about some cards, which the template sees as `cards`, the first also as `card`."""
    context |= {"theme": printing.theme}
    return Job("pages", template, context, *PAPERS[printing.paper], cards=tuple(cards), look=printing.look)
