"""From the paths a user gives to the files that hold definitions."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from cardgen.definitions import limits
from cardgen.definitions.spelling import nearest
from cardgen.definitions.text import read_text
from cardgen.files import real_path
from cardgen.problems import CardgenError, refusal

PROJECT_FILES = ("cardgen.yaml", "cardgen.yml", "cardgen.yaml.txt")
# Notepad adds .txt, and Windows then hides it.
_SUFFIXES = (".yaml", ".yml", ".yaml.txt", ".yml.txt")
_SELECTOR = re.compile(r"^(kind|game|like) *:", re.IGNORECASE | re.MULTILINE)


def definition_files(path: Path) -> list[Path]:
    """The file itself, or every YAML file below a folder, by name. Hidden ones and settings are passed over."""
    try:
        if not real_path(path).exists():
            raise refusal(path, "no such file or folder", close_name(path) or "Check its name.")
        if not path.is_dir():
            return [] if path.name.lower() in PROJECT_FILES else [path]
        files = []
        for file in _walk(path, set()):
            files.append(file)
            if len(files) > limits.DEFINITIONS:
                raise too_many_definitions(path)
    except OSError as error:
        where = Path(error.filename or path)
        raise refusal(where, f"cannot look here: {error.strerror}", "Check its name and permissions.") from None
    if not files:
        advice = "They are files whose names end in .yaml or .yml."
        if any(table.suffix.lower() in (".csv", ".xlsx") for table in path.glob("*")):
            advice += " Name a spreadsheet itself, or list it under spreadsheets in cardgen.yaml."
        raise refusal(path, "no definitions in this folder", advice)
    return files


def close_name(missing: Path) -> str:
    """Advice, if a file beside this one has nearly its name."""
    with suppress(OSError):
        if close := nearest(missing.name, [near.name for near in missing.parent.glob("*") if near != missing]):
            return f"Did you mean '{close}'?"
    return ""


def nearest_settings(folder: Path, known: dict[Path, tuple[Path, ...]]) -> tuple[Path, ...]:
    """The cardgen.yaml in or nearest above a resolved folder, in any letter case; several if it has rivals.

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


def loose_definitions(folder: Path) -> list[Path]:
    """The YAML files directly in a folder that look like definitions."""
    found = []
    for path in sorted(folder.glob("[!.]*")):
        with suppress(CardgenError):
            if path.name.lower().endswith(_SUFFIXES) and _SELECTOR.search(read_text(path)):
                found.append(path)
    return found


def too_many_definitions(where: Path) -> Exception:
    return refusal(where, f"over the limit of {limits.DEFINITIONS:,} definitions", "Split them into several decks.")


def _walk(folder: Path, visited: set[Path]) -> Iterator[Path]:
    # Links may lead in a circle.
    if (real := folder.resolve()) in visited:
        return
    visited.add(real)
    entries = sorted((entry for entry in folder.iterdir() if entry.name[0] != "."), key=lambda entry: entry.name)
    folders = [entry for entry in entries if entry.is_dir()]
    for entry in entries:
        if entry.name.lower().endswith(_SUFFIXES) and entry.name.lower() not in PROJECT_FILES and entry not in folders:
            if entry.is_symlink():
                real_path(entry)
            yield entry
    for child in folders:
        # Installed packages hold other programs' YAML, and cardgen's own.
        if child.name != "node_modules" and not (child / "pyvenv.cfg").exists():
            yield from _walk(child, visited)
