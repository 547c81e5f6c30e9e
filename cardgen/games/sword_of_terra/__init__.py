"""Scott Boehmer's Sword of Terra: battles between large starships."""

from pathlib import Path

from cardgen.games.sword_of_terra import model, projection, ships, weapons
from cardgen.rules.game import Game
from cardgen.rules.kind import Kind

GAME = Game(
    title="Sword of Terra",
    credit="Sword of Terra by Scott Boehmer",
    folder=Path(__file__).parent,
    tables_type=model.Tables,
    registered=[Kind("ship", "ships", model.ShipDesign, model.Stats, ships.review, ships.derive, projection.SHIP)],
    forms={"damage": weapons.damage, "range": weapons.reach},
)
