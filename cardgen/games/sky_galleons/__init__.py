"""GDW's Sky Galleons of Mars, with James L. Cambias's variant rules."""

from pathlib import Path

from cardgen.games.sky_galleons import ships
from cardgen.rules.game import Game

GAME = Game(
    title="Sky Galleons of Mars",
    credit="GDW's Sky Galleons of Mars, with variant rules by James L. Cambias (1991)",
    folder=Path(__file__).parent,
    review=ships.review,
    derive=ships.derive,
)
