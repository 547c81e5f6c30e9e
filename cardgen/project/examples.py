"""The examples in a game.yaml or under `kinds`: designs with claims, which `check` holds."""

from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from cardgen.core.problems import Problem
from cardgen.project.linking import read_definition
from cardgen.project.settings import Project
from cardgen.read import spelling
from cardgen.read.yaml.nodes import Node


def check_examples(project: Project, game: str | None = None) -> tuple[int, list[Problem]]:
    """How many there are, and their problems."""
    examples = list(examples_of(project, game))
    outcomes = (read_definition(node, Path(node.location.file), rules) for node, rules in examples)
    return len(examples), [problem for _, problems in outcomes for problem in problems]


def examples_of(project: Project, game: str | None = None) -> Iterator[tuple[Node, Project]]:
    """Each with the rules that it is held against. A game's own follow its figures alone, with no house rules."""
    games = project.games
    as_written = Project(project.folder, games=games.without_additions())
    for own in dict.fromkeys([*games.own, *games.written]):
        for kind, node in own.examples if game in (None, own.name) else ():
            rules = as_written if own in games.written else project
            yield _with_selectors(node, {"game": own.name, "kind": kind}), rules


def _with_selectors(node: Node, selectors: dict[str, str]) -> Node:
    def added() -> Iterator[Node]:
        for field, value in selectors.items():
            if value and not any(spelling.match(name.text, [field]) for name, _ in node.pairs()):
                yield from (Node("scalar", node.location, field, after=":"), Node("scalar", node.location, value))

    return replace(node, children=[*added(), *node.children]) if node.shape == "mapping" else node
