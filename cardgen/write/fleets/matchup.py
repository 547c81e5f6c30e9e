"""The sides of a battle, each with the definition that it comes from."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from cardgen.core.problems import CardgenError, Location, has_errors, refusal
from cardgen.core.record import Record
from cardgen.project.documents import Document
from cardgen.project.linking import Linker
from cardgen.read.schema.reader import Key, Reader
from cardgen.read.spelling import quote
from cardgen.rules.card import Card
from cardgen.rules.fleet import Fleet, Vessel
from cardgen.rules.game import Game
from cardgen.rules.registry import DEFAULT_GAME
from cardgen.rules.scenario import fleet_of
from cardgen.write import rewriting
from cardgen.write.fleets.drafts import ProjectTexts, is_bundled

SIDE_KINDS = ("fleet", "card")


class Side(Record):
    document: Document  # a fleet, or a single card
    fleet: Fleet
    units: list[dict[str, Any]]  # as they are read

    @property
    def is_own_fleet(self) -> bool:
        return self.document.kind == "fleet" and not is_bundled(self.document)

    @property
    def enlisted(self) -> list[Vessel]:
        return enlisted(self.fleet)


class Experience(Record):
    level: str
    levels: list[str]  # from the worst to the best


class Matchup(Record):
    files: ProjectTexts
    linker: Linker
    game: Game[Any]
    sides: list[Side]
    scenario: Document | None = None

    @classmethod
    def named(cls, files: ProjectTexts, names: Sequence[str]) -> "Matchup":
        """A scenario, or else its sides. Raises CardgenError."""
        linker, project = files.linker({}), files.project
        if len(names) == 1:
            return cls.of(files, linker, linker.catalogue.find(names[0], ("scenario",), project, game=DEFAULT_GAME))
        found = [linker.catalogue.find(name, SIDE_KINDS, project, game=DEFAULT_GAME) for name in names]
        game = linker.game_of(found[0], project)
        return cls(files, linker, game, [_side(files, linker, game, document) for document in found])

    @classmethod
    def of(cls, files: ProjectTexts, linker: Linker, scenario: Document) -> "Matchup":
        """The scenario need not be fit to fight, since a side that has lost all must still be repaired."""
        game = linker.game_of(scenario, files.project)
        names = (reader := Reader(game.forms)).read(scenario.node, files.rule(game, "scenario")).get("sides", ())
        if has_errors(reader.problems):
            raise CardgenError(*reader.problems)
        places = [reader.places["sides", index] for index in range(len(names))]
        found = [
            linker.catalogue.find(name, SIDE_KINDS, files.project, scenario, game.name, place)
            for name, place in zip(names, places, strict=True)
        ]
        return cls(files, linker, game, [_side(files, linker, game, document) for document in found], scenario)

    def scenarios(self) -> Iterator[tuple["Matchup", dict[int, int]]]:
        """This one's, and the user's others that have one of its fleets. Each maps its own sides to this one's."""
        if self.scenario:
            yield self, {index: index for index in range(len(self.sides))}
        fleets: dict[Location, int] = {}
        for index, side in enumerate(self.sides):
            if side.document.kind == "fleet":
                fleets.setdefault(side.document.node.location, index)
        for document in self.linker.catalogue.documents(("scenario",), self.files.project):
            if is_bundled(document) or document == self.scenario:
                continue
            try:
                other = Matchup.of(self.files, self.linker, document)
            except CardgenError:  # it has errors of its own, which are reported where it stands
                continue
            places = [own.document.node.location for own in other.sides]
            if shared := {index: fleets[own] for index, own in enumerate(places) if own in fleets}:
                yield other, shared

    def comments(self, side: Side, key: Key) -> list[str]:
        """Those of an item in the side's file."""
        if side.document.kind != "fleet":
            return []
        return rewriting.comments_of(*self.files.written(side.document), key, rule=self.files.rule(self.game, "fleet"))

    def experience(self, side: int, vessel: Vessel) -> Experience | None:
        """None if her game or her kind of card has none."""
        card, project = vessel.card, self.files.project
        rule = self.files.rule(self.game, card.kind)
        of_units = self.files.rule(self.game, "fleet").fields["units"].item.fields
        if vessel.unit is None or "experience" not in of_units or not (field := rule.names.get("experience")):
            return None
        node = self.linker.resolved(source_of(card), project)
        usual = Reader(self.game.forms).read(node, rule).get(field, "")
        levels = [str(own) for own in rule.fields[field].choices]
        # A house rule adds its levels after the others, however good they are.
        table = project.tables(self.game.name).values.get(rule.fields[field].meta.get("choices", ""))
        if isinstance(table, dict) and all(isinstance(table.get(own), int | float) for own in levels):
            levels.sort(key=table.__getitem__)
        return Experience(self.sides[side].units[vessel.unit].get("experience", usual), levels) if levels else None


def enlisted(fleet: Fleet) -> list[Vessel]:
    """One for each of `fleet.enlisted`, in that order, under the name that she has in the fleet."""
    return sorted((own for own in fleet.everyone if own.unit is not None), key=lambda own: own.unit or 0)


def source_of(card: Card) -> Document:
    assert card.source
    return Document(card.source, Path(card.location.file))


def _side(files: ProjectTexts, linker: Linker, game: Game[Any], document: Document) -> Side:
    definition = linker.made(document, files.project)
    if definition.game != game.name:
        message = f"{quote(definition.name)} is for {definition.rulebook.title}, not {game.title}"
        raise refusal(definition.location, message, "Keep to one game.")
    units = [{"card": definition.name}] if isinstance(definition, Card) else files.fields(document, game)["units"]
    return Side(document, fleet_of(definition), units)
