"""How a kit words a battle's set-up and its end, for a game whose rules cardgen does not know."""

from typing import Generic, TypeVar

from cardgen.core.problems import counted
from cardgen.print.views.words import NBSP, joined
from cardgen.rules.battlefield import HEADINGS, Start, Terrain
from cardgen.rules.scenario import Scenario

TablesT = TypeVar("TablesT")
LAST_SIDE_WINS = "The last side with a vessel in the fight wins."


class BattleWords(Generic[TablesT]):
    """A game with rules for these things has a subclass."""

    any_heading = "Any heading"
    any_wind = "from any side"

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
                " ", f"{by_rules} say who wins.", ends, is_drawn and "If no side has won by then, it is a draw."
            )
        else:
            first = joined(" ", LAST_SIDE_WINS, ends)
        lines = [first]
        if rounds and self.scenario.battlefield.is_won_on_points and (cost := self.scenario.sides[0].cost):
            lines.append(
                f"Each side then adds up the {cost.label} on its roster of its vessels that it has not lost. "
                "The highest total wins, and equal totals are a draw."
            )
        return lines

    def terrain(self, kind: Terrain) -> str:
        return "cardgen has no rule for it in this game. Agree on one."

    def house_defaults(self, edition: int) -> str:
        """What on the briefing is cardgen's own, for its small print. In an own game, nothing is."""
        return "" if self.scenario.sides[0].rulebook.is_own else "The set-up and the way to win"
