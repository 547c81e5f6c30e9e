"""One reading of the project: each definition with its place and its problems, sound or not."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path

from cardgen.core import bundled
from cardgen.core.printing import Printing
from cardgen.core.problems import CardgenError, Problem
from cardgen.core.record import Record
from cardgen.project.deck import Deck
from cardgen.project.discovery import is_yaml
from cardgen.project.documents import Document
from cardgen.project.files import Files
from cardgen.project.linking import Linker
from cardgen.project.loading import load_deck
from cardgen.project.selectors import game_of, kind_of
from cardgen.project.settings import Project, holds_only_settings
from cardgen.read import limits
from cardgen.read.yaml.nodes import Node, parse
from cardgen.rules.definition import Definition
from cardgen.rules.fleet import Fleet
from cardgen.rules.scenario import Scenario
from cardgen.web.files.caches import MEMO, Stamp, stamp
from cardgen.web.forms.layout import layout
from cardgen.web.forms.notes import form_problem
from cardgen.web.forms.rewording import page_problems
from cardgen.web.replies import Address, ProblemView, errors_first


class Entry(Record):
    """A definition, sound or not."""

    file: str
    index: int
    name: str
    game: str
    kind: str
    definition: Definition | None
    problems: list[Problem]
    node: Node | None  # None in a spreadsheet, or in a file that is not all valid YAML

    def shares_name(self, game: str, kind: str, name: str) -> bool:
        """A side may be a card or a fleet, so only a scenario may have the name of either."""
        return (self.game, self.name.casefold(), self.kind == "scenario") == (game, name.casefold(), kind == "scenario")


class Reading(Record, dict=True):
    version: str
    deck: Deck
    printing: Printing
    settings_problems: list[Problem]

    @property
    def project(self) -> Project:
        return self.deck.project

    @cached_property
    def entries(self) -> list[Entry]:
        definitions, problems = defaultdict[str, list[Definition]](list), defaultdict[str, list[Problem]](list)
        for definition in self.deck.definitions:
            definitions[definition.location.file].append(definition)
        for problem in self.deck.problems:
            problems[problem.location.file].append(problem)
        files = sorted(definitions.keys() | problems.keys())
        listed = (entry for file in files for entry in self._entries(file, definitions[file], problems[file]))
        return sorted(listed, key=lambda entry: (entry.kind != "ship", entry.kind, entry.name.casefold()))

    @property
    def bundled(self) -> list[Definition]:
        return _bundled_under(self.project)

    @property
    def loose_problems(self) -> list[Problem]:
        """Those that no form can show."""
        placed = {problem for entry in self.entries if entry.node for problem in entry.problems}
        return [found for found in self.deck.problems if found not in placed]

    def linked(self, problems: Iterable[Problem]) -> list[ProblemView]:
        """Each problem that a form can mend leads to that form."""
        listed = []
        for problem in errors_first(problems):
            file, line = Path(problem.location.file).as_posix(), problem.location.line
            above = [own for own in self.entries if own.file == file and own.node and own.node.location.line <= line]
            if entry := max(above, key=lambda own: own.index, default=None):
                listed.append(
                    form_problem(
                        problem,
                        layout(self.project.games[entry.game], entry.kind),
                        Address(entry.file, entry.index, entry.name),
                    )
                )
            else:
                listed += page_problems([problem])
        return listed

    def over_limit(self, battles: Iterable[Fleet | Scenario]) -> list[Problem]:
        """The warnings for any of these fleets, or of these scenarios' sides, that is over its limit."""
        names = {name for battle in battles for name in battle.names}
        return [found for found in self.deck.problems if found.fails_check and found.facts.get("card") in names]

    def _entries(self, file: str, definitions: list[Definition], problems: list[Problem]) -> Iterator[Entry]:
        path = Path(file)
        nodes: list[Node] = []
        # A problem may also be about the settings, a spreadsheet, or a file that is not read at all.
        with suppress(CardgenError):
            nodes = _nodes(file, stamp(path)) if is_yaml(path) else []
        for index, own in enumerate(() if nodes else definitions):
            yield Entry(path.as_posix(), index, own.name, own.game, own.kind, own, [], None)
        ends = [node.location.line for node in nodes[1:]] + [limits.FILE_BYTES + 1]
        for index, (node, end) in enumerate(zip(nodes, ends, strict=False)):
            lines, document = range(node.location.line, end), Document(node, path)
            found = next((own for own in definitions if own.location.line in lines), None)
            here = [problem for problem in problems if problem.location.line in lines]
            with suppress(CardgenError):  # with no game or kind it has no form
                if not holds_only_settings(node):
                    game, kind = (
                        (found.game, found.kind) if found else selected(self.deck.linker, document, self.project)
                    )
                    yield Entry(path.as_posix(), index, document.name, game, kind, found, here, node)


def load_under(project: Project) -> Deck:
    """The user's own definitions. Where there are none, `build` would print the bundled ones instead."""
    return load_deck(memo=MEMO, project=project, may_be_empty=True)


def selected(linker: Linker, document: Document, project: Project) -> tuple[str, str]:
    """A definition's game and kind."""
    try:
        game, kind = linker.selected(document, project)
    except CardgenError:
        # A variant whose base is missing still needs a form to be mended in.
        game = game_of(document.node, project.games)
        kind = (
            game.registered[0]
            if document.field("like") and not document.field("kind")
            else kind_of(document.node, game)
        )
    return game.name, kind.name


def name_in(node: Node) -> str:
    return Document(node, Path()).name


@lru_cache(maxsize=limits.DEFINITIONS)
def _nodes(file: str, _stamp: Stamp) -> list[Node]:
    return parse(Files().text(Path(file)), file)


@lru_cache(maxsize=2)
def _bundled_under(project: Project) -> list[Definition]:
    """A bundled card is offered even if the project's house rules break its claims."""
    return load_deck([*bundled.DEFINITIONS, *bundled.BATTLES], project=project, memo=MEMO).definitions
