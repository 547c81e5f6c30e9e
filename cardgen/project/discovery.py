"""From folders to the files that hold definitions.

A link that leads out of its project is listed like a file, and never opened here. `Files` then refuses to read it.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from cardgen.core import bundled
from cardgen.core.files import real_path
from cardgen.core.problems import CardgenError, Location, Problem, refusal, shown
from cardgen.project.boundary import (
    GAME_FILES,
    GAMES_FOLDER,
    PROJECT_FILES,
    close_name,
    game_text,
    is_game_file,
    links_out,
)
from cardgen.project.spreadsheets import is_spreadsheet
from cardgen.read import limits, spelling
from cardgen.read.text import read_text
from cardgen.rules.registry import BUNDLED, GAME_FILE, Games

LISTING_ADVICE = "Name a spreadsheet itself, or list it under spreadsheets in cardgen.yaml."
# Notepad adds .txt, and Windows then hides it.
_SUFFIXES = (".yaml", ".yml", ".yaml.txt", ".yml.txt")
_SLIPPED_SUFFIXES = ("", ".txt", ".text", ".yam", ".ymal", ".yalm")
_SELECTOR = re.compile(r"^(kind|game|like) *:", re.IGNORECASE | re.MULTILINE)
_KINDS = re.compile(r"^\W{0,2}kinds\W{0,2}:", re.IGNORECASE | re.MULTILINE)
BATTLE_KIND = re.compile(r"\bkind\W+(fleet|scenario)", re.IGNORECASE)


def definition_files(path: Path, *, is_typed: bool = False) -> list[Path]:
    """The file itself, or every YAML file below a folder, by name. Hidden ones and settings are passed over.

    A path that the user typed is their own choice, so it may be a link to anywhere.
    """
    try:
        if not is_typed and links_out(path):
            return [path]
        if not real_path(path).exists():
            raise refusal(path, "no such file or folder", close_name(path) or "Check its name.")
        if not path.is_dir():
            return [] if path.name.lower() in PROJECT_FILES or is_part_of_a_game(path) else [path]
        files = []
        for file in _walk(path, set()):
            files.append(file)
            if len(files) > limits.DEFINITIONS:
                raise limits.too_many_definitions(path)
    except OSError as error:
        where = Path(error.filename or path)
        raise refusal(where, f"cannot look here: {error.strerror}", "Check its name and permissions.") from None
    return files


def project_files(folder: Path, games: Games) -> list[Path]:
    """Each kind of card's folder, or else loose definitions; and then the fleets and scenarios."""
    homes = [folder, *(folder / GAMES_FOLDER / name for name in _games_in(folder, games))]  # a game may bring cards
    here = [own for home in homes for name in games.card_folders if (own := home / name).is_dir()]
    if any(bundled.holds(own) and not links_out(own) for own in here):
        return loose_definitions(folder)
    battles = [file for home in homes for file in _battle_files(home)]
    return ([own for own in here if _holds_definitions(own)] or loose_definitions(folder)) + battles


def _games_in(folder: Path, games: Games) -> list[str]:
    """These have been loaded, so no link on the way to them leads out of the project."""
    return [game.name for game in games.whole if game.folder.parents[1] == folder.resolve()]


def files_around(folder: Path, games: Games) -> list[Path]:
    """Every file of definitions that the project in this folder reads."""
    files = []
    for path in project_files(folder, games):
        with suppress(CardgenError):
            files += definition_files(path)
    return files


def loose_definitions(folder: Path) -> list[Path]:
    """The YAML files directly in a folder that look like definitions."""
    files = (path for path in sorted(folder.glob("[!.]*")) if is_yaml(path) and not is_part_of_a_game(path))
    return [path for path in files if _may_say(path, _SELECTOR)]


def holds_battles(file: Path) -> bool:
    """Whether it seems to hold a fleet or a scenario."""
    return _may_say(file, BATTLE_KIND)


def passed_over(folder: Path, games: Games, *, is_typed: bool = False, lacks_cards: bool = False) -> Iterator[Problem]:
    """A warning for each file or folder that seems meant to be read, but is not.

    The folder is a project's or a kind's. One that the user typed is searched whole, whatever its folders' names.
    """
    for path in [folder, *sorted(folder.glob("[!.]*"))]:
        name = (path != folder and spelling.match(path.name.lower(), games.kind_folders)) or path.name.lower()
        if name not in games.kind_folders or not path.is_dir() or links_out(path):
            continue
        proper = path.with_name(name)
        if proper.exists() and path.samefile(proper):
            yield from _misnamed_files(path)
            for file in spreadsheets_in(path) if lacks_cards else ():
                yield _not_read(file, "this spreadsheet is not read", LISTING_ADVICE)
        elif not is_typed and _holds_definitions(path):
            advice = f"Move its files to {name}." if proper.exists() else f"Rename it {name}."
            cause = "has capitals" if path.name.lower() == name else f"is not {name}"
            yield _not_read(path, f"this folder is not read, since its name {cause}", advice)


