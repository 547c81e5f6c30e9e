"""Where a project ends. Whatever its own files name or link must lie inside it."""

import os
import re
from contextlib import suppress
from pathlib import Path

from cardgen.core import bundled
from cardgen.core.files import real_path
from cardgen.core.problems import CardgenError, Location, refusal
from cardgen.read import spelling
from cardgen.read.text import read_text
from cardgen.rules.registry import BUNDLED, GAME_FILE

PROJECT_FILES = ("cardgen.yaml", "cardgen.yml", "cardgen.yaml.txt")
GAMES_FOLDER = "games"
GAME_FILES = (GAME_FILE, "game.yml", "game.yaml.txt")
_KIND_OR_FOLDER = re.compile(r"(?<![\w-])[\w-]{1,40}(?=\W?:)|(?<=folder: )[\w-]+")


def nearest_settings(folder: Path, known: dict[Path, tuple[Path, ...]]) -> tuple[Path, ...]:
    """The cardgen.yaml in or nearest above a resolved folder, in any letter case. There may be several.

    `known` keeps the answers, so that a folder above many others is listed once.
    """
    if folder not in known:
        try:
            named = sorted(path for path in folder.iterdir() if path.name.lower() in PROJECT_FILES)
            # A broken link is kept, to be reported: the deck must not be printed without its house rules.
            files = [path for path in named if real_path(path).is_file() or not path.exists()]
        except OSError:
            files = []
        known[folder] = tuple(files) if files or folder == folder.parent else nearest_settings(folder.parent, known)
    return known[folder]


def loose_deck(folder: Path) -> Path:
    """With no cardgen.yaml, the folders of each kind share the folder above them."""
    return folder.parent if folder.name in BUNDLED.kind_folders else folder


def game_files(folder: Path) -> list[Path]:
    """The game.yaml of each of the own games of the project in this folder."""
    with suppress(OSError):
        if folder != bundled.PACKAGE and (games := folder / GAMES_FOLDER).is_dir():
            return sorted(filter(is_game_file, games.glob("[!.]*/[Gg]*")))
    return []


def is_game_file(path: Path) -> bool:
    return path.name.lower() in GAME_FILES and Path(os.path.abspath(path)).parent.parent.name == GAMES_FOLDER  # noqa: PTH100


def games_home(folder: Path) -> Path | None:
    """With no cardgen.yaml, own games make a project of the folder that holds `games`.

    That may be the user's home folder, so it takes in only those of its folders that a game would read.
    """
    for depth, home in enumerate((folder, *folder.parents)):
        if texts := list(filter(None, map(game_text, game_files(home)))):
            branch = folder.relative_to(home).parts[0] if depth else GAMES_FOLDER
            words = [GAMES_FOLDER, *BUNDLED.kind_folders, *_KIND_OR_FOLDER.findall("\n".join(texts))]
            return home if spelling.match(branch, words) else None
    return None


def game_text(file: Path) -> str:
    """Empty for another program's game.yaml. A link is taken for cardgen's, so that it is refused unread."""
    with suppress(CardgenError):
        text = "kinds:" if real_path(file) != file else read_text(file)
        return text if re.search(r"""(?im)(?:^\W{0,2}|[{,]\s*["']?)kinds?\W{0,2}:""", text) else ""
    return ""


def project_folder(folder: Path) -> Path:
    """The folder of the project that a resolved folder is in."""
    settings = nearest_settings(folder, {})
    return settings[0].parent if settings else games_home(folder) or loose_deck(folder)


def links_out(path: Path) -> bool:
    """Whether this file or folder is a link that leads out of the project in which it lies."""
    # Comparing real paths also finds Windows' junctions, which are not symbolic links.
    real, beside = real_path(path), real_path(path.parent)
    is_link = path.name not in ("", "..") and real.parent != beside
    return is_link and not real.is_relative_to(project_folder(beside))


def link_out(path: Path) -> CardgenError:
    advice = "Put a copy in its place, or delete the link. To use what it leads to, give that path to the command."
    return refusal(path, f"this is a link to {real_path(path)}, which is outside the project's folder", advice)


def named_path(typed: str, what: str, beside: Path, folder: Path, place: Location) -> Path:
    """The real path of something that a project's file names, starting from `beside`. It must lie in `folder`."""
    named, advice = beside / typed.replace("\\", "/"), ""
    with suppress(OSError, ValueError, RuntimeError):
        # This comes first, so that no message tells what exists outside.
        if not (path := Path(os.path.realpath(named))).is_relative_to(folder):
            advice = "Move it beside this file, or anywhere below the folder that holds cardgen.yaml."
            raise refusal(place, f"the {what} {spelling.quote(typed)} is outside the deck's folder", advice)
        if path.exists():
            return path
        advice = close_name(named)
    advice = advice or "Its path starts from the folder of this file."
    raise refusal(place, f"there is no {what} {spelling.quote(typed)}", advice)


def close_name(missing: Path) -> str:
    """Advice, if a file beside this one has nearly its name."""
    with suppress(OSError):
        if close := spelling.nearest(missing.name, [near.name for near in missing.parent.glob("*") if near != missing]):
            return f"Did you mean '{close}'?"
    return ""
