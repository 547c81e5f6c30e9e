"""The ship rules of FASA's Earthdawn, 4th edition, as their designer previewed them."""

from pathlib import Path

from cardgen.games.earthdawn import model, projection, ships
from cardgen.rules.game import Game
from cardgen.rules.kind import Kind

GAME = Game(
    title="Earthdawn",
    credit="FASA's Earthdawn, 4th edition (ship rules preview)",
    folder=Path(__file__).parent,
    tables_type=model.Tables,
    registered=[Kind("ship", "ships", model.ShipDesign, model.Stats, ships.review, ships.derive, projection.SHIP)],
)
