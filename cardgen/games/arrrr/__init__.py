"""Arrrr, the GLOG ship rules from the NKoG blog."""

from pathlib import Path

from cardgen.games.arrrr import model, projection, ships, weapons
from cardgen.rules.game import Game
from cardgen.rules.kind import Kind

GAME = Game(
    title="Arrrr",
    credit="Arrrr, the GLOG ship rules from the NKoG blog (2024)",
    folder=Path(__file__).parent,
    tables_type=model.Tables,
    registered=[Kind("ship", "ships", model.ShipDesign, model.Stats, ships.review, ships.derive, projection.SHIP)],
    forms={"dice": weapons.dice},
)
