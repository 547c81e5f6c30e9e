"""One side's roster: each of its cards, what that costs, and where a vessel starts."""

from itertools import zip_longest

from cardgen.core.record import Record
from cardgen.draw.canvas import Canvas
from cardgen.draw.emblems import roundel
from cardgen.language.messages import card_text, gettext, npgettext, pgettext, translated
from cardgen.print.views import views_of
from cardgen.print.views.battle_band import Band
from cardgen.print.views.condition import state_of
from cardgen.print.views.view import Figure
from cardgen.print.views.words import joined
from cardgen.read.spelling import sentence
from cardgen.rules.battlefield import Start, number_of
from cardgen.rules.card import Card
from cardgen.rules.cost import Cost
from cardgen.rules.fleet import Fleet
from cardgen.rules.livery import Livery
from cardgen.rules.printed_names import printed_name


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
    """`battle` is its title as it prints. With no `start`, the fleet is printed by itself."""
    cells, entries, total = iter(start.cells if start else ()), [], fleet.cost
    for card, vessel in zip_longest(fleet.cards, fleet.vessels):
        cost, place, remark = card.cost, "", ""
        if cost and cost.covers_load and cost.amount and card.aboard:
            # So that the column adds up, and a carrier that is lost after launching costs only her own worth.
            remark = _with_her_load(cost, is_lowered=bool(card.condition.whole_cost))
            cost = cost.of(max(0, cost.amount - sum(own.card.cost.amount for own in card.aboard if own.card.cost)))
        if vessel and vessel.carrier is not None:
            # Translators: In place of a starting hex, for a vessel that another carries. The column is narrow.
            place = pgettext("start", "aboard")
            remark = gettext("Carried by %(vessel)s.", vessel=printed_name(fleet.vessels[vessel.carrier].card.name))
        elif vessel and start:
            place = number_of(next(cells))
        entries.append(Entry(cost, place, remark, card.is_vessel, state_of(card)))
    figures = [vessels_figure(fleet.size)]
    if total:
        # Translators: The caption under a fleet's cost, as in "of 300 points".
        caption = gettext("of %(limit)s", limit=total.of(fleet.limit).brief) if fleet.limit else total.measure
        figures.append(Figure(total.figure, caption))
    orders = f"{views_of(fleet.game, fleet.rulebook).battle_words.heading(start)}." if start else ""
    # Translators: The page that lists one side's vessels.
    subtitle = joined(" · ", gettext("Roster"), battle or translated(fleet.rulebook.title))
    band = Band(printed_name(fleet.name), subtitle, figures, has_emblem=True)
    heading, losses = (total.heading, _what_is_left(total)) if total else ("", "")
    unfit = (own.card for own in fleet.absent if not own.card.condition.is_gone)
    left_out = " ".join(map(_left_out, unfit))
    return Roster(band, fleet.livery, card_text(fleet.briefing), orders, entries, heading, losses, left_out)


def vessels_figure(count: int) -> Figure:
    # Translators: The caption under a number of ships and monsters.
    return Figure(str(count), npgettext("caption", "vessel", "vessels", count))


def _with_her_load(cost: Cost, *, is_lowered: bool) -> str:
    if is_lowered:
        # Translators: The cost is such as "120 points", and "those" are the points of the vessels aboard her.
        return gettext("Her %(cost)s include those that she carries.", cost=cost.brief)
    # Translators: The cost is such as "120 points", and "those" are the points of the vessels aboard her.
    return gettext("Her card’s %(cost)s include those that she carries.", cost=cost.brief)


def _what_is_left(total: Cost) -> str:
    if total.label == "points":
        # Translators: Before a blank, for what a side's vessels are still worth when the battle ends.
        return gettext("Points left")
    # Translators: Before a blank, as in "Value left". The label is a user's own word, so nothing may agree with it.
    return sentence(gettext("%(label)s left", label=translated(total.label)))


def _left_out(card: Card) -> str:
    name, reason = printed_name(card.name), translated(card.condition.unfit)
    # Translators: The reason is a clause, such as "she has no crew left".
    return gettext("%(vessel)s is left out, since %(reason)s.", vessel=name, reason=reason)
