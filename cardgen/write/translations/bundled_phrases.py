"""All that cardgen's own code, templates, games and cards print."""

from collections.abc import Iterator

from cardgen.core import bundled
from cardgen.rules.registry import GAMES, bundled_game
from cardgen.write.translations.in_code import phrases_in_code
from cardgen.write.translations.in_games import phrases_in_game
from cardgen.write.translations.phrase import Phrase
from cardgen.write.translations.project_phrases import bundled_definitions, card_phrases


def bundled_phrases() -> Iterator[Phrase]:
    for path in sorted(bundled.PACKAGE.rglob("*.py")):
        if b"cardgen.language" in path.read_bytes():
            yield from phrases_in_code(path, path.relative_to(bundled.PACKAGE.parent).as_posix())
    top = bundled.TEMPLATES.parent
    for path in sorted(bundled.TEMPLATES.rglob("*.html")):
        yield from phrases_in_code(path, path.relative_to(top).as_posix())
    for name in GAMES:
        yield from phrases_in_game(bundled_game(name), f"cardgen/games/{name}/")
    yield from card_phrases(bundled_definitions(), top)
