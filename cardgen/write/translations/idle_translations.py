"""Translations in a project's own catalog whose msgid is no phrase, and which therefore never print."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from cardgen.core.problems import Location, Problem, counted, shown
from cardgen.language.catalog import catalog_of, own_translations
from cardgen.language.messages import CARD_TEXT
from cardgen.language.translation import MessageKey, key_of
from cardgen.project.settings import Project
from cardgen.read.spelling import nearest, quote
from cardgen.write.translations.phrase import Phrase
from cardgen.write.translations.project_phrases import (
    listed_phrases,
    own_phrases,
    project_card_phrases,
    readable,
)

_MOST_LISTED = 5


def idle_translations(project: Project, templates: Path | None) -> list[Problem]:
    """Cards come and go, and may lie in any folder, so a translation of a card's text is never idle."""
    games = project.games.names
    known = _by_key(*listed_phrases(games), *readable(own_phrases(project, games, templates)))
    idle = [
        (key, Location(shown(file.path), translation.line))
        for file in project.language.own
        for key, translation in own_translations(file).items()
        if key not in known and key[0] != CARD_TEXT
    ]
    if not idle:
        return []
    known |= _by_key(*project_card_phrases(project))
    warnings = [
        Problem(place, f"the translation of {quote(key[1])} is never printed", _advice(key, known, project), "warning")
        for key, place in islice(idle, _MOST_LISTED)
    ]
    if rest := idle[_MOST_LISTED:]:
        message = f"{counted(len(rest), 'more translation is', 'more translations are')} never printed"
        warnings.append(Problem(rest[0][1], message, "Mend those above to see the next.", "warning"))
    return warnings


def _by_key(*phrases: Phrase) -> dict[MessageKey, Phrase]:
    return {key_of(own.context, own.english[0]): own for own in phrases}


def _advice(typed: MessageKey, known: dict[MessageKey, Phrase], project: Project) -> str:
    meant = dict(_spellings(known, project))
    if not (close := typed[1] if typed[1] in meant else nearest(typed[1], meant, likeness=0.85)):
        return "No phrase has this msgid. Delete the entry, or move its words to one that cardgen translate lists."
    context, english = meant[close]
    entry = f'msgctxt "{context}" above msgid "{english}"' if context else f'msgid "{english}", with no msgctxt'
    return f"Did you mean {entry}?"


def _spellings(known: dict[MessageKey, Phrase], project: Project) -> Iterator[tuple[str, MessageKey]]:
    """A user may give a phrase as it prints. The English comes last, so that it wins."""
    catalog = catalog_of(project.language)
    for key, phrase in known.items():
        if translation := catalog.translation(phrase.context, phrase.english):
            yield translation.forms[0], key
    yield from ((key[1], key) for key in sorted(known, reverse=True))
