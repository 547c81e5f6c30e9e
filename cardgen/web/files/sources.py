"""What read-only mode shows: the arguments of `cardgen preview`, and the files that they lead to."""

import os
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from cardgen.core.printing import Printing
from cardgen.core.problems import CardgenError
from cardgen.core.record import Record
from cardgen.project.boundary import game_files, nearest_settings, project_folder
from cardgen.project.card_files import games_of
from cardgen.project.deck import Deck
from cardgen.project.discovery import definition_files
from cardgen.project.loading import load_deck
from cardgen.project.own_language import catalog_files
from cardgen.project.settings import Ruleset
from cardgen.web.files.caches import MEMO

_PICTURES = (".png", ".jpg", ".jpeg", ".svg", ".webp", ".gif")
_STYLES = (".ttf", ".otf", ".woff", ".woff2", ".html", ".css")
_USABLE = (*_PICTURES, *_STYLES, ".yaml", ".yml", ".yaml.txt", ".yml.txt", ".csv", ".tsv", ".xlsx", ".xlsm", ".ods")
# A definition may lie in a home folder, which is too large to search after every save.
_MOST_ENTRIES = 3000


class Sources(Record):
    paths: Sequence[Path] = ()
    game: str | None = None
    rules: Ruleset = Ruleset()
    size: str | None = None
    theme: str | None = None
    templates: Path | None = None

    def load(self) -> tuple[Deck, Printing]:
        deck = load_deck(self.paths, rules=self.rules, game=self.game, memo=MEMO)
        return deck, Printing.chosen(deck.project.printing, size=self.size, theme=self.theme, templates=self.templates)

    def files(self) -> Iterator[Path]:
        """The definitions, their settings, and every file near them that they might come to need."""
        definitions = []
        for path in self.paths or [folder for folder in map(Path, games_of(Path()).kind_folders) if folder.is_dir()]:
            with suppress(CardgenError):
                definitions += definition_files(path, is_typed=bool(self.paths))
        yield from (*definitions, *filter(None, [self.rules.file]))
        folders = {file.parent for file in definitions} | {path for path in self.paths or [Path()] if path.is_dir()}
        deck_folders = set()
        for folder in map(Path.resolve, folders):
            yield from nearest_settings(folder, {})
            deck_folders.add(project_folder(folder))
        yield from (file for folder in deck_folders for file in game_files(folder))
        yield from (file for folder in {*deck_folders, project_folder(Path.cwd())} for file in catalog_files(folder))
        nearby = islice(_entries(deck_folders), _MOST_ENTRIES)
        yield from (Path(name) for name in nearby if name.lower().endswith(_USABLE))


def _entries(folders: Iterable[Path]) -> Iterator[str]:
    """Everything below these folders that is not hidden, nearest first."""
    waiting = deque(sorted(map(str, folders)))
    while waiting:
        with suppress(OSError), os.scandir(waiting.popleft()) as entries:
            for entry in entries:
                if not entry.name.startswith((".", "~$")):  # the second is Excel's lock file
                    yield entry.path
                    if entry.is_dir(follow_symlinks=False):
                        waiting.append(entry.path)
