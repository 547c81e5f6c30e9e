"""What a PDF records of its cards, and working cards out again by the rules that it records."""

import json
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cardgen.core.cache import key_for
from cardgen.core.problems import CardgenError
from cardgen.print.pages.manifest import Identity, Printed, Settings
from cardgen.project.deck import Deck
from cardgen.project.lookup import Lookup, recorded_vessels
from cardgen.project.settings import Project, Projects
from cardgen.rules.card import REFERENCE, Card
from cardgen.rules.livery import Battle
from cardgen.rules.registry import DEFAULT_GAME
from cardgen.rules.stat import Standing


def records_of(cards: Sequence[Card], deck: Deck) -> list[Printed]:
    """With the rules that each was worked out by."""
    project_of = _projects(deck)
    return [record_of(card, project_of(card)) for card in cards]


def record_of(card: Card, project: Project) -> Printed:
    if card.kind == REFERENCE:
        return Printed.of(card)
    return replace(Printed.of(card), settings=_settings(project, card.game), model=key_for(card.model)[:8])


def by_identity(cards: Iterable[Card]) -> dict[Identity, Card]:
    return {Printed.of(card).identity: card for card in cards}


def as_recorded(records: Sequence[Printed], deck: Deck) -> dict[Identity, Card]:
    """The deck's cards by the rules that these records hold, but for any that those rules cannot make."""

    @cache
    def project_then(project: Project, settings: str) -> Project:
        rules = Projects(unsaved={Path("cardgen.yaml"): settings}).of(Path())
        # It keeps its folder, where its art lies.
        return replace(project, edition=rules.edition, changed_tables=rules.changed_tables)

    @cache
    def vessels(battle: Battle, project: Project) -> dict[Identity, Card]:
        return by_identity(recorded_vessels(deck, battle, project))

    cards, project_of, found = by_identity(deck.cards), _projects(deck), {}
    for record in records:
        with suppress(CardgenError, KeyError):
            card = cards[record.identity]
            then = project_then(project_of(card), json.dumps(record.settings, ensure_ascii=False))
            found[record.identity] = (
                vessels(card.battle, then)[record.identity] if card.battle else deck.as_defined(card, then)
            )
    return found


def _projects(deck: Deck) -> Callable[[Card], Project]:
    """A vessel follows her fleet's or scenario's project, and any other card its own."""
    of_battle = cache(lambda battle: Lookup(deck, battle.names, takes_files=False).project)
    return lambda card: of_battle(card.battle) if card.battle else deck.projects.get(card.location.file, deck.project)


@lru_cache(maxsize=32)
def _settings(project: Project, game: str) -> Settings:
    rules: dict[str, Any] = {}
    changed = project.changed_tables.get(game)  # so that a build from the cache need not load any tables
    for key, entry in changed.entries.items() if changed else ():
        if entry.standing == Standing.HOUSE_RULE:
            group = rules if game == DEFAULT_GAME else rules.setdefault(game, {})
            for name in key[:-1]:
                group = group.setdefault(name, {})
            group[key[-1]] = entry.value
    return {"edition": project.edition, "rules": rules}
