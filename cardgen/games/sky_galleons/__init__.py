"""GDW's Sky Galleons of Mars, with James L. Cambias's variant rules."""

from pathlib import Path

from cardgen.games.sky_galleons import model, projection, ships
from cardgen.games.sky_galleons.tables import Tables
from cardgen.rules.game import Game
from cardgen.rules.kind import Kind

GAME = Game(
    title="Sky Galleons of Mars",
    credit="GDW's Sky Galleons of Mars, with variant rules by James L. Cambias (1991)",
    folder=Path(__file__).parent,
    tables_type=Tables,
    registered=[Kind("ship", "ships", model.ShipDesign, model.Stats, ships.review, ships.derive, projection.SHIP)],
)
