"""Pieces of work for the renderer. A job holds all that its faces depend on, apart from the templates."""

from pathlib import Path
from typing import Any, Literal

from msgspec import field
from msgspec.structs import replace

from cardgen.core.language import PLAIN_ENGLISH, Language
from cardgen.core.printing import PAGES, PAPERS, SIZES, DeckLook, Printing
from cardgen.core.problems import Location
from cardgen.core.record import Record
from cardgen.print.render.faces import BLEED, Face
from cardgen.print.render.template_files import TemplateFiles
from cardgen.print.render.wording import Wording
from cardgen.rules.card import Card, Reference

TRACKS = "-tracks.html"  # ends the name of a record sheet's template that takes several cards
_SHEET = "-sheet.html"
_USUAL = Printing()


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
    language: Language = PLAIN_ENGLISH
    words_only: bool = False  # its template is filled in and read, but not laid out

    @property
    def face_size(self) -> tuple[float, float]:
        """That of a card's face as it is laid out: before any zoom, and with its bleed."""
        return round(self.width / self.zoom, 3) + 2 * BLEED, round(self.height / self.zoom, 3) + 2 * BLEED

    @property
    def location(self) -> Location:
        """Whom to blame for a failure."""
        return self.cards[0].location if self.cards else Location("")

    @property
    def folder(self) -> Path | None:
        return self.cards[0].folder if self.cards else None

    @property
    def game_folder(self) -> Path | None:
        """That of the user's own game, whose templates it may use."""
        return self.cards[0].rulebook.templates if self.cards else None

    @property
    def stand_in(self) -> str:
        """The template to use where a game that is written as data has none of the job's name."""
        if self.form == "pages":
            return "plain/sheet.html" if self.template.endswith(_SHEET) else self.template
        return f"plain/{self.form}.html" if self.form in ("card", "reference") else self.template


class Rendered(Record):
    faces: list[Face]
    wording: Wording | None  # for a card, and for any job that is `words_only`
    # False where these rest on something that the cache's key cannot see, such as a system font.
    cacheable: bool


def card_job(card: Card, printing: Printing) -> Job:
    context, size = {"theme": printing.theme}, SIZES[printing.size]
    template = f"{card.game}/{card.kind}.html"
    job = Job("card", template, context, size.width, size.height, size.zoom, (card,), printing.look, card.language)
    if isinstance(card.model, Reference):
        return replace(job, form="reference", template=f"{card.model.template}.html")
    return job


def page_job(template: str, cards: list[Card], printing: Printing, **context: Any) -> Job:
    """Whole pages about some cards, which the template sees as `cards`, the first also as `card`."""
    context |= {"theme": printing.theme}
    width, height = PAGES[printing.paper]
    language = cards[0].language if cards else printing.language
    return Job("pages", template, context, width, height, cards=tuple(cards), look=printing.look, language=language)


def paper_job(template: str, printing: Printing, *, is_landscape: bool = False, **context: Any) -> Job:
    """Pages that take the whole of the paper, however large that is."""
    width, height = sorted(PAPERS[printing.paper], reverse=is_landscape)
    return replace(page_job(template, [], printing, **context), width=width, height=height)


def sheet_template(card: Card, files: TemplateFiles) -> str:
    kind = f"{card.game}/{card.kind}"
    return kind + TRACKS if files.template(kind + TRACKS) else kind + _SHEET


def card_wording_job(card: Card) -> Job:
    """Wording is always read at the usual size, theme and fonts, so that those never change a revision code."""
    return replace(card_job(card, _USUAL), words_only=True)


def sheet_wording_job(card: Card, files: TemplateFiles) -> Job:
    job = page_job(sheet_template(card, files), [replace(card, copies=1)], _USUAL, copy=1, rounds=None)
    return replace(job, words_only=True)
