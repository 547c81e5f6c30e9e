"""The state as plain data, for the page's scripts."""

from collections.abc import Iterable, Mapping
from typing import Any

from cardgen.games import game_named
from cardgen.preview.state import Slot, Snapshot
from cardgen.problems import Problem
from cardgen.rules.card import Card
from cardgen.rules.explanation import verdict
from cardgen.rules.stat import Stat, value_text


def deck_view(now: Snapshot) -> dict[str, Any]:
    return {
        "version": now.version,
        "loaded": now.deck is not None,
        "title": now.deck.project.title if now.deck else "",
        "bundled": bool(now.deck and now.deck.is_bundled),
        "cards": [_card_view(slot) for slot in now.slots.values()],
        "problems": problems_view(now.problems),
    }


def problems_view(problems: Iterable[Problem]) -> list[dict[str, str]]:
    """Errors come first, since the page may have room for only a few."""
    return [
        {
            "file": problem.location.file,
            "place": str(problem.location),
            "severity": problem.severity,
            "message": problem.message,
            "hint": problem.hint,
        }
        for problem in sorted(problems, key=lambda problem: problem.severity != "error")
    ]


def explanation_view(card: Card) -> list[dict[str, Any]]:
    return [_stat_view(stat) for stat in card.workings.values()]


def _card_view(slot: Slot) -> dict[str, Any]:
    card = slot.card
    return {
        "id": slot.id,
        "name": card.name,
        "game": game_named(card.game).title,
        "copies": card.copies,
        "file": card.location.file,
        "line": card.location.line,
        "status": slot.status,
        "key": slot.key,
        "faces": len(slot.faces),
        "failures": problems_view(slot.failures),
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
