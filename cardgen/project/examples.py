"""The examples in a game.yaml or under `kinds`: designs with claims, which `check` holds."""

from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from cardgen.core.problems import Problem
from cardgen.project.linking import read_definition
from cardgen.project.own_games import games_in
from cardgen.project.settings import Project
from cardgen.read import spelling
from cardgen.read.yaml.nodes import Node


def check_examples(project: Project, game: str | None = None) -> tuple[int, list[Problem]]:
    """How many there are, and their problems. A game's own are held against its own figures, with no house rules."""
    written = games_in(project.folder) if project.folder else project.games
    as_written = Project(project.folder, games=written)
    sources = [(own, as_written) for own in written.own]
    sources += [(own, project) for own in project.games.own if own not in written.own]
    examples = [
        (_with_selectors(node, {"game": own.name, "kind": kind}), rules)
        for own, rules in sources
        if game in (None, own.name)
        for kind, node in own.examples
    ]
    outcomes = (read_definition(node, Path(node.location.file), rules) for node, rules in examples)
    return len(examples), [problem for _, problems in outcomes for problem in problems]


def _with_selectors(node: Node, selectors: dict[str, str]) -> Node:
    def added() -> Iterator[Node]:
        for field, value in selectors.items():
            if value and not any(spelling.match(name.text, [field]) for name, _ in node.pairs()):
                yield from (Node("scalar", node.location, field, after=":"), Node("scalar", node.location, value))

    return replace(node, children=[*added(), *node.children]) if node.shape == "mapping" else node
