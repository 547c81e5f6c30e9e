"""The files that cards are made from."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from cardgen.core.printing import Printing
from cardgen.core.problems import CardgenError
from cardgen.project.art import find_art
from cardgen.project.boundary import nearest_settings
from cardgen.project.discovery import definition_files, files_around, loose_definitions
from cardgen.project.files import Files
from cardgen.project.own_language import catalog_files
from cardgen.project.settings import Project, Projects
from cardgen.rules.card import Card

_GAME_SOURCES = (".html", ".css", ".yaml", ".svg")  # in a game's folder, which may hold exported pictures too


def sources_of(cards: Iterable[Card]) -> set[Path]:
    files = (file for card in cards for file in (Path(card.location.file), *(card.art.files if card.art else ())))
    return {file.resolve() for file in files}


def sources_in(home: Path) -> set[Path]:
    """Every source file of the project in this resolved folder, whichever of its cards are being printed."""
    project = Project()
    with suppress(CardgenError):
        project = Projects().of(home)
    printing = Printing.chosen(project.printing)
    definitions = [
        *files_around(home, project.games),
        *loose_definitions(home),
        *project.spreadsheets,
    ]
    # Only a folder with a cardgen.yaml is searched to any depth. Any other may be the user's home folder.
    with suppress(CardgenError):
        definitions += definition_files(home, is_typed=True) if nearest_settings(home, {}) else []
    templates = printing.templates.rglob("*") if printing.templates else ()
    of_games = (file for game in project.games.whole for file in game.folder.rglob("*") if file.suffix in _GAME_SOURCES)
    fonts = (file for _, file in printing.look.fonts)
    used = (*definitions, *_pictures(set(definitions), home), *printing.look.logo, *fonts, *templates, *of_games)
    return {file.resolve() for file in (*used, *catalog_files(home))}


def _pictures(definitions: Iterable[Path], home: Path) -> Iterator[Path]:
    """The art that these files name. They are not validated, since a card with an error still needs its picture."""
    for file in definitions:
        with suppress(CardgenError):
            for document in Files().documents(file):
                with suppress(CardgenError):
                    if art := document.field("art", "image"):
                        yield from find_art(art.text, file.parent.resolve(), home, art.location).files
