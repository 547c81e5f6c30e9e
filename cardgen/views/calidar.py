"""Calidar's views, by kind."""

from cardgen.views.calidar_aid import CalidarAid
from cardgen.views.calidar_monster import CalidarMonster
from cardgen.views.calidar_rules import CalidarReference
from cardgen.views.calidar_ship import CalidarShip
from cardgen.views.view import View

VIEWS: dict[str, type[View]] = {
    "ship": CalidarShip,
    "monster": CalidarMonster,
    "reference": CalidarReference,
    "aid": CalidarAid,
}
