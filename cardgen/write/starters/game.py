"""A new game of the user's own: a small one that works, or a copy of another."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cardgen.core import bundled
from cardgen.core.files import MEGABYTE, read_limited, safe_name
from cardgen.core.problems import OptionError, refusal, shown
from cardgen.project.boundary import GAMES_FOLDER, is_game_file, link_out, links_out, project_folder
from cardgen.project.discovery import is_part_of_a_game, is_yaml
from cardgen.project.own_games import MOST_GAMES, check_name, game_named, read_own_game
from cardgen.project.settings import Project, Projects
from cardgen.project.spreadsheets import is_spreadsheet
from cardgen.read.spelling import quote
from cardgen.read.text import decode
from cardgen.read.yaml.quoting import yaml_text
from cardgen.rules.game import Game
from cardgen.rules.registry import GAME_FILE
from cardgen.write import rewriting
from cardgen.write.disk.folder import create_folder
from cardgen.write.disk.target import Target

_MOST_FILES, _MOST_BYTES = 2000, 100 * MEGABYTE
_LONGEST_CREDIT = 300


def write_game(typed: str, like: str | None) -> tuple[Path, Game[Any]]:
    """In the project that this folder belongs to. Returns the game's file."""
    project = Projects().of(Path())
    name, title = _name_and_title(typed)
    folder = Path(shown((project.folder or project_folder(Path.cwd())) / GAMES_FOLDER / name))
    if folder.exists():
        raise refusal(folder, "this folder already exists", "Choose another name.")
    check_name(name, [game.name for game in project.games.whole], folder)
    if len(project.games.whole) >= MOST_GAMES:
        raise refusal(folder.parent, f"a project has at most {MOST_GAMES} games", "Start another project.")
    files = _copied(_model(like, project), name, title) if like else {GAME_FILE: _starter(title).encode()}
    game = read_own_game(files[GAME_FILE].decode(), shown(folder / GAME_FILE), folder.absolute())
    create_folder(Target(folder), files)
    return folder / GAME_FILE, game


def _name_and_title(typed: str) -> tuple[str, str]:
    """Both Sky Pirates and sky-pirates give a game that is named sky-pirates, with the title Sky Pirates."""
    if not any(map(str.isalnum, typed)):
        raise OptionError(f"a game cannot be named {quote(typed)}: use letters or digits")
    title = " ".join(typed.split())
    return safe_name(typed), (re.sub("[-_]", " ", title).title() if title.islower() else title)[:80].strip()


def _starter(title: str) -> str:
    return Path(__file__).with_name("starter-game.yaml").read_text(encoding="utf-8").replace("TITLE", yaml_text(title))


def _model(like: str, project: Project) -> Game[Any]:
    game = project.games.without_additions()[game_named(like, [project.games])]
    if not game.is_data:
        advice = (
            "To give it your own fields, stats and kinds of card, write them under kinds in cardgen.yaml. "
            "To change its figures, write house rules there."
        )
        raise refusal("", f"{game.title} cannot be copied, since its rules are a program and not a {GAME_FILE}", advice)
    return game


def _copied(model: Game[Any], name: str, title: str) -> dict[str, bytes]:
    """Its rules, starters and templates, but not its cards."""
    files: dict[str, bytes] = {}
    cards = [model.folder / kind.folder for kind in model.kinds.values()]
    for home in [model.folder, *[bundled.TEMPLATES / model.name] * (not model.is_own)]:
        for path in _files_in(home, cards):
            is_rules = is_game_file(path) and path.parent == home
            content = read_limited(path, _MOST_BYTES, "Move it out of the game's folder.")
            if is_rules:
                content = _as_homebrew(_renamed(decode(content), model.name, name), model, title, path).encode()
            elif path.suffix.lower() in (".html", ".css", ".yaml"):
                content = _renamed(decode(content), model.name, name).encode()
            files[GAME_FILE if is_rules else path.relative_to(home).as_posix()] = content
            if len(files) > _MOST_FILES or sum(map(len, files.values())) > _MOST_BYTES:
                message = f"this game has over {_MOST_FILES:,} files, or over {_MOST_BYTES // MEGABYTE} MB"
                raise refusal(home, message, "Copy its folder by hand.")
    return files


def _files_in(folder: Path, but_for: list[Path], above: tuple[Path, ...] = ()) -> Iterator[Path]:
    for path in sorted(set(folder.glob("[!.]*")) - set(but_for)):
        if links_out(path):
            raise link_out(path)
        holds_cards = is_spreadsheet(path) or (is_yaml(path) and not is_part_of_a_game(path))
        if path.is_dir() and path.resolve() not in (seen := (*above, folder.resolve())):
            yield from _files_in(path, but_for, seen)
        elif path.is_file() and not (holds_cards or path.suffix.lower() == ".pdf"):
            yield path


def _renamed(text: str, old: str, new: str) -> str:
    """A game's name stands before the names of its templates, and after `game:` in its starters and examples."""
    text = re.sub(rf"""(?:(?<=["'(])|(?<=\.\./)|(?<=/templates/)){re.escape(old)}/""", f"{new}/", text)
    return re.sub(rf"""(\bgame["']?: *["']?){re.escape(old)}(?![\w-])""", rf"\g<1>{new}", text)


def _as_homebrew(text: str, model: Game[Any], title: str, file: Path) -> str:
    """Nothing in a copy counts as published, since any of it may be changed."""
    text = re.sub(r"\bstanding: *(?:published|inferred)\b(?: +#.*)?", "standing: own", text)
    text = re.sub(r"\{ *(?:published|inferred):", "{own:", text)
    credit = f"{title}, a homebrew version of {model.credit}"[:_LONGEST_CREDIT].strip()
    for field, value in {"title": title, "credit": credit, "standing": "own"}.items():
        text = rewriting.set_value(text, 0, (field,), value, file=shown(file))
    return f"# Based on {model.title}.\n{text}"
