"""A definition together with those that it names: its base, its units, its sides."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cardgen.core.problems import CardgenError, Location, Problem, refusal
from cardgen.core.record import Record
from cardgen.project.catalogue import Catalogue
from cardgen.project.derivation import Outcome, Reading, definition_rule, work_through
from cardgen.project.documents import Document, words_of
from cardgen.project.likely_kinds import in_another_kinds_folder, with_likely_kind
from cardgen.project.node_fields import without
from cardgen.project.older_editions import with_edition_hints
from cardgen.project.selectors import game_of, kind_of
from cardgen.project.settings import Project
from cardgen.project.spreadsheets import as_variant
from cardgen.project.variants import Lineage, overlaid
from cardgen.read import spelling
from cardgen.read.schema.rule import Rule
from cardgen.read.yaml.nodes import Node
from cardgen.rules.definition import Definition
from cardgen.rules.game import Game
from cardgen.rules.kind import AnyKind
from cardgen.rules.links import MOST_VESSELS, Link
from cardgen.rules.registry import DEFAULT_GAME

MOST_BASES = 20
_NAMING = {"fleet": ("units", "ships", "vessels"), "scenario": ("sides", "fleets")}


class _Request(Record):
    """A request for a definition from another definition or from a command. Its claims are then not checked."""

    place: Location
    changes: tuple[tuple[str, str], ...] = ()
    carrier: Document | None = None


class Linker:
    def __init__(self, catalogue: Catalogue | None = None) -> None:
        self.catalogue = catalogue or Catalogue()
        self._made: dict[object, Definition] = {}

    def read(self, document: Document, project: Project) -> Outcome:
        """The card or other definition, if it could be derived, and every problem found on the way."""
        read = partial(self._read, document, request=None)
        definition, problems = read(project)
        return definition, with_edition_hints(problems, project, read)

    def made(self, document: Document, project: Project) -> Definition:
        """Under this project's rules, whatever its own are. Raises CardgenError."""
        definition, problems = self._read(document, project, _Request(document.node.location))
        if not definition:
            raise CardgenError(*problems)
        return definition

    def game_of(self, document: Document, project: Project) -> Game[Any]:
        """A definition that gives no game has that of the first which it names, passing over any that is faulty."""
        document = self._lineage(document, project).documents[-1]
        if document.kind == "card" or document.field("game") or not (names := _names_in(document)):
            return game_of(document.node, project.games)
        kinds = ("card",) if document.kind == "fleet" else ("fleet", "card")
        if not (games := self._games_of(names, kinds, project, document)):
            # Slips of the pen are then mended with names from the game that was meant.
            known = [own.name for own in self.catalogue.documents(kinds, project, document)]
            meant = [close for name in names if (close := spelling.nearest(name, known))]
            games = self._games_of(meant, kinds, project, document)
        if len({game.name for game in games.values()}) > 1:
            for named, game in games.items():
                with suppress(CardgenError):
                    self.made(named, project)
                    return game
        return next(iter(games.values()), None) or project.games[DEFAULT_GAME]

    def _games_of(
        self, names: Sequence[str], kinds: Sequence[str], project: Project, asker: Document
    ) -> dict[Document, Game[Any]]:
        games = {}
        for name in names:
            with suppress(CardgenError):  # which is reported where the name is looked up
                named = self.catalogue.find(name, kinds, project, asker)
                games[named] = self.game_of(named, project)
        return games

    def is_made_from(self, name: str, card: Definition, project: Project) -> bool:
        """Whether the card of this name is that card, or a variant of it."""
        with suppress(CardgenError):
            lineage = self._lineage(self.catalogue.find(name, ("card",), project, game=card.game), project)
            return any(own.name == card.name for own in lineage.documents)
        return False

    def selected(self, document: Document, project: Project) -> tuple[Game[Any], AnyKind]:
        """Its game and its kind. Raises CardgenError."""
        return self._settled(document, project)[1:3]

    def resolved(self, document: Document, project: Project) -> Node:
        """Its fields with those that it inherits. Raises CardgenError."""
        lineage, game, _, rule = self._settled(document, project)
        return lineage.merged(rule, game.forms)

    def _settled(self, document: Document, project: Project) -> tuple[Lineage, Game[Any], AnyKind, Rule]:
        lineage, game = self._lineage(document, project), self.game_of(document, project)
        kind = _kind_of(lineage, game, project)
        rule = definition_rule(game, kind.name, project.tables(game.name))
        # The cells of a spreadsheet's row can be read only now that its game and kind are known.
        lineage = Lineage(tuple(replace(own, node=as_variant(own.node, game, kind.name)) for own in lineage.documents))
        return lineage, game, kind, rule

    def _read(self, document: Document, project: Project, request: _Request | None) -> Outcome:
        lineage, game, kind, rule = self._settled(document, project)
        node = lineage.merged(rule, game.forms)
        if request:
            for field, _ in request.changes:
                if not spelling.match(field, rule.names):
                    raise refusal(request.place, f"a {kind.name} has no {field}", "Remove it from this unit.")
            texts = [Node("scalar", request.place, text, quoted=True) for pair in request.changes for text in pair]
            node = overlaid(without(node, rule, ["expect"]), replace(node, children=texts), rule)
        reading = Reading(node, game, kind, project, lambda place: lineage.writer_of(place).file.parent.resolve())
        link = partial(self._linked, document, project, game, request.carrier if request else None)
        definition, problems = work_through(reading, link)
        if not definition:
            problems = with_likely_kind(problems, lineage.documents[-1], game, kind, project)
        else:
            problems += in_another_kinds_folder(lineage.documents[-1], game, kind, project)
            leans_on_others = len(lineage.documents) > 1 or not definition.stands_alone
            definition = replace(definition, source=lineage.documents[0].node, stands_alone=not leans_on_others)
        return definition, list(lineage.blamed(problems))

    def _linked(
        self, asker: Document, project: Project, game: Game[Any], carrier: Document | None, link: Link, place: Location
    ) -> Definition:
        if carrier:
            message = "a vessel that is carried cannot carry others"
            raise refusal(place, message, f"Take her off {spelling.quote(carrier.name)}, or give her no load.")
        kinds = ("fleet", "card") if link.takes_fleets else ("card",)
        found = self.catalogue.find(link.name, kinds, project, asker, game.name, place)
        if (key := (found, project, link.changes, link.is_carried)) not in self._made:
            try:
                request = _Request(place, link.changes, asker if link.is_carried else None)
                definition, problems = self._read(found, project, request)
            except CardgenError as error:
                definition, problems = None, error.problems
            if not definition:
                raise CardgenError(_passed_on(problems, found, place))
            self._made[key] = definition
        if (definition := self._made[key]).game != game.name:
            message = f"{spelling.quote(found.name)} is for {definition.rulebook.title}, not {game.title}"
            raise refusal(place, f"{message}, at {definition.location}", "Keep to one game.")
        return definition

    def _lineage(self, document: Document, project: Project) -> Lineage:
        line = [document]
        while line[-1].kind == "card" and (like := line[-1].field("like")) and like.shape == "scalar":
            game = next(
                (spelling.match(own.text("game"), project.games.names) for own in line if own.text("game")), None
            )
            try:
                base = self.catalogue.find(words_of(like), ("card",), project, line[-1], game, like.location)
            except CardgenError as error:
                raise CardgenError(*Lineage(tuple(line)).blamed(error.problems)) from None
            if any(base.node.location == own.node.location for own in line):
                raise _loop([*line, base])
            if len(line) > MOST_BASES:
                message = f"this card is at the end of a chain of more than {MOST_BASES} variants"
                raise refusal(_like(document), message, "Make it like a card nearer the start.")
            line.append(base)
        return Lineage(tuple(line))


