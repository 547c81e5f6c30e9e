"""What Calidar's play aid has beyond the reference cards."""

from cardgen.core.record import Record
from cardgen.draw.canvas import Canvas
from cardgen.draw.maneuvers import hex_arc_diagram, turn_diagram
from cardgen.games.calidar.views.rules import RulesView
from cardgen.language.messages import card_text, gettext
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
        self.deck_title = card_text(aid.deck_title)
        self.battlefield, self.has_conditions = aid.battlefield, aid.has_conditions
        ways_to_win = {objective.kind for objective in aid.battlefield.objectives} if aid.battlefield else set()
        self.may_leave_map = aid.has_conditions or "escape" in ways_to_win
        self.edition = edition_words(aid.edition, has_house_rules=Standing.HOUSE_RULE in aid.standings.values())

    @property
    def turn_diagrams(self) -> list[Diagram]:
        table = self._tables.handling
        # Translators: Under a picture of what each hex costs, for a vessel whose card says "Turn after 2 hexes".
        usual = gettext("Costs, with “Turn after 2”")
        # Translators: Under a picture of a change of course after 1 hex.
        tight = gettext("A tight turn, after 1")
        return [
            Diagram(turn_diagram(2, table.turn_cost), usual, self.marks("handling.turn_cost")),
            Diagram(turn_diagram(1, table.tight_turn_cost), tight, self.marks("handling.tight_turn_cost")),
        ]

    @property
    def arc_diagrams(self) -> list[Diagram]:
        deck = self._tables.deck
        fixed, swivel = (
            hex_arc_diagram(BEARINGS["fore"], deck.arc),
            hex_arc_diagram(BEARINGS["starboard"], deck.swivel_arc),
        )
        # Translators: Under a picture of the arc of a fixed weapon that faces forward.
        fore = gettext("Fore, fixed: %(arc)s°", arc=deck.arc)
        # Translators: Under a picture of the arc of a weapon that swivels.
        starboard = gettext("Starboard, swivel: %(arc)s°", arc=deck.swivel_arc)
        return [
            Diagram(fixed, fore, self.marks("deck.arc")),
            Diagram(swivel, starboard, self.marks("deck.swivel_arc")),
        ]
