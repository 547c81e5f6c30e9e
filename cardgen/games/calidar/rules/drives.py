"""What moves a ship, with the defaults that its hull implies."""

from cardgen.games.calidar.rules.design import Engine
from cardgen.games.calidar.rules.model import Drives, ShipSheet
from cardgen.games.calidar.rules.tables import HullType


def drives_of(sheet: ShipSheet) -> Drives:
    ship, engine = sheet.design, None
    if ship.engine is not False:
        given = Engine() if ship.engine is True else ship.engine
        engine = Engine(given.stokers, given.type or ("paddle" if ship.hull in ("standard", "warship") else "screw"))
    return Drives(ship.sails, ship.oars or hull_of(sheet).oars, engine, ship.magic)


def hull_of(sheet: ShipSheet) -> HullType:
    return sheet.tables.hulls[sheet.design.hull]
