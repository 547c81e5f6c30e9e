"""How a kit words a battle's set-up and its end, for a game whose rules cardgen does not know."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from cardgen.draw.compass import o_clock
from cardgen.language.messages import card_text, deferred, gettext, ngettext, translated
from cardgen.print.views.words import joined
from cardgen.rules.battlefield import Aim, AnyTerrain, OwnTerrain, Start, Terrain
from cardgen.rules.scenario import Scenario

TablesT = TypeVar("TablesT")
LAST_SIDE_WINS = deferred("The last side with a vessel in the fight wins.")
FIRST_TO_MEET_WINS = deferred("The first side to meet one of its objectives wins.")
_MEANINGS: dict[Aim, str] = {
    "escape": deferred(
        "A vessel that is to escape leaves the map when she ends her move in a hex of that edge. She is then out "
        "of the fight, but is not lost."
    ),
    "destroy": deferred(
        "A vessel counts as destroyed if she is out of the fight in any way but escape, capture included."
    ),
    "capture": deferred("A vessel is captured when she surrenders."),
    "survive": deferred("A vessel is kept safe if she is not lost when the battle ends with no other objective met."),
    "hold": deferred("A side holds a hex for a round if, when the round ends, it has a vessel there and no enemy has."),
}
_HEADINGS = (
    # Translators: The way that a side's vessels face at the start. The direction is "12 o’clock", or just "12".
    deferred("Heading %(direction)s (north)"),
    deferred("Heading %(direction)s (north-east)"),
    deferred("Heading %(direction)s (south-east)"),
    deferred("Heading %(direction)s (south)"),
    deferred("Heading %(direction)s (south-west)"),
    deferred("Heading %(direction)s (north-west)"),
)
_WINDS = {
    # Translators: The direction is "3 o’clock", or just "3".
    None: deferred("The wind blows from %(direction)s."),
    "light": deferred("A light wind from %(direction)s."),
    "moderate": deferred("A moderate wind from %(direction)s."),
    "strong": deferred("A strong wind from %(direction)s."),
    "gale": deferred("A gale from %(direction)s."),
}


class BattleWords(Generic[TablesT]):
    """A game with rules for these things has a subclass. Its attributes are `deferred` messages."""

    any_heading = deferred("Any heading")
    # By the wind's strength, where the scenario does not say where it comes from.
    any_wind: Mapping[str, str] = {
        "light": deferred("A light wind from any side."),
        "moderate": deferred("A moderate wind from any side."),
        "strong": deferred("A strong wind from any side."),
        "gale": deferred("A gale from any side."),
    }
    meanings = _MEANINGS
    at_once = deferred("If several sides meet one at once, the battle ends as if the rounds had run out.")

    def __init__(self, scenario: Scenario, tables: TablesT) -> None:
        self.scenario = scenario
        self.tables = tables

    @classmethod
    def direction(cls, hour: int) -> str:
        return o_clock(hour)

    @classmethod
    def heading(cls, start: Start) -> str:
        if start.heading is None:
            return gettext(cls.any_heading)
        return gettext(_HEADINGS[start.heading], direction=cls.direction(2 * start.heading or 12))

    def wind(self) -> str:
        source, strength = self.scenario.battlefield.wind_from, self.scenario.battlefield.wind_strength
        if source:
            return gettext(_WINDS[strength], direction=self.direction(source))
        return gettext(self.any_wind[strength]) if strength else ""

    def victory(self) -> list[str]:
        """A user's own game gets no way to win but those that its scenario gives."""
        rounds, game = self.scenario.battlefield.rounds, self.scenario.sides[0].rulebook
        ends = rounds and ngettext(
            "The battle ends after %(num)s round.", "The battle ends after %(num)s rounds.", rounds
        )
        if game.is_own:
            is_drawn = bool(rounds) and self.scenario.tiebreak == "draw"
            draw = is_drawn and gettext("If no side has won by then, it is a draw.")
            first = joined(" ", self._by_its_rules(translated(game.title)), ends, draw)
        else:
            first = joined(" ", gettext(LAST_SIDE_WINS), ends)
        lines = [*self.objective_rules(), first]
        if rounds and self.scenario.battlefield.is_won_on_points and (cost := self.scenario.sides[0].cost):
            lines.append(
                # Translators: The label is that of the vessels' cost, such as "points" or "price".
                gettext(
                    "Each side then adds up the %(label)s on its roster of its vessels that it has not lost. "
                    "The highest total wins, and equal totals are a draw.",
                    label=translated(cost.label),
                )
            )
        return lines

    def _by_its_rules(self, game: str) -> str:
        has_objectives = bool(self.scenario.battlefield.objectives)
        if self.scenario.conditions and has_objectives:
            return gettext("The rules of %(game)s and the special conditions say who wins otherwise.", game=game)
        if self.scenario.conditions:
            return gettext("The rules of %(game)s and the special conditions say who wins.", game=game)
        if has_objectives:
            return gettext("The rules of %(game)s say who wins otherwise.", game=game)
        return gettext("The rules of %(game)s say who wins.", game=game)

    def objective_rules(self) -> list[str]:
        """How the scenario's own kinds of objective are judged. Nothing, if it has none."""
        kinds = {own.kind for own in self.scenario.battlefield.objectives}
        # Translators: "One" is an objective.
        goes_on = gettext("If one can no longer be met, the battle goes on.")
        meanings = " ".join(gettext(words) for kind, words in self.meanings.items() if kind in kinds)
        return [joined(" ", gettext(FIRST_TO_MEET_WINS), gettext(self.at_once), goes_on), meanings] if kinds else []

    def terrain(self, kind: AnyTerrain) -> str:
        """The game's rule for it, and then the scenario's."""
        own = card_text(self.scenario.battlefield.terrain_rules.get(kind, ""))
        if isinstance(kind, OwnTerrain):
            # Translators: "It" is any kind of terrain.
            return own or gettext("It has no effect.")
        # Translators: "It" is any kind of terrain.
        no_rule = gettext("cardgen has no rule for it in this game. Agree on one.")
        return joined(" ", self.terrain_rule(kind), own) or no_rule

    def terrain_rule(self, kind: Terrain) -> str:
        return ""

    def house_defaults(self, edition: int) -> str:
        """A sentence on what in the briefing is cardgen's own, for its small print. In an own game, nothing is."""
        is_own = self.scenario.sides[0].rulebook.is_own
        # Translators: The author is the game's.
        return "" if is_own else gettext("The set-up and the way to win are not the author’s.")
