"""Bruce A. Heard's Skyship Combat Mechanics, from the World of Calidar."""

from pathlib import Path

from cardgen.games.calidar import monsters, notation, ships
from cardgen.rules.game import Game

_KINDS = {"ship": ships, "monster": monsters}

GAME = Game(
    title="Calidar",
    credit="Skyship Combat Mechanics by Bruce A. Heard",
    folder=Path(__file__).parent,
    review=lambda sheet: _KINDS[sheet.fields["kind"]].review(sheet),
    derive=lambda sheet: _KINDS[sheet.fields["kind"]].derive(sheet),
    forms={
        "damage": notation.damage,
        "rating": notation.rating,
        "range": notation.reach,
        "rolls": notation.rolls,
        "shots": notation.shots,
    },
)
