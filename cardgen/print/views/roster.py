"""One side's roster: each of its cards, what that costs, and where a vessel starts."""

from itertools import zip_longest

from cardgen.core.record import Record
from cardgen.draw.canvas import Canvas
from cardgen.draw.emblems import roundel
from cardgen.print.views import views_of
from cardgen.print.views.battle_band import Band
from cardgen.print.views.condition import state_of
from cardgen.print.views.view import Figure
from cardgen.print.views.words import joined
from cardgen.read.spelling import sentence
from cardgen.rules.battlefield import Start, number_of
from cardgen.rules.cost import Cost
from cardgen.rules.fleet import Fleet
from cardgen.rules.livery import Livery


class Entry(Record):
    """What the roster adds to a card."""

    own_cost: Cost | None  # without those that she carries
    start: str
    remark: str
    is_vessel: bool
    state: str  # what she has lost in earlier battles

    @property
    def cost(self) -> str:
        return self.own_cost.figure if self.own_cost else "–"


class Roster(Record):
    band: Band
    livery: Livery
    story: str
    orders: str
    entries: list[Entry]
    cost_heading: str  # empty if its cards have no cost
    losses: str
    left_out: str  # its vessels that are too damaged to fight

    @property
    def cost_width(self) -> int:
        """In points, for the longest figure, or the longest word of the heading."""
        word = max(map(len, self.cost_heading.split()), default=0)
        return max(42, 6 * word, *(7 * len(entry.cost) + 4 for entry in self.entries))

    def emblem(self, size: float) -> Canvas:
        return roundel(self.livery, size)


def roster_of(fleet: Fleet, start: Start | None, battle: str) -> Roster:
    """With no `start`, the fleet is printed by itself."""
    cells, entries, total = iter(start.cells if start else ()), [], fleet.cost
    for card, vessel in zip_longest(fleet.cards, fleet.vessels):
        cost, place, remark = card.cost, "", ""
        if cost and cost.covers_load and cost.amount and card.aboard:
            # So that the column adds up, and a carrier that is lost after launching costs only her own worth.
            remark = f"Her {'' if card.condition.whole_cost else 'card’s '}{cost.brief} include those that she carries."
            cost = cost.of(max(0, cost.amount - sum(own.card.cost.amount for own in card.aboard if own.card.cost)))
        if vessel and vessel.carrier is not None:
            place, remark = "aboard", f"Carried by {fleet.vessels[vessel.carrier].card.name}."
        elif vessel and start:
            place = number_of(next(cells))
        entries.append(Entry(cost, place, remark, card.is_vessel, state_of(card)))
    figures = [Figure(str(fleet.size), "vessel" if fleet.size == 1 else "vessels")]
    if total:
        limit = f"of {total.of(fleet.limit).figure} " if fleet.limit else ""
        figures.append(Figure(total.figure, limit + total.measure))
    orders = f"{views_of(fleet.game, fleet.rulebook).battle_words.heading(start)}." if start else ""
    band = Band(fleet.name, joined(" · ", "Roster", battle or fleet.rulebook.title), figures, has_emblem=True)
    heading, losses = (total.heading, f"{sentence(total.label)} left") if total else ("", "")
    unfit = (own.card for own in fleet.absent if not own.card.condition.is_gone)
    left_out = " ".join(f"{card.name} is left out, since {card.condition.unfit}." for card in unfit)
    return Roster(band, fleet.livery, fleet.briefing, orders, entries, heading, losses, left_out)
