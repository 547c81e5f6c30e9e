"""Grappling, and the melee that follows (4.3.3)."""

from cardgen.games.calidar.battle.combat import harm
from cardgen.games.calidar.battle.field import events
from cardgen.games.calidar.battle.field.state import BattleState, OngoingBoarding
from cardgen.games.calidar.battle.field.vessel import Vessel
from cardgen.games.calidar.rules import melee
from cardgen.games.calidar.rules.battle_tables import MeleeResult
from cardgen.games.calidar.rules.damage import loss

_MOST_SHIFTS = 50  # house rules could make a table that shifts for ever


def may_board(battle: BattleState, ship: Vessel, enemy: Vessel) -> bool:
    """Each ship fights one boarding at a time, and a swarmed crew is in melee already."""
    return not (ship.is_out or enemy.is_out or ship.grappled or enemy.grappled or battle.swarms_on(ship))


def grapple(battle: BattleState, boarders: Vessel, defenders: Vessel) -> None:
    battle.last_fought = battle.round
    holds = battle.happens(battle.tables.contact.grapples_on)
    battle.log_event(events.Grappled(boarders.number, defenders.number, holds))
    if holds:
        begin(battle, boarders, defenders)


def begin(battle: BattleState, boarders: Vessel, defenders: Vessel) -> None:
    boarders.grappled, defenders.grappled = defenders, boarders
    boarders.is_separating = defenders.is_separating = False
    column = melee.column_for(battle.tables.melee, boarders.strength, defenders.strength)
    battle.boardings.append(OngoingBoarding(boarders, defenders, column))
    crews, odds = (boarders.crew, defenders.crew), battle.tables.melee.odds[column]
    modifiers = boarders.boarding, defenders.boarding
    battle.log_event(events.MeleeBegan(boarders.number, defenders.number, crews, odds, modifiers))


def withdraw(battle: BattleState, boarding: OngoingBoarding) -> None:
    battle.log_event(events.Withdrew(boarding.boarders.number, boarding.defenders.number))
    battle.release(boarding.boarders)
    harm.check_if_out(battle, boarding.boarders)
    harm.check_if_out(battle, boarding.defenders)


def fight(battle: BattleState, boarding: OngoingBoarding) -> bool:
    """One phase's roll, and any shifts. True if the boarders are thrown back, and so may be boarded in turn."""
    table, boarders, defenders = battle.tables.melee, boarding.boarders, boarding.defenders
    battle.last_fought, modifier = battle.round, boarders.boarding - defenders.boarding
    for _ in range(_MOST_SHIFTS):
        total = battle.roll(table.die) + modifier
        result, odds = melee.result_of(table, boarding.column, total), table.odds[boarding.column]
        battle.log_event(events.MeleeRolled(boarders.number, defenders.number, odds, modifier, total, result.outcome))
        if result.outcome == "locked":
            break
        if result.outcome in ("retreat", "surrender"):
            _end(battle, boarding, result)
            return result.outcome == "retreat"
        boarding.column = melee.shifted(table, boarding.column, result)
    return False


def _end(battle: BattleState, boarding: OngoingBoarding, result: MeleeResult) -> None:
    rules = battle.tables.boarding
    for vessel, severity in ((boarding.boarders, result.boarders), (boarding.defenders, result.defenders)):
        lost = loss(rules.casualties_percent[severity], vessel.crew) if severity else 0
        vessel.lose_crew(lost)
        # The head count lost is the chance in percent.
        has_fallen = bool(lost) and battle.roll(100) <= min(lost, rules.commander_falls_most)
        vessel.commander *= not has_fallen
        battle.log_event(events.MeleeLosses(vessel.number, lost, has_fallen))
    battle.release(boarding.boarders)
    if result.outcome == "surrender":
        battle.put_out(boarding.defenders, "surrendered")
    harm.check_if_out(battle, boarding.boarders)
    harm.check_if_out(battle, boarding.defenders)
