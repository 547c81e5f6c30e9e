"""A fleet as plain text, for a forum or a chat. Its briefing is for its own side's eyes, and so is left out."""

from typing import Any

from cardgen.core.problems import counted
from cardgen.print.views import view_of
from cardgen.print.views.condition import state_of
from cardgen.print.views.roster import roster_of
from cardgen.print.views.running_text import with_unit
from cardgen.print.views.view import CardView
from cardgen.print.views.words import NBSP, joined
from cardgen.read.spelling import sentence
from cardgen.rules.card import Card
from cardgen.rules.fleet import Fleet


def roster_text(fleet: Fleet) -> str:
    """No line rests on columns or markup, so it reads the same in any font."""
    blocks, others = [_heading(fleet)], list[str]()
    for card, entry in zip(fleet.cards, roster_of(fleet, None, "").entries, strict=True):
        cost = entry.own_cost.brief if entry.own_cost else ""
        (blocks if card.is_vessel else others).append(_block(card, cost, entry.remark))
    absent = [_block(own.card, "", "") for own in fleet.absent]
    for title, held in (("Other cards", others), ("Out of action", absent)):
        blocks += [f"{title}:", *held] * bool(held)
    return "\n\n".join(blocks).replace(NBSP, " ")


def _heading(fleet: Fleet) -> str:
    cost = fleet.cost
    limit = f"of {cost.of(fleet.limit).figure} " if cost and fleet.limit else ""
    total = cost and (f"{cost.figure} {limit}{cost.measure}" if limit else cost.brief)
    return f"{fleet.name} ({fleet.rulebook.title}): {joined(', ', counted(fleet.size, 'vessel'), total)}"


def _block(card: Card, cost: str, remark: str) -> str:
    view = view_of(card)
    assert isinstance(view, CardView)
    lines = [view.subtitle_line]
    if not card.condition.is_absent:
        lines += [_figures(view), joined(" ", view.standouts and f"{view.standouts}.", remark), *view.reasons]
    lines += [state_of(card), *(f"Log {number}: {line}" for number, line in enumerate(card.condition.log, 1))]
    return "\n".join([joined(": ", card.name, cost), *(f"  {line}" for line in lines if line)])


def _figures(view: CardView[Any]) -> str:
    named = [f"{sentence(own.label)} {with_unit(own.value or 'yes', own.unit)}" for own in view.named_figures]
    return ", ".join(named or [f"{own.value} {own.caption}" for own in view.figures])
