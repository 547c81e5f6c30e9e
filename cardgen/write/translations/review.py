"""The warnings about a project's language and words. Plain English has none, and imports nothing to find that out."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from cardgen.core.language import ENGLISH, PLAIN_ENGLISH
from cardgen.core.problems import Problem
from cardgen.language.codes import base_of
from cardgen.project.deck import Deck
from cardgen.project.settings import Project
from cardgen.rules.definition import Definition


def checking_warnings(deck: Deck) -> list[Problem]:
    """A language that is partly translated is no fault in the project, so `check` says nothing of it."""
    projects = dict.fromkeys([deck.project, *deck.projects.values()])
    return [found for own in projects for found in _of_words(own, deck.definitions, own.printing.get("templates"))]


def printing_warnings(
    project: Project, printed: Sequence[Definition], templates: Path | None, games: Iterable[str] = ()
) -> list[Problem]:
    """For these definitions' games, and any others that are named."""
    templates = templates or project.printing.get("templates")
    warnings = _of_words(project, printed, templates)
    if project.language != PLAIN_ENGLISH:
        from cardgen.write.translations.alike_names import alike_names

        warnings += alike_names(printed, project.language)
    if project.language.own:
        from cardgen.write.translations.idle_translations import idle_translations

        warnings += idle_translations(project, templates)
    if base_of(project.language.code) != ENGLISH:
        from cardgen.write.translations.shortfalls import lacking_phrases

        warnings += lacking_phrases(project, {*games, *(own.game for own in printed)}, templates)
    return warnings


def _of_words(project: Project, definitions: Sequence[Definition], templates: Path | None) -> list[Problem]:
    if not project.language.words:
        return []
    from cardgen.write.translations.shortfalls import idle_words

    return idle_words(project, definitions, templates)
