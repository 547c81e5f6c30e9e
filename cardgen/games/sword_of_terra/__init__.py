"""Scott Boehmer's Sword of Terra: battles between large starships."""

from pathlib import Path

from cardgen.games.sword_of_terra import effects, ships, weapons
from cardgen.rules.game import Game

GAME = Game(
    title="Sword of Terra",
    credit="Sword of Terra by Scott Boehmer",
    folder=Path(__file__).parent,
    review=ships.review,
    derive=ships.derive,
    forms={"damage": weapons.damage, "range": weapons.reach},
    reference_details=effects.unshifted,
)
