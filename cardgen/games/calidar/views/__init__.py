"""Calidar's views, by kind."""

from cardgen.games.calidar.views.aid import CalidarAid
from cardgen.games.calidar.views.battle_words import CalidarBattleWords
from cardgen.games.calidar.views.monster import CalidarMonster
from cardgen.games.calidar.views.rules import CalidarReference
from cardgen.games.calidar.views.ship import CalidarShip
from cardgen.print.views import Views

VIEWS = Views(
    {
        "ship": CalidarShip,
        "monster": CalidarMonster,
        "reference": CalidarReference,
        "aid": CalidarAid,
    },
    CalidarBattleWords,
)
