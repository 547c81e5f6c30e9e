"""The project's files as they would be after some edits. Nothing here writes to the disk."""

from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Any

from cardgen.core import bundled
from cardgen.core.problems import shown
from cardgen.core.record import Record
from cardgen.project.derivation import definition_rule
from cardgen.project.documents import Document
from cardgen.project.linking import Linker
from cardgen.project.settings import Project
from cardgen.read.schema.reader import Reader
from cardgen.read.schema.rule import Rule
from cardgen.read.text import read_text
from cardgen.read.yaml.nodes import parse
from cardgen.rules.game import Game
from cardgen.write import rewriting


class ProjectTexts(Record):
    """How to reach a project's files, which are named from its folder."""

    project: Project
    text: Callable[[str], str]
    linker: Callable[[Mapping[str, str]], Linker]  # finds names as it would if these files held these texts
    free_file: Callable[[str, str, str, Collection[str]], str]  # takes a game, a kind, a name and the files to avoid

    def rule(self, game: Game[Any], kind: str) -> Rule:
        return definition_rule(game, kind, self.project.tables(game.name))

    def fields(self, document: Document, game: Game[Any]) -> dict[str, Any]:
        """A fleet's or a scenario's, as far as they are sound."""
        return Reader(game.forms).read(document.node, self.rule(game, document.kind))

    def written(self, document: Document) -> tuple[str, int]:
        """The text of its file, and its place among that file's definitions."""
        text = read_text(document.file) if is_bundled(document) else self.text(_file_of(document))
        nodes = parse(text, shown(document.file))
        return text, sum(node.location.line < document.node.location.line for node in nodes)


class Draft(Record):
    """A fleet or a scenario that can be edited."""

    file: str
    index: int
    rule: Rule


class Drafts:
    def __init__(self, files: ProjectTexts, game: Game[Any]) -> None:
        self.files, self.game = files, game
        self.texts: dict[str, str] = {}

    def linker(self) -> Linker:
        return self.files.linker(self.texts)

    def of(self, document: Document) -> Draft:
        """One of the user's own definitions, as it was read before any edit."""
        return Draft(_file_of(document), self.files.written(document)[1], self.files.rule(self.game, document.kind))

    def copy(self, document: Document, name: str) -> Draft:
        """In a new file, with its comments."""
        draft = self.new(document.kind, name, rewriting.document_text(*self.files.written(document)))
        self.edit(draft, rewriting.set_value, ("name",), name)
        return draft

    def new(self, kind: str, name: str, text: str) -> Draft:
        file = self.files.free_file(self.game.name, kind, name, self.texts)
        self.texts[file] = text
        return Draft(file, 0, self.files.rule(self.game, kind))

    def edit(self, draft: Draft, change: Callable[..., str], *arguments: Any) -> None:
        """`change` is one of `rewriting`'s functions."""
        text = self._text(draft)
        if (changed := change(text, draft.index, *arguments, rule=draft.rule, file=draft.file)) != text:
            self.texts[draft.file] = changed

    def document(self, draft: Draft) -> Document:
        return Document(parse(self._text(draft), draft.file)[draft.index], Path(draft.file))

    def _text(self, draft: Draft) -> str:
        return self.texts[draft.file] if draft.file in self.texts else self.files.text(draft.file)


def is_bundled(document: Document) -> bool:
    return bundled.holds(document.file.parent)


def _file_of(document: Document) -> str:
    return Path(shown(document.file)).as_posix()
