"""A battle from set-up to victory, round by round (4.4)."""

from collections.abc import Sequence
from itertools import cycle, groupby, islice

from cardgen.games.calidar.battle import movement
from cardgen.games.calidar.battle.captains import Captain
from cardgen.games.calidar.battle.combat import blows, boarding, gunnery, harm
from cardgen.games.calidar.battle.field import events
from cardgen.games.calidar.battle.field.hexes import hex_at
from cardgen.games.calidar.battle.field.state import BattleState, OngoingBoarding
from cardgen.games.calidar.battle.field.vessel import NOT_UNTIL_ROLLED, Vessel
from cardgen.games.calidar.battle.field.wind import Wind
from cardgen.rules.battlefield import EDGES, Start, formation


def fight(battle: BattleState, captains: Sequence[Captain]) -> None:
    """`captains` has one for each side."""
    set_up(battle)
    limits = battle.tables.victory
    last_round = battle.battlefield.rounds or limits.rounds
    quiet_rounds = last_round if battle.goals else limits.quiet_rounds  # an objective can be met without a shot
    while not battle.is_decided and battle.round < min(last_round, battle.last_fought + quiet_rounds):
        play_round(battle, captains)
    end = battle.verdict
    battle.log_event(events.Ended(end.winner, battle.round, end.way, end.met, end.points))


def set_up(battle: BattleState) -> None:
    """Whatever the battlefield leaves open is rolled."""
    battlefield, ground = battle.battlefield, battle.tables.ground
    starts = battlefield.starts or [
        Start(tuple(islice(formation(ground, edge), len(vessels))))
        for edge, vessels in zip(EDGES, battle.sides, strict=False)
    ]
    for vessels, start in zip(battle.sides, starts, strict=True):
        heading = battle.roll(6) % 6 if start.heading is None else start.heading
        for vessel, cell in zip(vessels, cycle(start.cells), strict=False):
            vessel.place, vessel.heading = hex_at(*cell), heading
    source = battlefield.wind_from or battle.roll(12)
    battle.wind = Wind(source % 12, battlefield.wind_strength or battle.tables.setup.wind)
    battle.log_event(events.SetUp(battle.wind, battle.states()))


def play_round(battle: BattleState, captains: Sequence[Captain]) -> None:
    battle.round += 1
    _weather(battle)
    order = _initiative(battle)
    battle.log_event(events.PhaseBegan("C"))
    _battle_phase(battle, order, captains, may_wait=True)
    battle.check_objectives()
    if not battle.is_decided:
        battle.log_event(events.PhaseBegan("D"))
        _note_speeds(battle)  # masts may have fallen since initiative was rolled
        for vessel in sorted(order, key=lambda vessel: -vessel.mv):
            if not (vessel.is_out or battle.is_decided):
                movement.move(battle, vessel, captains[vessel.side])
        battle.check_objectives()
    if not battle.is_decided:
        battle.log_event(events.PhaseBegan("F"))
        _battle_phase(battle, order, captains, may_wait=False)
        battle.count_holds()
        battle.check_objectives()
    battle.log_event(events.RoundEnded(battle.states()))


def _weather(battle: BattleState) -> None:
    rules, before = battle.tables.weather, battle.wind
    shown = battle.roll(rules.die)
    wind = before.turned((shown in rules.veers_on.faces) - (shown in rules.backs_on.faces))
    battle.wind = wind.freshened((shown in rules.rises_on.faces) - (shown in rules.drops_on.faces))
    battle.log_event(events.RoundBegan(battle.round, battle.wind, battle.wind != before))
    for vessel in battle.fighting:
        if vessel.model.effects.mends:
            _mend(battle, vessel)
        is_in_storm = vessel.place in battle.sky.storms
        if (battle.wind.strength == "gale" or is_in_storm) and vessel.carries_sail:
            row = harm.random_row(battle, vessel.masts) if battle.happens(rules.gale_mast_on) else None
            battle.log_event(events.GaleWeathered(vessel.number, row))
            if row is not None:
                harm.lose_mast(battle, vessel, row)
                harm.check_if_out(battle, vessel)
        if is_in_storm and not vessel.is_out:
            _lightning(battle, vessel)
        if vessel.armament.recharges and not vessel.is_out:
            _recharge(battle, vessel)


