"""All that one project can print: the phrases that cardgen lists in its template, and the project's own."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from babel.messages.pofile import read_po
from msgspec.structs import replace

from cardgen.core import bundled
from cardgen.core.files import real_path, relative_path
from cardgen.core.problems import CardgenError
from cardgen.language.catalog import TEMPLATE
from cardgen.language.messages import CARD_TEXT
from cardgen.language.placeholders import as_message
from cardgen.language.po_catalog import forms_of
from cardgen.project.boundary import PROJECT_FILES
from cardgen.project.loading import load_deck
from cardgen.project.settings import Project
from cardgen.rules.definition import Definition
from cardgen.rules.registry import GAME_FILE, GAMES, bundled_game
from cardgen.write.translations.in_cards import phrases_in_definition
from cardgen.write.translations.in_code import phrases_in_code
from cardgen.write.translations.in_games import phrases_in_game
from cardgen.write.translations.phrase import Phrase

_GAMES_FILE = re.compile(r"(?:templates|cardgen/games)/([^/]+)/")


def listed_phrases(games: Collection[str]) -> Iterator[Phrase]:
    """The bundled ones, but for those that only other games have."""
    for phrase in _template():
        if not (found := _GAMES_FILE.match(phrase.file)) or found[1] in games or found[1] not in GAMES:
            yield phrase


def own_phrases(project: Project, games: Collection[str], templates: Path | None) -> Iterator[Phrase]:
    """Those of its title and own games, kinds, house rules and templates. Raises CardgenError for a faulty template."""
    home, folders = project.folder or Path.cwd(), [templates] if templates else []
    changed = dict.fromkeys([*(own.name for own in project.games.own), *project.changed_tables])
    for game in (project.games[name] for name in changed if name in games):
        if game.is_own:
            folders.append(game.folder)
            yield from phrases_in_game(game, relative_path(game.folder / GAME_FILE, home), project.tables(game.name))
        else:
            usual = {(own.context, own.english) for own in phrases_in_game(bundled_game(game.name), "")}
            for own in phrases_in_game(game, "", project.tables(game.name)):
                yield from [] if (own.context, own.english) in usual else [replace(own, file=PROJECT_FILES[0])]
    if project.title:
        yield Phrase((as_message(project.title),), PROJECT_FILES[0], CARD_TEXT)
    for folder in map(real_path, folders):
        for path in sorted(folder.rglob("*.html")):
            if real_path(path).is_relative_to(folder) and path.is_file():
                yield from phrases_in_code(path, relative_path(path, home))


def card_phrases(definitions: Iterable[Definition], home: Path) -> Iterator[Phrase]:
    """The names and the prose of cards, fleets and scenarios."""
    for definition in definitions:
        file = Path(definition.location.file).resolve()
        top = bundled.TEMPLATES.parent if bundled.holds(file.parent) else home
        yield from phrases_in_definition(definition, relative_path(file, top))


def bundled_definitions() -> Sequence[Definition]:
    return load_deck([*bundled.DEFINITIONS, *bundled.BATTLES], project=Project()).definitions


def project_card_phrases(project: Project) -> Iterator[Phrase]:
    home = project.folder or Path.cwd()
    return card_phrases(load_deck(project=project, folder=home, may_be_empty=True).definitions, home)


def readable(phrases: Iterable[Phrase]) -> Iterator[Phrase]:
    """A faulty template is reported by whatever prints with it."""
    with suppress(CardgenError):
        yield from phrases


@cache
def _template() -> list[Phrase]:
    with TEMPLATE.open("rb") as source:
        return [
            Phrase(forms_of(entry.id), file, entry.context or "", " ".join(entry.auto_comments))
            for entry in read_po(source)
            for file, _ in entry.locations
        ]
