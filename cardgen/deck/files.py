"""A deck's files: which they are, and what they hold."""

import re
from bisect import bisect_left
from collections.abc import Mapping
from contextlib import suppress
from itertools import accumulate
from pathlib import Path

from cardgen import bundled
from cardgen.deck.documents import Document
from cardgen.deck.project import holds_only_settings
from cardgen.definitions.discovery import definition_files, loose_definitions
from cardgen.definitions.nodes import Node, parse
from cardgen.definitions.text import read_text
from cardgen.games import card_folders, kind_folders
from cardgen.problems import CardgenError, Location, Problem, refusal, shown
from cardgen.spreadsheets import is_spreadsheet, read_rows

_SEPARATOR = re.compile(r"^---", re.MULTILINE)
_BATTLE = re.compile(r"\bkind\W+(fleet|scenario)", re.IGNORECASE)
_DOCUMENT = re.compile(r"^(?=---\s)", re.MULTILINE)
_MOST_SLIPS = 5  # in one file's YAML, since each costs another reading of it


class Files:
    """Reads each file once. `unsaved` has text that stands for a file's own, as an editor holds it."""

    def __init__(self, unsaved: Mapping[Path, str] | None = None) -> None:
        self._texts = {path.resolve(): text for path, text in (unsaved or {}).items()}
        self._read: dict[Path, tuple[list[Document], list[Problem]]] = {}

    def text(self, file: Path) -> str:
        if (real := file.resolve()) not in self._texts:
            self._texts[real] = read_text(file, "Split it into several files.")
        return self._texts[real]

    def count(self, file: Path) -> int:
        """About how many definitions it holds, without parsing any YAML."""
        if is_spreadsheet(file):
            return len(self.documents(file))
        return 1 + len(_SEPARATOR.findall(self.text(file).strip().removesuffix("---"), 1))

    def documents(self, file: Path) -> list[Document]:
        return self.read(file)[0]

    def read(self, file: Path) -> tuple[list[Document], list[Problem]]:
        """Raises CardgenError if nothing in it can be read."""
        if (real := file.resolve()) not in self._read:
            nodes, problems = read_rows(file) if is_spreadsheet(file) else _parsed(self.text(file), shown(file))
            if not nodes and not problems:
                advice = "Write one, or delete the file."
                raise refusal(Location(shown(file), 1, 1), "no definitions in this file", advice)
            self._read[real] = [Document(node, file) for node in nodes if not holds_only_settings(node)], problems
        return self._read[real]


def _parsed(text: str, file: str) -> tuple[list[Node], list[Problem]]:
    """A document that is not valid YAML is blanked out, so that it does not hide the others."""
    documents, problems = _DOCUMENT.split(text), list[Problem]()
    starts = [(line, 1) for line in accumulate((own.count("\n") for own in documents[:-1]), initial=1)][1:]
    while len(problems) <= _MOST_SLIPS:
        try:
            if (nodes := parse("".join(documents), file)) or not problems:
                return nodes, problems
            break
        except CardgenError as error:
            problems += error.problems
            # YAML may notice a slip only at the line of --- that follows it.
            at = bisect_left(starts, error.problems[0].location[1:])
            documents[at] = "\n" * documents[at].count("\n")
    raise CardgenError(*dict.fromkeys(problems))


def project_files(folder: Path) -> list[Path]:
    """Each kind of card's folder, or else loose definitions; and then the fleets and scenarios."""
    here = [own for name in card_folders() if (own := folder / name).is_dir()]
    if here and bundled.holds(here[0]):
        return loose_definitions(folder)
    # A project may have none of one kind yet.
    cards = [own for own in here if holds_yaml(own)] or here or loose_definitions(folder)
    return cards + _battle_files(folder)


def holds_yaml(folder: Path) -> bool:
    return any(folder.rglob("*.[yY]*[mM][lL]*"))


def holds_battles(file: Path) -> bool:
    """Whether it seems to hold a fleet or a scenario."""
    with suppress(CardgenError):
        return not file.is_dir() and bool(_BATTLE.search(read_text(file)))
    return False


def _battle_files(folder: Path) -> list[Path]:
    """A project may have had folders of these names for notes of its own, so only the files that say so count."""
    files: list[Path] = []
    for name in kind_folders():
        if name not in card_folders() and (folder / name).is_dir():
            with suppress(CardgenError):
                files += filter(holds_battles, definition_files(folder / name))
    return files
