"""How a kit words a battle's set-up and its end, for a game whose rules cardgen does not know."""

from typing import Generic, TypeVar

from cardgen.core.problems import counted
from cardgen.print.views.words import NBSP, joined
from cardgen.rules.battlefield import HEADINGS, Aim, AnyTerrain, OwnTerrain, Start, Terrain
from cardgen.rules.scenario import Scenario

TablesT = TypeVar("TablesT")
LAST_SIDE_WINS = "The last side with a vessel in the fight wins."
FIRST_TO_MEET_WINS = "The first side to meet one of its objectives wins."
_MEANINGS: dict[Aim, str] = {
    "escape": "A vessel that is to escape leaves the map when she ends her move in a hex of that edge. She is then out "
    "of the fight, but is not lost.",
    "destroy": "A vessel counts as destroyed if she is out of the fight in any way but escape, capture included.",
    "capture": "A vessel is captured when she surrenders.",
    "survive": "A vessel is kept safe if she is not lost when the battle ends with no other objective met.",
    "hold": "A side holds a hex for a round if, when the round ends, it has a vessel there and no enemy has.",
}


class BattleWords(Generic[TablesT]):
    """A game with rules for these things has a subclass."""

    any_heading = "Any heading"
    any_wind = "from any side"
    meanings = _MEANINGS
    at_once = "If several sides meet one at once, the battle ends as if the rounds had run out."

    def __init__(self, scenario: Scenario, tables: TablesT) -> None:
        self.scenario = scenario
        self.tables = tables

    @classmethod
    def direction(cls, hour: int) -> str:
        return f"{hour}{NBSP}o’clock"

    @classmethod
    def heading(cls, start: Start) -> str:
        if start.heading is None:
            return cls.any_heading
        return f"Heading {cls.direction(2 * start.heading or 12)} ({HEADINGS[start.heading]})"

    def wind(self) -> str:
        source, strength = self.scenario.battlefield.wind_from, self.scenario.battlefield.wind_strength
        if not (source or strength):
            return ""
        wind = "A gale" if strength == "gale" else f"A {strength} wind" if strength else "The wind blows"
        return f"{wind} {f'from {self.direction(source)}' if source else self.any_wind}."

    def victory(self) -> list[str]:
        """A user's own game gets no way to win but those that its scenario gives."""
        rounds, game = self.scenario.battlefield.rounds, self.scenario.sides[0].rulebook
        ends = f"The battle ends after {counted(rounds, 'round')}." if rounds else ""
        if game.is_own:
            by_rules = f"The rules of {game.title}{' and the special conditions' * bool(self.scenario.conditions)}"
            is_drawn = bool(rounds) and self.scenario.tiebreak == "draw"
            first = joined(
                " ",
                f"{by_rules} say who wins{' otherwise' * bool(self.objective_rules())}.",
                ends,
                is_drawn and "If no side has won by then, it is a draw.",
            )
        else:
            first = joined(" ", LAST_SIDE_WINS, ends)
        lines = [*self.objective_rules(), first]
        if rounds and self.scenario.battlefield.is_won_on_points and (cost := self.scenario.sides[0].cost):
            lines.append(
                f"Each side then adds up the {cost.label} on its roster of its vessels that it has not lost. "
                "The highest total wins, and equal totals are a draw."
            )
        return lines

    def objective_rules(self) -> list[str]:
        """How the scenario's own kinds of objective are judged. Nothing, if it has none."""
        kinds = {own.kind for own in self.scenario.battlefield.objectives}
        first = joined(" ", FIRST_TO_MEET_WINS, self.at_once, "If one can no longer be met, the battle goes on.")
        return [first, " ".join(words for kind, words in self.meanings.items() if kind in kinds)] if kinds else []

    def terrain(self, kind: AnyTerrain) -> str:
        """The game's rule for it, and then the scenario's."""
        own = self.scenario.battlefield.terrain_rules.get(kind, "")
        if isinstance(kind, OwnTerrain):
            return own or "It has no effect."
        return joined(" ", self.terrain_rule(kind), own) or "cardgen has no rule for it in this game. Agree on one."

    def terrain_rule(self, kind: Terrain) -> str:
        return ""

    def house_defaults(self, edition: int) -> str:
        """What on the briefing is cardgen's own, for its small print. In an own game, nothing is."""
        return "" if self.scenario.sides[0].rulebook.is_own else "The set-up and the way to win"
