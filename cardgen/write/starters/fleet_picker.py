"""Choosing a varied fleet of a given worth from the cards at hand."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence, Set

from cardgen.core.problems import refusal
from cardgen.rules.card import Card
from cardgen.rules.cost import Amount, Cost
from cardgen.rules.fleet import paid_for
from cardgen.rules.links import MOST_VESSELS

_TRIES = 600
_USUAL_SIZE = 5  # vessels, which a player or two can run
_CLOSE = 0.97  # a fleet with this share of the points is as good as one with them all
_LARGEST_SHARE = 0.6  # the largest share of the points that one vessel may take


def muster(
    own: Sequence[Card], spare: Sequence[Card], limit: Cost, seed: str, serving: Set[str] = frozenset()
) -> list[tuple[Card, int]]:
    """Each card with its count, the costliest first, for no more than `limit`.

    It favours the user's `own` cards, and shuns those that are `serving` in other fleets.
    """
    points, flying = limit.amount, [card for card in (*own, *spare) if _flies(card)] or [*own, *spare]
    cards = [card for card in flying if _cost(card) <= points]
    if not cards:
        cheapest = min(flying, key=_cost)
        message = f"no card costs as little as {limit.brief}: {cheapest.name} is {limit.of(_cost(cheapest)).figure}"
        raise refusal("", message, "Give more --points.")
    if points > (most := max(MOST_VESSELS // _size(card) * _cost(card) for card in cards)):
        message = (
            f"a fleet has at most {MOST_VESSELS} vessels, and with these cards those come to {limit.of(most).brief}"
        )
        raise refusal("", message, "Give fewer --points.")
    chance, favour = random.Random(seed), {card.name: 2 for card in own} | dict.fromkeys(serving, -1)
    costs = {card.name: _cost(card) for card in cards}
    tries = (_drawn(cards, costs, favour, points, chance) for _ in range(_TRIES))
    best = max(tries, key=lambda fleet: _merit(fleet, favour, points))
    counts = Counter(card.name for card in best)
    return sorted({card.name: (card, counts[card.name]) for card in best}.values(), key=lambda unit: -_cost(unit[0]))


def _drawn(
    cards: Sequence[Card], costs: Mapping[str, Amount], favour: Mapping[str, int], points: Amount, chance: random.Random
) -> list[Card]:
    fleet: list[Card] = []
    room = MOST_VESSELS
    while fitting := [card for card in cards if costs[card.name] <= points and _size(card) <= room]:
        # A large fleet needs costly cards, or it would run out of places before points.
        fitting = [card for card in fitting if costs[card.name] * room >= points] or [max(fitting, key=_cost)]
        (card,) = chance.choices(fitting, [2.5 ** favour.get(card.name, 0) for card in fitting])
        fleet.append(card)
        points, room = points - _cost(card), room - _size(card)
    return fleet


def _merit(fleet: Sequence[Card], favour: Mapping[str, int], points: Amount) -> tuple[float, float]:
    names, spent = {card.name for card in fleet}, float(sum(map(_cost, fleet)) / points)
    variety: float = (
        min(len(names), _USUAL_SIZE) + len({card.kind for card in fleet}) + sum(favour.get(name, 0) for name in names)
    )
    variety += sum(card.kind == "ship" for card in fleet) * 2 > len(fleet)
    variety -= 2 * (max(map(_cost, fleet)) > _LARGEST_SHARE * points) + abs(len(fleet) - _USUAL_SIZE) / 2
    return min(spent, _CLOSE), variety + spent


def _cost(card: Card) -> Amount:
    """With those that it carries."""
    return sum(own.cost.amount for own in paid_for(card) if own.cost)


def _size(card: Card) -> int:
    return 1 + len(card.aboard)


def _flies(card: Card) -> bool:
    return bool(card.stats.get("mv", True))
