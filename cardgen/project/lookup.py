"""From the names that a user types to sides and scenarios."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from msgspec.structs import replace

from cardgen.core import bundled
from cardgen.core.problems import CardgenError, OptionError, refusal, shown
from cardgen.project.deck import Deck
from cardgen.project.documents import Document
from cardgen.project.files import Files
from cardgen.project.settings import Project, Projects
from cardgen.read.spelling import quote
from cardgen.rules.battlefield import EDGES
from cardgen.rules.card import Card, Member
from cardgen.rules.definition import Definition
from cardgen.rules.fleet import Fleet, unable_to_fight
from cardgen.rules.links import MOST_VESSELS
from cardgen.rules.livery import Battle
from cardgen.rules.registry import DEFAULT_GAME
from cardgen.rules.scenario import Scenario, cards_side_by_side, fleet_of

_COUNTED = re.compile(r"(\d{1,9})\s*[x×]?\s+(.+)|(.+?)\s+[x×]\s*(\d{1,9})", re.IGNORECASE)
_SIDES = ("fleet", "card")


class Lookup:
    """All that is named follows one `project`: that of the first fleet or scenario of the user's, or the deck's."""

    def __init__(self, deck: Deck, names: Sequence[str] = (), *, takes_files: bool = True) -> None:
        self._linker, self._takes_files = deck.linker, takes_files
        self.project = deck.project
        for name in names:
            document = self._document(name, ("scenario", "fleet") if len(names) == 1 else _SIDES)
            if document and document.kind != "card" and not bundled.holds(document.file.parent):
                self.project = deck.projects.get(shown(document.file)) or Projects(deck.rules).of(document.file.parent)
                break

    def is_scenario(self, name: str) -> bool:
        return bool(self._document(name, ("scenario",)))

    def is_fleet(self, name: str) -> bool:
        return bool((document := self._document(name, _SIDES)) and document.kind == "fleet")

    def scenario(self, name: str) -> Scenario:
        scenario: Scenario = self._definition(name, ("scenario",)).model
        return scenario

    def fleets(self, name: str) -> tuple[Fleet, ...]:
        """A scenario's sides, or one side. A fleet need have no vessel left that can fight."""
        if self.is_fleet(name):
            return (fleet_of(self._definition(name, _SIDES)),)
        return self.battle([name]).sides

    def battle(self, names: Sequence[str]) -> Scenario:
        """A scenario, or else the usual battle between these sides."""
        if len(names) == 1 and self.is_scenario(names[0]):
            return self.scenario(names[0])
        if len(names) == 1 and not self._is_side(names[0]):
            self._definition(names[0], ("scenario", *_SIDES))  # for a refusal that suggests scenarios too
        for name in names:
            if self.is_scenario(name) and not self._is_side(name):
                raise OptionError(f"{quote(name)} is a scenario, which names its own sides: give it alone")
        return self.between(names)

    def between(self, names: Sequence[str]) -> Scenario:
        """The usual battle between these sides."""
        if len(names) > len(EDGES):
            raise OptionError(f"a battle has at most {len(EDGES)} sides: join some of them in one fleet")
        fleets = [self.side(name) for name in names]
        game = self.project.games[_one_game([(fleet.name, fleet.members[0].card) for fleet in fleets])]
        return Scenario.between(fleets, game.typed_tables(self.project.tables(game.name)).ground)

    def side(self, text: str) -> Fleet:
        """A fleet, a card, or several cards with counts: "3 Petrel + Roc"."""
        if self._document(text, _SIDES) or not ("+" in text or _COUNTED.fullmatch(text)):
            if not (fleet := fleet_of(definition := self._definition(text, _SIDES))).members:
                raise refusal(definition.location, *unable_to_fight(fleet))
            return fleet
        counted = [self._counted(part.strip()) for part in text.split("+")]
        if not 1 <= (total := sum(count * (1 + len(card.aboard)) for count, card in counted)) <= MOST_VESSELS:
            message = f"{quote(text)} is {total:,} vessels, but a side has 1 to {MOST_VESSELS}"
            raise refusal("", message, "Change the count.")
        _one_game([(card.name, card) for _, card in counted])
        name = " + ".join(f"{count} × {card.name}" if count > 1 else card.name for count, card in counted if count)
        return Fleet.of(name, [Member(card) for count, card in counted for _ in range(count)])

    def names_behind(self, names: Sequence[str]) -> set[str]:
        """These names, with those of every fleet and card in the battle that they make."""
        found = set(names)
        for name in names:
            with suppress(CardgenError):
                is_scenario = len(names) == 1 and self.is_scenario(name)
                found |= (self.scenario(name) if is_scenario else self.side(name)).names
        return found

    def _is_side(self, text: str) -> bool:
        return bool(self._document(text, _SIDES) or "+" in text or _COUNTED.fullmatch(text))

    def _counted(self, text: str) -> tuple[int, Card]:
        count, name = 1, text
        if not self._document(text, ("card",)) and (found := _COUNTED.fullmatch(text)):
            count, name = int(found[1] or found[4]), found[2] or found[3]
        card = self._definition(name, ("card",))
        assert isinstance(card, Card)
        return count, card

    def _definition(self, name: str, kinds: Collection[str]) -> Definition:
        return self._linker.made(self._find(name, kinds), self.project)

    def _document(self, name: str, kinds: Collection[str]) -> Document | None:
        with suppress(CardgenError):
            return self._find(name, kinds)
        return None

    def _find(self, name: str, kinds: Collection[str]) -> Document:
        """A file's name will do, if it holds just one."""
        if not (self._takes_files and name.lower().endswith((".yaml", ".yml"))):
            return self._linker.catalogue.find(name, kinds, self.project, game=DEFAULT_GAME)
        held = Files(typed=[Path(name)]).documents(Path(name))
        for kind in kinds:
            if len(documents := [document for document in held if document.kind == kind]) == 1:
                return documents[0]
        advice = "Give a name, and the file with --in."
        raise refusal(Path(name), f"this file does not hold just one {' or '.join(kinds)}", advice)


def recorded_battle(deck: Deck, battle: Battle) -> tuple[Scenario, Project]:
    """The battle that a PDF was printed for, as it is defined now, and the project whose rules it follows."""
    with _looking_up(deck, battle) as lookup:
        return lookup.scenario(battle.scenario) if battle.scenario else lookup.between(battle.sides), lookup.project


def recorded_vessels(deck: Deck, battle: Battle, project: Project | None = None) -> list[Card]:
    """Their cards as they are defined now. Given a `project`, they follow that."""
    with _looking_up(deck, battle) as lookup:
        lookup.project = project or lookup.project
        if battle.scenario:
            return lookup.scenario(battle.scenario).cards
        return cards_side_by_side([lookup.side(name) for name in battle.sides])


@contextmanager
def _looking_up(deck: Deck, battle: Battle) -> Iterator[Lookup]:
    try:
        # A stranger's PDF must not be able to name a file.
        yield Lookup(deck, battle.names, takes_files=False)
    except CardgenError as error:
        first, *rest = error.problems
        printed_for = f"The PDF was printed for {' against '.join(map(quote, battle.names))}."
        advice = f"{printed_for} If that is defined outside this project's usual folders, name its file too."
        raise CardgenError(replace(first, hint=f"{advice}\n{first.hint}"), *rest) from None


def _one_game(named: Sequence[tuple[str, Card]]) -> str:
    (first, card), *others = named
    for name, other in others:
        if other.game != card.game:
            message = f"{quote(first)} is for {card.rulebook.title}, but {quote(name)} for {other.rulebook.title}"
            raise refusal("", message, "Keep to one game.")
    return card.game
