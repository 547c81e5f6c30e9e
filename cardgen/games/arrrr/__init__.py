"""Arrrr, the GLOG ship rules from the NKoG blog."""

from pathlib import Path

from cardgen.games.arrrr import ships, weapons
from cardgen.rules.game import Game

GAME = Game(
    title="Arrrr",
    credit="Arrrr, the GLOG ship rules from the NKoG blog (2024)",
    folder=Path(__file__).parent,
    review=ships.review,
    derive=ships.derive,
    forms={"dice": weapons.dice},
)
