"""Whether files and folders hold cards, or only fleets and scenarios."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from cardgen.core.problems import CardgenError, shown
from cardgen.project.boundary import links_out
from cardgen.project.discovery import (
    BATTLE_KIND,
    definition_files,
    holds_battles,
    project_files,
)
from cardgen.project.files import Files
from cardgen.project.foreign import is_foreign
from cardgen.project.settings import Projects
from cardgen.rules.registry import BUNDLED, Games


def default_paths(folder: Path, projects: Projects | None = None) -> tuple[list[Path], bool]:
    """The own files of the project in this folder, and whether they lack cards."""
    projects = projects or Projects()
    own, listed = project_files(folder, games_of(folder, projects)), listed_spreadsheets(folder, projects)
    return own + listed, not listed and all(holds_battles(path) and not _may_hold_cards(path) for path in own)


def games_of(folder: Path, projects: Projects | None = None) -> Games:
    """Those of the project that the folder is in. Any errors in them are reported with the definitions."""
    with suppress(CardgenError):
        return (projects or Projects()).of(folder).games
    return BUNDLED


def lacks_cards(folder: Path) -> bool:
    """Whether nothing below this folder defines a card."""
    games = games_of(folder, projects := Projects())
    with suppress(CardgenError):
        found = definition_files(folder, is_typed=True)
        files = (file for file in found if not is_foreign(file, folder, Files().text, games))
        return not (listed_spreadsheets(folder, projects) or any(map(_may_hold_cards, files)))
    return False


def listed_spreadsheets(folder: Path, projects: Projects) -> list[Path]:
    """The spreadsheets that the folder's cardgen.yaml lists. That file's errors are reported with the definitions."""
    with suppress(CardgenError):
        if (project := projects.of(folder)).folder == folder.resolve():
            return [Path(shown(path)) for path in project.spreadsheets]
    return []


def files_of_battles(typed: Sequence[Path], found: Sequence[Path], files: Files, with_cards: set[str]) -> set[str]:
    """Each file without cards that the user named; or all that were found, if none of them has cards.

    `with_cards` names files that are known to have some, and so need not be read.
    """

    def is_battles(file: Path) -> bool:
        if shown(file) in with_cards:
            return False
        with suppress(CardgenError):
            return bool(BATTLE_KIND.search(files.text(file))) and not _may_hold_cards(file, files)
        return False

    named = found if typed and all(map(is_battles, found)) else filter(is_battles, set(typed) & set(found))
    return set(map(shown, named))


def _may_hold_cards(file: Path, files: Files | None = None) -> bool:
    try:
        documents, problems = (files or Files()).read(file)
    except CardgenError:
        return not holds_battles(file) or links_out(file)
    return any(document.kind == "card" for document in documents) or (bool(problems) and not documents)
