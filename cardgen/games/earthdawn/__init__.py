"""The ship rules of FASA's Earthdawn, 4th edition, as their designer previewed them."""

from pathlib import Path

from cardgen.games.earthdawn import ships
from cardgen.rules.game import Game

GAME = Game(
    title="Earthdawn",
    credit="FASA's Earthdawn, 4th edition (ship rules preview)",
    folder=Path(__file__).parent,
    review=ships.review,
    derive=ships.derive,
    reference_details=ships.ready_reckoners,
)
