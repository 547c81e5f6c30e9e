"""A vessel's condition in words, for her sheet, her roster and the editor."""

from cardgen.language.formats import number
from cardgen.language.messages import gettext, translated
from cardgen.print.views.words import joined
from cardgen.rules.card import Card
from cardgen.rules.condition import Loss
from cardgen.rules.printed_names import printed_name


def losses_in_words(card: Card) -> str:
    """Empty if she has lost nothing."""
    return " · ".join(map(_loss, card.condition.losses))


def cost_remark(card: Card) -> str:
    """What her losses do to her cost, if she has both."""
    if not (card.condition.losses and (cost := card.cost)):
        return ""
    if not (whole := card.condition.whole_cost):
        # Translators: The label is that of her cost, such as "points" or "price".
        return gettext("Damage does not lower her %(label)s.", label=translated(cost.label))
    # Translators: As in "Now 80 points, from 100 undamaged."
    remark = gettext("Now %(cost)s, from %(whole)s undamaged.", cost=cost.brief, whole=whole.figure)
    return remark if whole != cost else ""


def absence(card: Card) -> str:
    """Why she is left out of battles, if she is."""
    if captor := card.condition.taken_by:
        return gettext("Taken by %(fleet)s.", fleet=printed_name(captor))
    if card.condition.is_wrecked:
        return gettext("Wrecked.") if card.is_vessel else gettext("Lost.")
    # Translators: The reason is a clause, such as "she has no crew left".
    return gettext("Cannot fight, since %(reason)s.", reason=translated(why)) if (why := card.condition.unfit) else ""


def state_of(card: Card) -> str:
    """All of those together."""
    losses = losses_in_words(card)
    lost = losses and gettext("Lost: %(losses)s.", losses=losses)
    return joined(" ", absence(card), lost, not card.condition.is_absent and cost_remark(card))


def _loss(loss: Loss) -> str:
    """Such as "SR 45 of 120", or "Masts 2 of 9 (port ×2)"."""
    track = loss.track
    if track.state:
        return translated(f"{track.label} {track.state}")
    parts = ", ".join(part.printed_key + f" ×{lost}" * (lost > 1) for part, lost in loss.parts)
    label, lost, size = track.in_print or translated(track.label), number(loss.lost), number(track.size)
    # Translators: How much of something is lost, as in "Masts 2 of 9".
    words = gettext("%(label)s %(lost)s of %(size)s", label=label, lost=lost, size=size)
    return words + f" ({parts})" * bool(parts)
