"""The definitions that were read, their problems, and which cards they give."""

from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import Any

from msgspec import field
from msgspec.structs import replace

from cardgen.core.problems import CardgenError, Problem, has_errors, refusal
from cardgen.core.record import Mutable
from cardgen.project.blame import Blame
from cardgen.project.documents import Document
from cardgen.project.linking import Linker
from cardgen.project.relevance import unrelated_to_cards, unrelated_to_names
from cardgen.project.settings import Project, Ruleset
from cardgen.read import spelling
from cardgen.rules.card import Card
from cardgen.rules.definition import Definition
from cardgen.rules.fleet import Fleet, unable_to_fight
from cardgen.rules.game import Game
from cardgen.rules.scenario import Scenario, cards_side_by_side


class Deck(Mutable):
    definitions: list[Definition] = []
    problems: list[Problem] = []
    # The first definition's: it gives the title, the printing defaults and the reference cards' tables.
    project: Project = field(default_factory=Project)
    projects: dict[str, Project] = {}  # for each file, as locations name it
    foreign_files: list[Path] = []  # other programs' YAML, which was passed over
    is_bundled: bool = False  # the user has no cards of their own
    linker: Linker = field(default_factory=Linker)  # finds what a command names
    rules: Ruleset | None = None  # those that were laid over every project's
    battle_files: set[str] = field(default_factory=set)  # their fleets and scenarios were given in place of cards
    game: str | None = None  # the only one whose definitions it holds
    examples: int = 0  # how many of its own games' examples were checked
    digest: str = ""  # of all that its definitions rest on, if a `Memo` holds every one of them

    @property
    def cards(self) -> list[Card]:
        """Those that are defined, and the vessels of any fleet or scenario that was given in place of cards."""
        return cards_of(
            own for own in self.definitions if isinstance(own, Card) or own.location.file in self.battle_files
        )

    @property
    def has_several_projects(self) -> bool:
        return len(set(self.projects.values())) > 1

    def excused(self, names: Collection[str] = ()) -> "Deck":
        """This deck as it serves for its cards, or for the definitions with these names.

        If none of its errors bears on those, they are all turned into warnings.
        """
        errors = [problem for problem in self.problems if problem.severity == "error"]
        # An error anywhere else, as in cardgen.yaml, bears on everything.
        if not errors or any(problem.location.file not in self.projects for problem in errors):
            return self
        battles = [own for own in self.definitions if not isinstance(own, Card) and spelling.match(own.name, names)]
        unrelated = (
            unrelated_to_names(errors, self.definitions, set(names).union(*(own.model.names for own in battles)))
            if names
            else unrelated_to_cards(errors, self.definitions, self.battle_files)
        )
        if set(errors) - set(unrelated):
            return self
        return replace(self, problems=[replace(problem, severity="warning") for problem in self.problems])

    def sound(self, names: Collection[str] = ()) -> "Deck":
        """The same as `excused`, but raises CardgenError if any error is left."""
        if has_errors((deck := self.excused(names)).problems):
            raise CardgenError(*self.problems)
        return deck

    def only(self, names: Sequence[str]) -> list[Card]:
        """The cards with these names, however typed, or all of them given none. A fleet's name gives its vessels."""
        cards, named = self.cards, dict[str, list[Definition]]()
        for card in cards:
            for name in {card.name, *((card.posting.livery.fleet, card.posting.card) if card.posting else ())}:
                named.setdefault(name, []).append(card)
        battles = [own for own in self.definitions if not (isinstance(own, Card) or own.name in named)]
        named |= {own.name: [own] for own in battles}
        wanted = set[int]()
        for name in names:
            if found := spelling.match(name, named):
                wanted.update(map(id, named[found]))
            elif not has_errors(self.problems):  # which would say why it is missing
                advice = spelling.suggest(name, named) if named else "Mend the other cards' errors first."
                raise refusal("", f"no card is named {spelling.quote(name)}", advice)
        chosen = cards_of(own for own in (*cards, *battles) if id(own) in wanted) if names else cards
        meant = (own for own in battles if (id(own) in wanted if names else own.location.file in self.battle_files))
        if not chosen and (beaten := next((own for own in meant if isinstance(own.model, Fleet)), None)):
            raise refusal(beaten.location, *unable_to_fight(beaten.model))
        return chosen

    def faults_of(self, name: str) -> list[Problem]:
        """The problems of the definitions with this name that could not be worked through."""
        failures = Blame(self.problems, self.definitions).failures
        return [problem for own in failures if spelling.match(name, [own.name]) for problem in own.problems]

    def project_of(self, definition: Definition) -> Project:
        return self.projects.get(definition.location.file, self.project)

    def game_of(self, definition: Definition) -> Game[Any]:
        return self.project_of(definition).games[definition.game]

    def as_defined(self, card: Card, project: Project | None = None) -> Card:
        """Worked through afresh from its definition, so that a fleet's vessel gives the card that she is made from."""
        assert card.source
        document = Document(card.source, Path(card.location.file))
        made = self.linker.made(document, project or self.project_of(card))
        assert isinstance(made, Card)
        return made


def cards_of(definitions: Iterable[Definition]) -> list[Card]:
    """A fleet or a scenario stands for its vessels. A fleet that is a side of one of the scenarios comes only there."""
    listed = list(definitions)
    scenarios = [own.model for own in listed if isinstance(own.model, Scenario)]
    sides = {(side.game, side.name) for scenario in scenarios for side in scenario.sides}
    fleets = [own.model for own in listed if isinstance(own.model, Fleet) and (own.game, own.name) not in sides]
    vessels = [card for scenario in scenarios for card in scenario.cards] + cards_side_by_side(fleets)
    return [own for own in listed if isinstance(own, Card)] + vessels
