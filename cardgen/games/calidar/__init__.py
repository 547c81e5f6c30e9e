"""Bruce A. Heard's Skyship Combat Mechanics, from the World of Calidar."""

from pathlib import Path

from cardgen.games.calidar.rules import consistency, data_words, design, model, monsters, notation, projection, ships
from cardgen.games.calidar.rules.tables import Tables
from cardgen.rules import tables
from cardgen.rules.game import Game
from cardgen.rules.kind import Kind
from cardgen.rules.links import unit_links
from cardgen.rules.odds import Simulation
from cardgen.rules.pasted import Pasted
from cardgen.rules.scenario import Scenario


# The simulator and the converter are large, so each is imported only when it is used.
def _simulate(scenario: Scenario, figures: Tables) -> Simulation:
    from cardgen.games.calidar.battle.odds.engagement import Engagement

    return Engagement.of(scenario, figures)


def _convert(content: bytes, file_name: str, figures: tables.Tables) -> Pasted:
    from cardgen.games.calidar.convert.pasted import convert_pasted

    return convert_pasted(content, file_name, figures)


GAME = Game(
    name="calidar",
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
            cost="points",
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
            cost="points",
        ),
    ],
    forms={
        "damage": notation.damage,
        "rating": notation.rating,
        "range": notation.reach,
        "rolls": notation.rolls,
        "shots": notation.shots,
        "recharge": notation.recharge,
        "percent": notation.percent,
        "troops": notation.troops,
    },
    conflicts=consistency.conflicts,
    data_words=data_words.in_tables,
    has_aid=True,
    first_battle="A Matter of Honor",
    breaks_ties_on_points=True,
    commands=("convert", "simulate", "balance"),
    simulate=_simulate,
    convert=_convert,
)
