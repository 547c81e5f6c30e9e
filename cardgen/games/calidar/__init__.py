"""Bruce A. Heard's Skyship Combat Mechanics, from the World of Calidar."""

from pathlib import Path

from cardgen.games.calidar import consistency, design, model, monsters, notation, projection, ships
from cardgen.games.calidar.tables import Tables
from cardgen.rules.game import Game
from cardgen.rules.kind import Kind
from cardgen.rules.links import unit_links

GAME = Game(
    title="Calidar",
    credit="Skyship Combat Mechanics by Bruce A. Heard",
    folder=Path(__file__).parent,
    tables_type=Tables,
    registered=[
        Kind(
            name="ship",
            folder="ships",
            design=design.ShipDesign,
            stats=model.ShipStats,
            review=ships.review,
            derive=ships.derive,
            projection=projection.SHIP,
            sample="Morning Star",
            links=lambda ship: unit_links("carries", ship.carries, is_carried=True),
        ),
        Kind(
            name="monster",
            folder="monsters",
            design=design.MonsterDesign,
            stats=model.MonsterStats,
            review=monsters.review,
            derive=monsters.derive,
            projection=projection.MONSTER,
            sample="Storm Griffon",
        ),
    ],
    forms={
        "damage": notation.damage,
        "rating": notation.rating,
        "range": notation.reach,
        "rolls": notation.rolls,
        "shots": notation.shots,
        "recharge": notation.recharge,
        "troops": notation.troops,
    },
    conflicts=consistency.conflicts,
    unrecorded=("to hit", "ratings", "experience"),
)
