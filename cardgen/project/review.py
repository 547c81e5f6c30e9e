"""What is wrong with a deck as a whole."""

from collections.abc import Iterator, Sequence

from cardgen.core.problems import Problem
from cardgen.read import limits
from cardgen.read.spelling import quote
from cardgen.rules.card import Card
from cardgen.rules.definition import Definition


def review(definitions: Sequence[Definition], *, cards_are_bundled: bool) -> list[Problem]:
    # A user's fleet hides a bundled card, as a card of theirs would.
    own = [found for found in definitions if not (cards_are_bundled and isinstance(found, Card))]
    return [*_twins(own), *_too_many([found for found in definitions if isinstance(found, Card)])]


def _twins(definitions: Sequence[Definition]) -> Iterator[Problem]:
    """A side may be a fleet or a card, so those two cannot share a name. A scenario may have the name of either."""
    first: dict[tuple[str, str, bool], Definition] = {}
    for own in definitions:
        if (twin := first.setdefault((own.game, own.name.casefold(), own.kind == "scenario"), own)) is not own:
            kinds = sorted({"card" if isinstance(each, Card) else each.kind for each in (own, twin)})
            which = f"two {kinds[0]}s" if len(kinds) == 1 else "a card and a fleet"
            message = f"{which} are named {quote(own.name)}; the other is at {twin.location}"
            yield Problem(
                own.location, message, "Rename one, or use copies: 2." if kinds == ["card"] else "Rename one."
            )


def _too_many(cards: Sequence[Card]) -> Iterator[Problem]:
    printed = 0
    for card in cards:
        if printed <= limits.PRINTED_CARDS < printed + card.copies:
            message = f"with copies, the deck is over the limit of {limits.PRINTED_CARDS:,} cards"
            yield Problem(card.location, message, "Print it in parts.")
        printed += card.copies
