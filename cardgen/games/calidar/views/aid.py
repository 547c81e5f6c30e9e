"""What Calidar's play aid has beyond the reference cards."""

from collections.abc import Iterable

from cardgen.core.record import Record
from cardgen.draw.canvas import Canvas
from cardgen.draw.maneuvers import hex_arc_diagram, turn_diagram
from cardgen.games.calidar.views.rules import RuleRow, RulesView, RuleTable
from cardgen.games.calidar.views.words import POINTS, listed
from cardgen.print.views.view import Aid
from cardgen.print.views.words import NBSP, joined, signed
from cardgen.rules.card import Card
from cardgen.rules.facings import BEARINGS
from cardgen.rules.stat import Standing


class Diagram(Record):
    picture: Canvas
    caption: str
    marks: str


class CalidarAid(RulesView):
    color = "#1f4468"

    def __init__(self, card: Card) -> None:
        super().__init__(card)
        aid: Aid = card.model
        self._tables, self._standings = card.model.tables, aid.standings
        self.rules = self._tables
        self.deck_title, self.battlefield, self.has_conditions = aid.deck_title, aid.battlefield, aid.has_conditions
        has_house_rules = Standing.HOUSE_RULE in aid.standings.values()
        self.edition = joined(", ", f"Edition {aid.edition}", has_house_rules and "with house rules")

    @property
    def points_of_sail(self) -> RuleTable:
        headings, rows = self._tables.wind.headings, []
        for point, name in enumerate(POINTS, 1):
            if gaps := [gap for gap, found in enumerate(headings) if found == point]:
                angles = (f"{180 * gap // (len(headings) - 1)}°" for gap in gaps)
                rows.append(RuleRow(name, [", ".join(map(str, gaps)), ", ".join(angles)]))
        return RuleTable(RuleRow("Point of sail", ["Gap", "Angle"], self.marks("wind.headings")), rows)

    @property
    def turn_diagrams(self) -> list[Diagram]:
        table = self._tables.handling
        return [
            Diagram(turn_diagram(2, table.turn_cost), "Costs, with “Turn after 2”", self.marks("handling.turn_cost")),
            Diagram(
                turn_diagram(1, table.tight_turn_cost), "A tight turn, after 1", self.marks("handling.tight_turn_cost")
            ),
        ]

    @property
    def arc_diagrams(self) -> list[Diagram]:
        deck = self._tables.deck
        fixed, swivel = (
            hex_arc_diagram(BEARINGS["fore"], deck.arc),
            hex_arc_diagram(BEARINGS["starboard"], deck.swivel_arc),
        )
        return [
            Diagram(fixed, f"Fore, fixed: {deck.arc}°", self.marks("deck.arc")),
            Diagram(swivel, f"Starboard, swivel: {deck.swivel_arc}°", self.marks("deck.swivel_arc")),
        ]

    @property
    def sections(self) -> str:
        return listed(self._tables.deck.hit_on.items())

    @property
    def sizes(self) -> str:
        """Each size of target that has a modifier."""
        table = self._tables.targets
        short, long = table.ship_feet
        ships = _modifiers(zip((f"under {short} ft", f"from {short} ft", f"from {long} ft"), table.ships, strict=True))
        monsters = _modifiers(table.monsters.items())
        return joined(" ", ships and f"Ships: {ships}.", monsters and f"Monsters: {monsters}.") or "None counts here."


def _modifiers(sizes: Iterable[tuple[str, int]]) -> str:
    return listed((size.replace(" ", NBSP), signed(modifier)) for size, modifier in sizes if modifier)
