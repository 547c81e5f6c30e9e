"""The gallery of read-only mode: its cards, their workings and their PDFs."""

from collections.abc import Mapping

from cardgen.core.problems import Problem, refusal
from cardgen.core.record import Record
from cardgen.print.render.renderer import Renderer
from cardgen.project.deck import Deck
from cardgen.rules.card import Card
from cardgen.web.drawing.drawer import Urgency
from cardgen.web.drawing.tasks import Outcome, Progress, Report, Started
from cardgen.web.forms.working import WorkingLine, working_of
from cardgen.web.gallery.downloads import deck_pdf, sheet_pdf
from cardgen.web.gallery.slots import Slot, Status
from cardgen.web.replies import ProblemView, Reply, errors_first, problems_view
from cardgen.web.state import State


class GalleryCard(Reply):
    id: str
    name: str
    game: str
    kind: str
    subtitle: str
    copies: int
    file: str
    line: int
    place: str
    status: Status
    key: str  # changes whenever its pictures do
    faces: int
    problems: list[int]  # its own, by their places among the gallery's


class GalleryView(Reply):
    loaded: bool
    title: str
    bundled: bool
    cards: list[GalleryCard]
    problems: list[ProblemView]


class OfCard(Record):
    id: str


class InView(Record):
    ids: list[str]


def cards(state: State) -> GalleryView:
    now = state.gallery.now
    deck, problems = now.deck, errors_first(now.problems)
    numbers = {problem: number for number, problem in enumerate(problems)}
    return GalleryView(
        loaded=deck is not None,
        title=deck.project.title if deck else "",
        bundled=bool(deck and deck.is_bundled and deck.cards),
        cards=[_card_view(slot, numbers) for slot in now.slots.values()],
        problems=problems_view(problems),
    )


def draw_first(state: State, shown: InView) -> Reply:
    state.gallery.in_view = shown.ids
    return Reply()


def working(state: State, wanted: OfCard) -> list[WorkingLine]:
    card, deck = _card(state, wanted.id), state.gallery.now.deck or Deck()
    games = deck.projects.get(card.location.file, deck.project).games
    # The gallery keeps a card while its game has an error. Its working then goes without that game's wording.
    return working_of(card, games[card.game] if card.game in games.names else None)


def download(state: State, wanted: OfCard) -> Started:
    """One card's record sheet, or with an empty id the deck. Only the deck waits for every card to be drawn."""
    card, sources = _card(state, wanted.id) if wanted.id else None, state.files.sources
    assert sources

    def work(progress: Progress) -> Outcome:
        renderer = Renderer(state.drawer.renderer.cache, workers=1, progress=progress, warn=state.drawer.renderer.warn)
        return Outcome(Report([]), sheet_pdf(sources, renderer, card) if card else deck_pdf(sources, renderer))

    return Started(state.tasks.start(work, Urgency.PICTURE if card else Urgency.TASK))


def _card(state: State, id_: str) -> Card:
    if not (slot := state.gallery.now.slots.get(id_)):
        raise refusal("", "this card is no longer in your files")
    return slot.card


def _card_view(slot: Slot, numbers: Mapping[Problem, int]) -> GalleryCard:
    card = slot.card
    return GalleryCard(
        id=slot.id,
        name=card.name,
        game=card.rulebook.title,
        kind=card.kind,
        subtitle=card.cover.subtitle if card.cover else "",
        copies=card.copies,
        file=card.location.file,
        line=card.location.line,
        place=str(card.location),
        status=slot.status,
        key=slot.key,
        faces=len(slot.faces),
        problems=sorted({numbers[problem] for problem in (*slot.problems, *slot.failures)}),
    )
