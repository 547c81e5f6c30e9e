"""The tables in force as YAML, each value with its standing."""

from collections.abc import Iterator
from typing import Any

from cardgen.read.yaml.quoting import yaml_text
from cardgen.rules.game import Game
from cardgen.rules.registry import DEFAULT_GAME
from cardgen.rules.stat import TableValue
from cardgen.rules.tables import Tables, Tree

_COMMENT_COLUMN = 46


def rules_listing(game: Game[Any], tables: Tables, edition: int) -> str:
    tree: Tree = {"rules": tables.tree if game.name == DEFAULT_GAME else {game.name: tables.tree}}
    heading = [
        f"# {game.credit.removesuffix('.')}.",
        f"# The house defaults are those of edition {edition}. Paste any part into cardgen.yaml and change it there.",
    ]
    return "\n".join([*heading, *_lines(tree, "")]) + "\n"


def _lines(tree: Tree, indent: str) -> Iterator[str]:
    for name, part in tree.items():
        line = f"{indent}{yaml_text(name)}:"
        if isinstance(part, TableValue):
            section = f", {part.section}" if part.section else ""
            yield f"{line} {yaml_text(part.value)}".ljust(_COMMENT_COLUMN) + f" # {part.standing}{section}"
        else:
            yield line if part else f"{line} {{}}"
            yield from _lines(part, indent + "  ")
