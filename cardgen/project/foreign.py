"""Telling other programs' YAML from definitions, so that a deck can share a repository."""

import re
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from cardgen.core.problems import CardgenError
from cardgen.read import spelling
from cardgen.rules.registry import Games

# By the text, since other programs' YAML may be past reading: templates, or tags of their own.
_TOP_FIELD = re.compile(r"""^(?:- )?["']?([^\W\d][\w -]{0,40})["']?:""", re.MULTILINE)
_SELECTOR = re.compile(r"""\b(?:kind|game)["']? ?: *["'“‘]?([\w -]{1,40})""", re.IGNORECASE)
_CONTENT = re.compile(r"^[ \t]*[^#\s]", re.MULTILINE)


def is_foreign(file: Path, folder: Path, read: Callable[[Path], str], games: Games) -> bool:
    """For a file that was found below a folder. Whatever may be a definition, however faulty, is not."""
    if {part.lower() for part in (folder.name, *file.relative_to(folder).parts)} & set(games.kind_folders):
        return False
    try:
        text = read(file)
    except CardgenError:
        return False
    ours = [*games.names, *(kind.name for kind in games.kinds)]
    if not _CONTENT.search(text) or any(spelling.nearest(found[1], ours) for found in _SELECTOR.finditer(text)):
        return False
    if not (fields := set(_TOP_FIELD.findall(text))):  # a bare list, or a definition that has lost its colons
        return not re.search(r"(?i)\b(kind|name)\b", text)
    known = {field for field in fields if spelling.fold(field) in _field_names(games)}
    # Many formats have a name, and some have a kind.
    telling = {spelling.fold(field) for field in known} - {"name", "kind", "description"}
    return known != fields and (not telling or 2 * len(known) < len(fields))


@lru_cache(maxsize=4)
def _field_names(games: Games) -> set[str]:
    rules = [game.definition_rule(kind, game.tables) for game in games.all for kind in game.kinds]
    return {spelling.fold(name) for rule in rules for name in rule.names}