def read_definition(node: Node, file: Path, project: Project) -> Outcome:
    """One definition that is in no deck yet."""
    try:
        return Linker().read(Document(node, file), project)
    except CardgenError as error:
        return None, error.problems


def _kind_of(lineage: Lineage, game: Game[Any], project: Project) -> AnyKind:
    *variants, first = lineage.documents
    try:
        kind = kind_of(first.node, game, project.games)
    except CardgenError as error:
        problems = error.problems
        if not any(spelling.nearest(name.text, ["kind"]) for name, _ in first.node.pairs()):
            problems = with_likely_kind(problems, first, game, None, project)
        raise CardgenError(*lineage.blamed(problems)) from None
    for variant in variants:
        for field, has in (("game", game.name), ("kind", kind.name)):
            if (given := variant.field(field)) and not spelling.match(words_of(given), [has]):
                message = f"{field} is {spelling.quote(given.text)}, but {spelling.quote(first.name)} has {has}"
                problem = Problem(given.location, f"{message}, at {first.node.location}", "Remove this line.")
                raise CardgenError(*lineage.blamed([problem]))
    return kind


def _names_in(document: Document) -> list[str]:
    """A fleet's units or a scenario's sides."""
    if not (listed := document.field(*_NAMING[document.kind])):
        return []
    items = listed.children[:MOST_VESSELS] if listed.shape == "list" else [listed]
    names = (Document(own, document.file).text("card") if own.shape == "mapping" else words_of(own) for own in items)
    return list(dict.fromkeys(filter(None, names)))


def _passed_on(problems: Sequence[Problem], found: Document, place: Location) -> Problem:
    """The first error of a definition that is named at `place`."""
    error = next(problem for problem in problems if problem.severity == "error")
    if error.location == place:
        return error
    return replace(error.passed_on(place, f"{spelling.quote(found.name)} has an error"), facts={})


def _like(document: Document) -> Location:
    return (document.field("like") or document.node).location


def _loop(line: Sequence[Document]) -> CardgenError:
    steps = ", which is like ".join(f"{spelling.quote(own.name)} ({_like(own)})" for own in line[1:])
    message = f"like goes round in a loop: {spelling.quote(line[0].name)} is like {steps}"
    return refusal(_like(line[0]), message, "Write one of them out in full, without like.")
