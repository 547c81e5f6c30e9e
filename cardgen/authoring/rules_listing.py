"""The tables in force as YAML, each value with its standing."""

import json
import re
from collections.abc import Iterator
from typing import Any

import yaml

from cardgen.games import DEFAULT_GAME, game_named
from cardgen.rules.stat import Entry
from cardgen.rules.tables import Tables, Tree

_COMMENT_COLUMN = 46


def rules_listing(game: str, tables: Tables) -> str:
    tree: Tree = {"rules": tables.tree if game == DEFAULT_GAME else {game: tables.tree}}
    heading = [f"# {game_named(game).credit}.", "# Paste any part into cardgen.yaml and change it there."]
    return "\n".join([*heading, *_lines(tree, "")]) + "\n"


def yaml_text(value: Any) -> str:
    """A value on one line, quoted only where some YAML reader might misread it."""
    if isinstance(value, list):
        return f"[{', '.join(map(yaml_text, value))}]"
    if isinstance(value, str) and re.fullmatch(r"\w([\w +–'.-]*\w)?", value) and not re.match(r"\d+-", value):
        try:
            if yaml.safe_load(value) == value:
                return value
        except ValueError:
            pass
    return json.dumps(value, ensure_ascii=False)


def _lines(tree: Tree, indent: str) -> Iterator[str]:
    for name, part in tree.items():
        line = f"{indent}{yaml_text(name)}:"
        if isinstance(part, Entry):
            section = f", {part.section}" if part.section else ""
            yield f"{line} {yaml_text(part.value)}".ljust(_COMMENT_COLUMN) + f" # {part.standing}{section}"
        else:
            yield line if part else f"{line} {{}}"
            yield from _lines(part, indent + "  ")
