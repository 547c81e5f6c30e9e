"""All that cardgen's own code, templates, games and cards print."""

from collections.abc import Iterator
from pathlib import Path

from cardgen.core import bundled
from cardgen.project.loading import load_deck
from cardgen.project.settings import Project
from cardgen.rules.registry import GAMES, bundled_game
from cardgen.write.translations.in_cards import phrases_in_definition
from cardgen.write.translations.in_code import phrases_in_code
from cardgen.write.translations.in_games import phrases_in_game
from cardgen.write.translations.phrase import Phrase


def bundled_phrases() -> Iterator[Phrase]:
    for path in sorted(bundled.PACKAGE.rglob("*.py")):
        if b"cardgen.language" in path.read_bytes():
            yield from phrases_in_code(path, path.relative_to(bundled.PACKAGE.parent).as_posix())
    top = bundled.TEMPLATES.parent
    for path in sorted(bundled.TEMPLATES.rglob("*.html")):
        yield from phrases_in_code(path, path.relative_to(top).as_posix())
    for name in GAMES:
        yield from phrases_in_game(bundled_game(name), f"cardgen/games/{name}/")
    for definition in load_deck([*bundled.DEFINITIONS, *bundled.BATTLES], project=Project()).definitions:
        yield from phrases_in_definition(
            definition, Path(definition.location.file).resolve().relative_to(top).as_posix()
        )
