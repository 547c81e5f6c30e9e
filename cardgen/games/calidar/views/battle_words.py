"""How a kit words the set-up and the end of a Calidar battle."""

from cardgen.core.problems import counted
from cardgen.games.calidar.rules.model import Ship
from cardgen.games.calidar.rules.tables import Tables
from cardgen.games.calidar.views.words import terrain_rule
from cardgen.language.messages import deferred, gettext
from cardgen.print.views.battle_words import LAST_SIDE_WINS, BattleWords
from cardgen.rules.battlefield import Terrain


class CalidarBattleWords(BattleWords[Tables]):
    any_heading = "Roll a d6, and double it, for its heading"
    any_wind = {
        "light": deferred("A light wind from the number on a d12."),
        "moderate": deferred("A moderate wind from the number on a d12."),
        "strong": deferred("A strong wind from the number on a d12."),
        "gale": deferred("A gale from the number on a d12."),
    }
    meanings = BattleWords.meanings | {
        "escape": "A vessel that is to escape leaves the map, with any that she carries, when she ends her move in a "
        "hex of that edge and is not grappled. She is then out of the fight, but is not lost."
    }
    at_once = (
        "Check them when each of phases C, D and F ends, and as soon as a side has no vessel on the map. "
        + BattleWords.at_once
    )

    @classmethod
    def direction(cls, hour: int) -> str:
        """The game numbers its compass like a clock."""
        return str(hour)

    def victory(self) -> list[str]:
        battlefield, usual = self.scenario.battlefield, self.tables.victory
        rounds, quiet = battlefield.rounds or usual.rounds, usual.quiet_rounds
        is_quiet_ending = quiet < rounds and not battlefield.objectives
        ends = f"after {counted(rounds, 'round')}" + f", or after {quiet} in a row with no attack" * is_quiet_ending
        lines = [
            *self.objective_rules(),
            "If no objective is met, the last side with a vessel on the map wins."
            if battlefield.objectives
            else LAST_SIDE_WINS,
        ]
        if battlefield.is_won_on_points:
            # A roster gives another cost if the user has named one.
            is_on_rosters = all(side.cost and side.cost.name == "points" for side in self.scenario.sides)
            where = "on its roster" if is_on_rosters else "on the cards"
            lines.append(
                f"Failing that, the battle ends {ends}. Each vessel that is not lost then counts her points {where}, "
                "times her SR left, divided by the SR that she began with and rounded up. The side with the higher "
                "total wins, and equal totals are a draw."
            )
        else:
            lines.append(f"Failing that, it is a draw {ends}.")
        ships = [member.card.model for side in self.scenario.sides for member in side.members]
        if any(isinstance(ship, Ship) and ship.carried for ship in ships):
            lines.append("A vessel that is still aboard another goes out of the fight with her.")
        return lines

    def terrain_rule(self, kind: Terrain) -> str:
        return terrain_rule(kind, self.tables)

    def house_defaults(self, edition: int) -> str:
        return gettext("Terrain, points and ways to win (edition %(edition)s) are not the author’s.", edition=edition)
