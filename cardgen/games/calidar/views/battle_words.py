"""How a kit words the set-up and the end of a Calidar battle."""

from cardgen.games.calidar.rules.model import Ship
from cardgen.games.calidar.rules.tables import Tables
from cardgen.games.calidar.views.words import terrain_rule
from cardgen.language.messages import deferred, gettext, ngettext
from cardgen.print.views.battle_words import LAST_SIDE_WINS, BattleWords
from cardgen.print.views.words import joined
from cardgen.rules.battlefield import Terrain


class CalidarBattleWords(BattleWords[Tables]):
    # Translators: "Its" is a side's, or a vessel's. Headings are the even numbers on a clock's face.
    any_heading = deferred("Roll a d6, and double it, for its heading")
    any_wind = {
        "light": deferred("A light wind from the number on a d12."),
        "moderate": deferred("A moderate wind from the number on a d12."),
        "strong": deferred("A strong wind from the number on a d12."),
        "gale": deferred("A gale from the number on a d12."),
    }
    meanings = BattleWords.meanings | {
        "escape": deferred(
            "A vessel that is to escape leaves the map, with any that she carries, when she ends her move in a "
            "hex of that edge and is not grappled. She is then out of the fight, but is not lost."
        )
    }
    # Translators: "Them" are the objectives, and "one" is an objective.
    at_once = deferred(
        "Check them when each of phases C, D and F ends, and as soon as a side has no vessel on the map. "
        "If several sides meet one at once, the battle ends as if the rounds had run out."
    )

    @classmethod
    def direction(cls, hour: int) -> str:
        """The game numbers its compass like a clock."""
        return str(hour)

    def victory(self) -> list[str]:
        battlefield, usual = self.scenario.battlefield, self.tables.victory
        rounds = battlefield.rounds or usual.rounds
        quiet = usual.quiet_rounds if usual.quiet_rounds < rounds and not battlefield.objectives else None
        lines = [
            *self.objective_rules(),
            gettext("If no objective is met, the last side with a vessel on the map wins.")
            if battlefield.objectives
            else gettext(LAST_SIDE_WINS),
            self._on_points(rounds, quiet) if battlefield.is_won_on_points else _draw(rounds, quiet),
        ]
        ships = [member.card.model for side in self.scenario.sides for member in side.members]
        if any(isinstance(ship, Ship) and ship.carried for ship in ships):
            lines.append(gettext("A vessel that is still aboard another goes out of the fight with her."))
        return lines

    def _on_points(self, rounds: int, quiet: int | None) -> str:
        # A roster gives another cost if the user has named one.
        if all(side.cost and side.cost.name == "points" for side in self.scenario.sides):
            each = gettext(
                "Each vessel that is not lost then counts her points on its roster, times her SR left, "
                "divided by the SR that she began with and rounded up."
            )
        else:
            each = gettext(
                "Each vessel that is not lost then counts her points on the cards, times her SR left, "
                "divided by the SR that she began with and rounded up."
            )
        winner = gettext("The side with the higher total wins, and equal totals are a draw.")
        return joined(" ", _end(rounds, quiet), each, winner)

    def terrain_rule(self, kind: Terrain) -> str:
        return terrain_rule(kind, self.tables)

    def house_defaults(self, edition: int) -> str:
        # Translators: The author is the game's.
        return gettext("Terrain, points and ways to win (edition %(edition)s) are not the author’s.", edition=edition)


def _end(rounds: int, quiet: int | None) -> str:
    """So many `quiet` rounds end the battle early."""
    if quiet is None:
        return ngettext(
            "Failing that, the battle ends after %(num)s round.",
            "Failing that, the battle ends after %(num)s rounds.",
            rounds,
        )
    return ngettext(
        "Failing that, the battle ends after %(num)s round, or after %(quiet)s in a row with no attack.",
        "Failing that, the battle ends after %(num)s rounds, or after %(quiet)s in a row with no attack.",
        rounds,
        quiet=quiet,
    )


def _draw(rounds: int, quiet: int | None) -> str:
    if quiet is None:
        return ngettext(
            "Failing that, it is a draw after %(num)s round.",
            "Failing that, it is a draw after %(num)s rounds.",
            rounds,
        )
    return ngettext(
        "Failing that, it is a draw after %(num)s round, or after %(quiet)s in a row with no attack.",
        "Failing that, it is a draw after %(num)s rounds, or after %(quiet)s in a row with no attack.",
        rounds,
        quiet=quiet,
    )
