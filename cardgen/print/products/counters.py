"""Enough counters for some vessels, of the kinds that their games use."""

import math
from collections.abc import Sequence
from itertools import cycle, islice

from cardgen.core.printing import SMALLEST_TEXT
from cardgen.draw.counters import SIDE, Counter, CounterKind
from cardgen.language.messages import deferred, gettext
from cardgen.print.products.numbering import name_of_copy
from cardgen.print.views import view_of
from cardgen.print.views.measure import bold_lines
from cardgen.rules.card import Card

_BATCH = 6
# Stacked to add up to a level.
_LEVELS = ("1", "1", "1", "1", "2", "2", "2", "3", "3", "5", "5", "10")
_NAME_LINES = 3
_USES: dict[CounterKind, str] = {
    # Translators: These say what the cardboard counters are for.
    "moved": deferred("Mark what each vessel has done this round."),
    "fire": deferred("Mark each fire."),
    "altitude": deferred("Stack altitude counters until they add up to the level."),
    "boarding": deferred("Mark ships that are grappled."),
    "crew": deferred("Each crew counter bears the name of its vessel."),
    "crisis": deferred("Mark each crisis."),
    "repair": deferred("Mark a repair that is held."),
    "effect": deferred("Mark a damage effect while it lasts."),
}


def counters_for(cards: Sequence[Card]) -> list[Counter]:
    """Each kind comes in whole batches, but for those that bear a vessel's name."""
    by_kind: dict[CounterKind, list[Counter]] = {}
    for card in cards:
        for kind, count in view_of(card).counters.items():
            for copy in range(1, card.copies + 1):
                name = name_of_copy(card, copy)
                counter = Counter(kind, owner=_owner(name), livery=card.livery) if kind == "crew" else Counter(kind)
                by_kind.setdefault(kind, []).extend([counter] * count)
    counters = []
    for kind, listed in by_kind.items():
        if kind != "crew":
            figures = cycle(_LEVELS if kind == "altitude" else [""])
            least = max(len(listed), len(_LEVELS) if kind == "altitude" else 0)
            listed = [Counter(kind, own) for own in islice(figures, math.ceil(least / _BATCH) * _BATCH)]
        counters += listed
    return counters


def uses(counters: Sequence[Counter]) -> str:
    kinds = dict.fromkeys(counter.kind for counter in counters)
    return " ".join(gettext(_USES[kind]) for kind in kinds if kind in _USES)


def _owner(name: str) -> tuple[str, ...]:
    """A name too long for the counter keeps its start, and its last word, which may be its number."""
    *words, last = name.split(" ")
    start = " ".join(words)
    tries = [name, *(f"{start[:length]}… {last[-12:]}" for length in range(min(len(start), 30), -1, -1))]
    for text in tries:
        for count in range(1, _NAME_LINES + 1):
            if lines := bold_lines(text, SMALLEST_TEXT, [SIDE - 5] * count, split_words=count == _NAME_LINES):
                return tuple(filter(None, lines))
    return (name[:1],)
