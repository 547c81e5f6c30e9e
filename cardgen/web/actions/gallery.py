"""The state as plain data, for the page's scripts. static/types.js describes it."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec import to_builtins

from cardgen.core.problems import Problem
from cardgen.rules.card import Card
from cardgen.rules.explanation import verdict
from cardgen.rules.registry import game_named
from cardgen.rules.stat import Stat, value_text
from cardgen.web.drawing.working import line_of
from cardgen.web.gallery.gallery import Snapshot
from cardgen.web.gallery.slots import Slot


def deck_view(now: Snapshot) -> dict[str, Any]:
    problems = _errors_first(now.problems)
    numbers = {problem: number for number, problem in enumerate(problems)}
    return {
        "version": now.version,
        "loaded": now.deck is not None,
        "title": now.deck.project.title if now.deck else "",
        "bundled": bool(now.deck and now.deck.is_bundled and now.deck.cards),
        "cards": [_card_view(slot, numbers) for slot in now.slots.values()],
        "problems": problems_view(problems),
    }


def problems_view(problems: Iterable[Problem]) -> list[dict[str, Any]]:
    return [
        {
            "file": problem.location.file,
            "place": str(problem.location),
            "severity": problem.severity,
            "message": problem.message,
            "hint": problem.hint,
            # A fleet's limit has such facts too, but is no claim.
            **_claim_view({} if problem.fails_check else problem.facts),
        }
        for problem in _errors_first(problems)
    ]


def explanation_view(card: Card) -> list[dict[str, Any]]:
    return [_stat_view(stat) | to_builtins(line_of(stat, card)) for stat in card.workings.values()]


def _errors_first(problems: Iterable[Problem]) -> list[Problem]:
    """The page may have room for only a few."""
    return sorted(problems, key=lambda problem: problem.severity != "error")


def _claim_view(facts: Mapping[str, Any]) -> dict[str, Any]:
    if "claimed" not in facts:
        return {"advice": "", "claim": None}
    stat, _, row = facts["stat"].partition(".")
    claimed, derived = (
        f"[{', '.join(map(value_text, value))}]" if isinstance(value, list | tuple) else value_text(value)
        for value in (facts["claimed"], facts["derived"])
    )
    advice = f"If the card is right, write “{row or stat}: {derived}” under expect, or remove that claim."
    return {"advice": advice, "claim": {"stat": stat, "row": row, "claimed": claimed}}


def _card_view(slot: Slot, numbers: Mapping[Problem, int]) -> dict[str, Any]:
    card = slot.card
    return {
        "id": slot.id,
        "name": card.name,
        "game": game_named(card.game).title,
        "kind": card.kind,
        "subtitle": card.cover.subtitle if card.cover else "",
        "copies": card.copies,
        "file": card.location.file,
        "line": card.location.line,
        "place": str(card.location),
        "status": slot.status,
        "key": slot.key,
        "faces": len(slot.faces),
        "failures": problems_view(slot.failures),
        "problems": sorted({numbers[problem] for problem in (*slot.problems, *slot.failures)}),
    }


def _stat_view(stat: Stat) -> dict[str, Any]:
    is_table = isinstance(stat.value, Mapping)
    return {
        "name": stat.name,
        "label": stat.label,
        "value": "" if is_table else value_text(stat.value),
        "rows": [[row, value_text(cells)] for row, cells in stat.value.items()] if is_table else [],
        "working": stat.working,
        "standing": str(stat.standing),
        "verdict": verdict(stat),
    }