def _mend(battle: BattleState, vessel: Vessel) -> None:
    if (amount := min(vessel.model.effects.mends, vessel.model.stats.sr - vessel.sr)) > 0:
        vessel.sr += amount
        battle.log_event(events.Mended(vessel.number, amount, vessel.sr))


def _lightning(battle: BattleState, vessel: Vessel) -> None:
    if battle.happens(battle.tables.terrain.lightning_on):
        blow = blows.mishap(battle, battle.tables.terrain.lightning, vessel, "electrical")
        vessel.sr -= blow.damage
        battle.log_event(events.Lightning(vessel.number, blow.damage, vessel.sr, blow.working))
        harm.check_if_out(battle, vessel)
    else:
        battle.log_event(events.Lightning(vessel.number, None, vessel.sr))


def _recharge(battle: BattleState, vessel: Vessel) -> None:
    for index, station in enumerate(vessel.armament.stations):
        is_spent = vessel.counts[index] and vessel.ready[index] == NOT_UNTIL_ROLLED
        if is_spent and station.recharge and station.recharge.least_roll:
            if is_ready := battle.roll(6) >= station.recharge.least_roll:
                vessel.ready[index] = battle.round
            battle.log_event(events.Recharged(vessel.number, index, is_ready))


def _note_speeds(battle: BattleState) -> None:
    for vessel in battle.fighting:
        point = battle.wind.point_of_sail(vessel.heading, battle.tables.wind.headings)
        vessel.mv = vessel.speeds(battle.wind.strength)[point]


def _initiative(battle: BattleState) -> list[Vessel]:
    """The vessels in the order that they act: the lowest initiative first, and in a tie the highest MV."""
    rules = battle.tables.initiative
    _note_speeds(battle)
    for vessel in battle.fighting:
        modifiers = -vessel.commander, vessel.losses.initiative, rules.emergency * vessel.made_emergency_maneuver
        vessel.initiative = battle.roll(rules.die) + sum(modifiers) - vessel.model.effects.initiative
        battle.log_event(events.Initiative(vessel.number, vessel.initiative, *modifiers))
        vessel.has_attacked = vessel.has_moved = vessel.made_emergency_maneuver = False
        vessel.following = None

    def rank(vessel: Vessel) -> tuple[int, int]:
        return vessel.initiative, -vessel.mv

    return [
        vessel for _, tied in groupby(sorted(battle.fighting, key=rank), rank) for vessel in _untied(battle, [*tied])
    ]


def _untied(battle: BattleState, tied: list[Vessel]) -> list[Vessel]:
    if len(tied) == 1:
        return tied
    rolls = {vessel: battle.roll(max(2, battle.tables.initiative.die)) for vessel in tied}
    battle.log_event(events.TieBroken(tuple(vessel.number for vessel in tied)))
    ranked = groupby(sorted(tied, key=rolls.__getitem__), rolls.__getitem__)
    return [vessel for _, still in ranked for vessel in _untied(battle, [*still])]


def _battle_phase(battle: BattleState, order: list[Vessel], captains: Sequence[Captain], *, may_wait: bool) -> None:
    """Boardings, then fires, then attacks."""
    for melee in list(battle.boardings):
        _boarding(battle, melee, captains)
    for vessel in order:
        vessel.is_busy = False
        if vessel.fires and not (vessel.is_out or battle.is_decided):
            harm.burn(battle, vessel, means_to_fight=captains[vessel.side].fights_fires(battle, vessel))
    for vessel in order:
        if not (vessel.is_out or vessel.has_attacked or vessel.is_busy or vessel.grappled or vessel.is_silenced):
            for index, targets in captains[vessel.side].orders(battle, vessel, may_wait=may_wait):
                gunnery.volley(battle, vessel, index, targets)


def _boarding(battle: BattleState, melee: OngoingBoarding, captains: Sequence[Captain]) -> None:
    """After a retreat, whether it was rolled or chosen, the defenders may board in turn."""
    boarders, defenders = melee.boarders, melee.defenders
    if captains[boarders.side].withdraws(battle, melee):
        boarding.withdraw(battle, melee)
    elif not boarding.fight(battle, melee):
        return
    if boarding.may_board(battle, defenders, boarders) and captains[defenders.side].boards(battle, defenders, boarders):
        battle.log_event(events.CounterBoarded(defenders.number, boarders.number))
        boarding.begin(battle, defenders, boarders)
