"""What Calidar's play aid has beyond the reference cards."""

from cardgen.core.record import Record
from cardgen.draw.canvas import Canvas
from cardgen.draw.maneuvers import hex_arc_diagram, turn_diagram
from cardgen.games.calidar.views.rules import RulesView
from cardgen.print.views.view import Aid
from cardgen.print.views.words import edition_words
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
        ways_to_win = {objective.kind for objective in aid.battlefield.objectives} if aid.battlefield else set()
        self.may_leave_map = aid.has_conditions or "escape" in ways_to_win
        self.edition = edition_words(aid.edition, has_house_rules=Standing.HOUSE_RULE in aid.standings.values())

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
