"""A vessel's condition in words, for her sheet, her roster and the editor."""

from cardgen.print.views.words import joined
from cardgen.rules.card import Card


def losses_in_words(card: Card) -> str:
    """Empty if she has lost nothing."""
    return " · ".join(loss.words for loss in card.condition.losses)


def cost_remark(card: Card) -> str:
    """What her losses do to her cost, if she has both."""
    if not (card.condition.losses and (cost := card.cost)):
        return ""
    if whole := card.condition.whole_cost:
        return f"Now {cost.brief}, from {whole.figure} undamaged." if whole != cost else ""
    return f"Damage does not lower her {cost.label}."


def absence(card: Card) -> str:
    """Why she is left out of battles, if she is."""
    if captor := card.condition.taken_by:
        return f"Taken by {captor}."
    if card.condition.is_wrecked:
        return "Wrecked." if card.is_vessel else "Lost."
    return f"Cannot fight, since {why}." if (why := card.condition.unfit) else ""


def state_of(card: Card) -> str:
    """All of those together."""
    losses = losses_in_words(card)
    return joined(" ", absence(card), losses and f"Lost: {losses}.", not card.condition.is_absent and cost_remark(card))
