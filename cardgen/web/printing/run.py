"""What one thing is to be printed from."""

from pathlib import Path
from typing import Any

from cardgen.core.printing import Printing
from cardgen.core.problems import counted, refusal
from cardgen.core.record import Record
from cardgen.print.products.cards import chosen_cards
from cardgen.print.products.tokens import USUAL_TILE
from cardgen.print.render.renderer import Renderer
from cardgen.print.revisions.earlier import names_needed
from cardgen.print.revisions.manifest import read_manifest
from cardgen.project.deck import Deck
from cardgen.project.lookup import recorded_battle
from cardgen.rules.battlefield import EDGES
from cardgen.rules.card import Card
from cardgen.rules.fleet import Fleet
from cardgen.rules.scenario import Scenario
from cardgen.web.files.store import Store
from cardgen.web.printing.options import UNITS
from cardgen.write.disk.target import Target


class PrintRun(Record):
    deck: Deck  # with only what is chosen
    options: dict[str, Any]
    printing: Printing
    renderer: Renderer
    store: Store
    output: Target  # in a folder of its own, which is deleted afterwards
    earlier: Path | None

    @property
    def cards(self) -> list[Card]:
        return chosen_cards(self.deck, reference=self.options.get("reference", False))

    @property
    def battle(self) -> Scenario:
        if self.earlier:
            return self._battle_of(self.earlier)
        models = [definition.model for definition in self.deck.definitions]
        if len(models) == 1 and isinstance(models[0], Scenario):
            return models[0]
        if not (0 < len(models) <= len(EDGES) and all(isinstance(own, Fleet) for own in models)):
            raise refusal("", f"this needs one scenario, or up to {len(EDGES)} fleets", "Choose again.")
        if len({fleet.game for fleet in models}) > 1:
            raise refusal("", "these fleets are for different games", "Keep to one game.")
        game = self.deck.project.games[models[0].game]
        return Scenario.between(models, game.typed_tables(self.deck.project.tables(game.name)).ground)

    @property
    def across(self) -> float:
        return float(self.options["hex"] * UNITS[self.options["unit"]]) if "hex" in self.options else USUAL_TILE

    def _battle_of(self, kit: Path) -> Scenario:
        earlier = read_manifest(kit).cards
        if not (battle := next((card.battle for card in earlier if card.battle), None)):
            raise refusal("", "this PDF is not a kit", "Choose one that was made as a Battle kit.")
        return recorded_battle(self.deck.sound(names_needed(earlier)), battle)[0]

    def pages(self, count: int) -> str:
        return counted(count, f"{self.printing.paper.title()} page")
