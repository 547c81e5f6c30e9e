"""Grappling, and the melee that follows (4.3.3)."""

from cardgen.games.calidar.battle import events, harm
from cardgen.games.calidar.battle.field import Boarding, Field
from cardgen.games.calidar.battle.vessel import Vessel
from cardgen.games.calidar.rules import melee
from cardgen.games.calidar.rules.battle_tables import MeleeResult
from cardgen.games.calidar.rules.damage import loss

_MOST_SHIFTS = 50  # house rules could make a table that shifts for ever


def grapple(field: Field, boarders: Vessel, defenders: Vessel) -> None:
    field.last_fought = field.round
    holds = field.happens(field.tables.contact.grapples_on)
    field.tell(events.Grappled(boarders.number, defenders.number, holds))
    if holds:
        begin(field, boarders, defenders)


def begin(field: Field, boarders: Vessel, defenders: Vessel) -> None:
    boarders.grappled, defenders.grappled = defenders, boarders
    boarders.is_separating = defenders.is_separating = False
    column = melee.column_for(field.tables.melee, boarders.crew, defenders.crew)
    field.boardings.append(Boarding(boarders, defenders, column))


def fight(field: Field, boarding: Boarding) -> bool:
    """One phase's roll, and any shifts. True if the boarders are thrown back, and so may be boarded in turn."""
    table, boarders, defenders = field.tables.melee, boarding.boarders, boarding.defenders
    field.last_fought, modifier = field.round, boarders.boarding - defenders.boarding
    for _ in range(_MOST_SHIFTS):
        total = field.roll(table.die) + modifier
        result, odds = melee.result_of(table, boarding.column, total), table.odds[boarding.column]
        field.tell(events.MeleeRolled(boarders.number, defenders.number, odds, modifier, total, result.outcome))
        if result.outcome == "locked":
            break
        if result.outcome in ("retreat", "surrender"):
            _end(field, boarding, result)
            return result.outcome == "retreat" and not (boarders.is_out or defenders.is_out)
        boarding.column = melee.shifted(table, boarding.column, result)
    return False


def _end(field: Field, boarding: Boarding, result: MeleeResult) -> None:
    rules = field.tables.boarding
    for vessel, severity in ((boarding.boarders, result.boarders), (boarding.defenders, result.defenders)):
        lost = loss(rules.casualties_percent[severity], vessel.crew) if severity else 0
        vessel.lose_crew(lost)
        # The head count lost is the chance in percent.
        has_fallen = bool(lost) and field.roll(100) <= min(lost, rules.commander_falls_most)
        vessel.commander *= not has_fallen
        field.tell(events.MeleeLosses(vessel.number, lost, has_fallen))
    field.release(boarding.boarders)
    if result.outcome == "surrender":
        field.put_out(boarding.defenders, "surrendered")
    harm.settle(field, boarding.boarders)
    harm.settle(field, boarding.defenders)
