"""Stretches of a battle, played with scripted dice."""

from cardgen.games.calidar.battle import movement, rounds
from cardgen.games.calidar.battle.combat import gunnery
from cardgen.games.calidar.battle.field import events
from tests.games.calidar.battle.support import (
    Pilot,
    Table,
    only,
)

CALM = (12, 12)  # the wind holds
QUIET_ROUND = [CALM, (20, 1), (20, 2)]
HIT = [(100, 70), (8, 3)]  # for 7 damage, by no margin
HULL = [(6, 3), (10, 1)]
RAM = {"type": "ram", "at": "fore", "damage": "2M"}


def apart(*designs, **options):
    """Out of each other's range."""
    table = Table(*designs, **options)
    table.place(0, 0, 10)
    return table


def play_round(table, *rolls, **orders):
    return table.play(rounds.play_round, [Pilot(table, **orders)] * 2, rolls=rolls)


def shoot(table, *rolls, target=1):
    return table.play(gunnery.volley, table.vessels[0], 0, [table.vessels[target]], rolls=rolls)


def move(table, *rolls, who=0, **orders):
    return table.play(movement.move, table.vessels[who], Pilot(table, **orders), rolls=rolls)


def movers(told):
    return [event.who for event in only(events.Moved, told)]