def games_at(path: Path) -> list[Path]:
    """Whatever looks like a game: this file, or one where a game belongs or may have been put by mistake."""
    if real_path(path).is_relative_to(bundled.PACKAGE):
        return []
    inner = _folders_in(path)
    deeper = [own for folder in inner if spelling.match(folder.name, [GAMES_FOLDER]) for own in _folders_in(folder)]
    files = [path, *(file for folder in (path, *inner, *deeper) for file in sorted(folder.glob("[Gg]*")))]
    named = (file for file in files if file.name.lower() in GAME_FILES)
    return [file for file in named if _KINDS.search(game_text(real_path(file.parent) / file.name))]


def _folders_in(folder: Path) -> list[Path]:
    """No link is followed, and a folder that cannot be searched has none."""
    with suppress(OSError):
        return [
            own for own in sorted(folder.glob("[!.]*")) if own.is_dir() and not (own.is_symlink() or links_out(own))
        ]
    return []


def misplaced(game_file: Path, games: Games) -> list[Problem]:
    """A warning, unless this is the file of one of its project's games."""
    if any(game.folder.resolve() == game_file.parent.resolve() for game in games.own):
        return []
    advice = f"Its place is {GAMES_FOLDER}/NAME/{GAME_FILE}, in the folder that holds cardgen.yaml."
    return [_not_read(game_file, "this looks like a game, but is not read", advice)]


def spreadsheets_in(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.glob("[!.]*")) if is_spreadsheet(path)]


def _misnamed_files(folder: Path) -> Iterator[Problem]:
    for path in sorted(folder.glob("[!.]*")):
        is_slip = path.suffix.lower() in _SLIPPED_SUFFIXES and not is_yaml(path) and path.is_file()
        if is_slip and not links_out(path) and _may_say(path, _SELECTOR):
            message = "this looks like a definition, but is not read, since its name does not end in .yaml"
            yield _not_read(path, message, f"Rename it {path.stem}.yaml.")


def _not_read(path: Path, message: str, advice: str) -> Problem:
    return Problem(Location(shown(path)), message, advice, "warning")


def is_yaml(path: Path) -> bool:
    """Whether its name is that of a YAML file of definitions."""
    return path.name.lower().endswith(_SUFFIXES) and path.name.lower() not in PROJECT_FILES


def _may_say(file: Path, pattern: re.Pattern[str]) -> bool:
    with suppress(CardgenError):
        return links_out(file) or (not file.is_dir() and bool(pattern.search(read_text(file))))
    return False


def _holds_definitions(folder: Path) -> bool:
    """So does one that cannot be searched, so that the cause is reported."""
    with suppress(CardgenError, OSError):
        return links_out(folder) or any(_walk(folder, set()))
    return True


def _battle_files(folder: Path) -> list[Path]:
    """A project may have had folders of these names for notes of its own, so only the files that say so count."""
    files: list[Path] = []
    for name in BUNDLED.kind_folders:
        if name not in BUNDLED.card_folders and (folder / name).is_dir():
            with suppress(CardgenError):
                files += filter(holds_battles, definition_files(folder / name))
    return files


def is_part_of_a_game(file: Path) -> bool:
    """Whether this is a game.yaml, or one of the YAML files beside it that hold no definitions."""
    if not (file.name.startswith("starter-") or file.name == "regions.yaml"):
        return is_game_file(file)
    return any(is_game_file(own) and own.exists() for own in (file.with_name(name) for name in GAME_FILES))


def _walk(folder: Path, visited: set[Path]) -> Iterator[Path]:
    # Links may lead in a circle.
    if (real := folder.resolve()) in visited:
        return
    visited.add(real)
    entries = sorted((entry for entry in folder.iterdir() if entry.name[0] != "."), key=lambda entry: entry.name)
    folders = [entry for entry in entries if entry.is_dir()]
    for entry in entries:
        if is_yaml(entry) and entry not in folders and not is_part_of_a_game(entry):
            if entry.is_symlink():
                real_path(entry)
            yield entry
    for child in folders:
        # Installed packages hold other programs' YAML, and cardgen's own.
        if child.name != "node_modules" and not (child / "pyvenv.cfg").exists():
            yield from [child] if links_out(child) else _walk(child, visited)
