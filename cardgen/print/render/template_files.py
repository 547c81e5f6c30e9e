"""The only files that a template, a stylesheet or an SVG can load.

They are named by made-up URLs (`/templates/…`, `/deck/…`, `/fonts/…`), so nothing else can even be named, and
a PDF does not depend on where its deck lies.
"""

from pathlib import Path
from urllib.parse import unquote, urlsplit

from cardgen.core import bundled
from cardgen.core.bundled import font_files
from cardgen.core.files import real_path
from cardgen.core.problems import refusal
from cardgen.core.record import Record
from cardgen.read.text import read_text

BASE_URL = "file:///templates/"
TEMPLATE_SUFFIXES = (".html", ".css", ".yaml", ".svg", ".png", ".jpg", ".jpeg", ".ttf", ".otf", ".woff", ".woff2")
_MOST_TEMPLATES = 2000


class OwnTemplates(Record):
    """The folders of a user's templates that one job may use."""

    deck: Path | None = None
    game: Path | None = None

    def __bool__(self) -> bool:
        return bool(self.deck or self.game)


class Source(Record):
    text: str
    path: Path


class TemplateFiles:
    """`game` is the folder of a user's own game, whose templates have its name before theirs, as in GAME/ship.html."""

    def __init__(self, own_templates: Path | None, game: Path | None = None) -> None:
        if own_templates and not own_templates.is_dir():
            raise refusal(own_templates, "no such folder of templates", "Check its name.")
        self.own_templates = own_templates
        self.own_folders = [folder.resolve() for folder in (own_templates, game) if folder]
        # Each folder in the order that they are looked through, with what stands before the names in it.
        sources = [("", own_templates), (f"{game.name}/" if game else "", game), ("", bundled.TEMPLATES)]
        self._folders = [(prefix, folder.resolve()) for prefix, folder in sources if folder]

    def template(self, name: str) -> Path | None:
        """The user's template of this name, or else the bundled one."""
        if Path(name).suffix.lower() not in TEMPLATE_SUFFIXES:
            return None
        found = (
            _below(folder, name.removeprefix(prefix)) for prefix, folder in self._folders if name.startswith(prefix)
        )
        return next(filter(None, found), None)

    def source(self, name: str) -> Source | None:
        path = self.template(name)
        return Source(read_text(path), path) if path else None

    def templates(self) -> dict[str, Path]:
        """Every template in force, by name."""
        found = {
            prefix + name: path
            for prefix, folder in reversed(self._folders)
            for name, path in templates_in(folder).items()
        }
        return dict(sorted(found.items()))

    def locate(self, url: str, deck: Path | None) -> Path | None:
        parts = urlsplit(url)
        if parts.scheme != "file" or parts.netloc:
            return None
        root, _, name = unquote(parts.path).lstrip("/").partition("/")
        if root == "templates":
            return self.template(name)
        if root == "fonts":
            return font_files().get(name.removesuffix(".ttf"))
        return _below(deck, name) if root == "deck" and deck else None


def templates_in(folder: Path) -> dict[str, Path]:
    """Those below one resolved folder, by name."""
    found = {}
    for path in folder.rglob("*"):
        # A game's own folder holds its rules too, and may hold its cards.
        is_rules = path.suffix.lower() == ".yaml" and path.name != "regions.yaml"
        if path.suffix.lower() in TEMPLATE_SUFFIXES and not is_rules and path.is_file():
            if path.is_symlink() and not real_path(path).is_relative_to(folder):
                raise refusal(path, "this link leads out of the folder of templates", "Put a copy in its place.")
            found[path.relative_to(folder).as_posix()] = path
        if len(found) > _MOST_TEMPLATES:
            raise refusal(folder, f"over {_MOST_TEMPLATES:,} templates", "Give them a folder of their own.")
    return dict(sorted(found.items()))


def _below(folder: Path, name: str) -> Path | None:
    try:
        path = real_path(folder / name)
        return path if path.is_relative_to(folder) and path.is_file() else None
    except (OSError, ValueError):
        return None
