"""A fleet as plain text, for a forum or a chat. Its briefing is for its own side's eyes, and so is left out."""

from typing import Any

from cardgen.language.messages import gettext, ngettext, translated
from cardgen.print.views import view_of
from cardgen.print.views.condition import state_of
from cardgen.print.views.roster import roster_of
from cardgen.print.views.running_text import with_unit
from cardgen.print.views.view import CardView
from cardgen.print.views.words import NBSP, joined
from cardgen.read.spelling import sentence
from cardgen.rules.card import Card
from cardgen.rules.fleet import Fleet
from cardgen.rules.printed_names import printed_name


def roster_text(fleet: Fleet) -> str:
    """No line rests on columns or markup, so it reads the same in any font."""
    blocks, others = [_heading(fleet)], list[str]()
    for card, entry in zip(fleet.cards, roster_of(fleet, None, "").entries, strict=True):
        cost = entry.own_cost.brief if entry.own_cost else ""
        (blocks if card.is_vessel else others).append(_block(card, cost, entry.remark))
    absent = [_block(own.card, "", "") for own in fleet.absent]
    # Translators: Headings in a fleet's list: of cards that are no vessels, and of vessels that cannot fight.
    for title, held in ((gettext("Other cards:"), others), (gettext("Out of action:"), absent)):
        blocks += [title, *held] * bool(held)
    return "\n\n".join(blocks).replace(NBSP, " ")


def _heading(fleet: Fleet) -> str:
    cost = fleet.cost
    total = cost and cost.brief
    if cost and fleet.limit:
        # Translators: As in "280 of 300 points".
        total = gettext("%(cost)s of %(limit)s", cost=cost.figure, limit=cost.of(fleet.limit).brief)
    size = ngettext("%(num)s vessel", "%(num)s vessels", fleet.size)
    return _labelled(f"{printed_name(fleet.name)} ({translated(fleet.rulebook.title)})", joined(", ", size, total))


def _labelled(label: str, value: str) -> str:
    return gettext("%(label)s: %(value)s", label=label, value=value) if value else label


def _block(card: Card, cost: str, remark: str) -> str:
    view = view_of(card)
    assert isinstance(view, CardView)
    lines = [view.subtitle_line]
    if not card.condition.is_absent:
        lines += [_figures(view), joined(" ", view.standouts and f"{view.standouts}.", remark), *view.reasons]
    # Translators: One entry in a vessel's log of her earlier battles.
    log = (gettext("Log %(number)s: %(entry)s", number=number, entry=own) for number, own in enumerate(view.log, 1))
    lines += [state_of(card), *log]
    return "\n".join([_labelled(view.name, cost), *(f"  {line}" for line in lines if line)])


def _figures(view: CardView[Any]) -> str:
    yes = gettext("yes")
    named = [f"{sentence(own.label)} {with_unit(own.value or yes, own.unit)}" for own in view.named_figures]
    return ", ".join(named or [f"{own.value} {own.caption}" for own in view.figures])
