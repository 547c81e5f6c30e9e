"""What a PDF records of its cards, and working cards out again by the rules that it records."""

import json
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cache, lru_cache, partial
from itertools import compress
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cardgen.core.problems import CardgenError
from cardgen.core.record import Record
from cardgen.print.render.jobs import card_wording_job, sheet_wording_job
from cardgen.print.render.renderer import Renderer
from cardgen.print.render.template_files import TemplateFiles, templates_in
from cardgen.print.render.wording import Wording
from cardgen.print.revisions.facts import condition_facts_of, facts_of, outline_digest, own_facts_of
from cardgen.print.revisions.manifest import Identity, Printed, Settings, identity_of
from cardgen.project.deck import Deck
from cardgen.project.lookup import Lookup, recorded_vessels
from cardgen.project.recorded_language import for_the_record
from cardgen.project.settings import Project, with_recorded_rules
from cardgen.rules.card import REFERENCE, Card
from cardgen.rules.livery import Battle
from cardgen.rules.registry import DEFAULT_GAME
from cardgen.rules.stat import Standing


class Recorder(Record):
    """Reads what cards and their sheets say with one set of templates, which lays nothing out."""

    renderer: Renderer
    templates: Path | None = None

    def records(self, cards: Sequence[Card], rules: Deck | Project, *, with_sheets: bool = False) -> list[Printed]:
        """`rules` is the project that all the cards were worked out by, or else their deck."""
        project_of = _projects(rules) if isinstance(rules, Deck) else lambda _: rules
        sheets = self.sheet_digests(cards) if with_sheets else self._digests_of_own_sheets(cards)
        return [
            _record(card, wording, sheet, project_of(card))
            for card, wording, sheet in zip(cards, self.wordings(cards), sheets, strict=True)
        ]

    def wordings(self, cards: Sequence[Card]) -> list[Wording]:
        return self.renderer.wordings(list(map(card_wording_job, cards)), self.templates)

    def sheet_digests(self, cards: Sequence[Card]) -> list[str]:
        """Empty for a card that has no sheet."""
        files = cache(partial(TemplateFiles, self.templates))
        jobs = [sheet_wording_job(card, files(card.rulebook.templates)) for card in cards if _has_sheet(card)]
        wordings = iter(self.renderer.wordings(jobs, self.templates))
        return [next(wordings).digest if _has_sheet(card) else "" for card in cards]

    def _digests_of_own_sheets(self, cards: Sequence[Card]) -> list[str]:
        """Only the sheet itself shows what a user's own templates and catalogs put on it and leave off the card."""
        folders = {card.rulebook.templates for card in cards}
        with suppress(CardgenError):  # a faulty sheet holds up no card
            own = {folder for folder in folders if _may_add_words(self.templates) or _may_add_words(folder)}
            wanted = [bool(card.language.own) or card.rulebook.templates in own for card in cards]
            digests = iter(self.sheet_digests(list(compress(cards, wanted))))
            return [next(digests) if is_wanted else "" for is_wanted in wanted]
        return [""] * len(cards)


def _may_add_words(templates: Path | None) -> bool:
    """Stylesheets have no part in a wording."""
    return bool(templates and any(path.suffix != ".css" for path in templates_in(templates.resolve()).values()))


def _has_sheet(card: Card) -> bool:
    return card.is_vessel and card.kind != REFERENCE


def by_identity(cards: Iterable[Card]) -> dict[Identity, Card]:
    return {identity_of(card): card for card in cards}


def as_recorded(records: Sequence[Printed], deck: Deck) -> dict[Identity, Card]:
    """The deck's cards by the rules that these records hold, but for any that those rules cannot make."""

    @cache
    def project_then(project: Project, settings: str) -> Project:
        return with_recorded_rules(project, json.loads(settings) or {})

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


def _record(card: Card, wording: Wording, sheet: str, project: Project) -> Printed:
    fleet = card.livery.fleet if card.livery else ""
    record = Printed(
        card.game, card.kind, card.name, card.copies, wording.code, wording, facts_of(card), fleet, card.battle, sheet
    )
    if record.is_reference:
        return record
    settings, own = _settings(project, card.game), own_facts_of(card, record.facts)
    record = replace(record, is_vessel=card.is_vessel, condition=condition_facts_of(card))
    return replace(record, settings=settings, model=card.digest[:8], own=own, outline=outline_digest(card))


def _projects(deck: Deck) -> Callable[[Card], Project]:
    """A vessel follows her fleet's or scenario's project, and any other card its own."""
    of_battle = cache(lambda battle: Lookup(deck, battle.names, takes_files=False).project)
    return lambda card: of_battle(card.battle) if card.battle else deck.project_of(card)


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
    return {"edition": project.edition, "rules": rules, **for_the_record(project.language)}
