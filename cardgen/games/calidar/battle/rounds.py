"""A battle from set-up to victory, round by round (4.4)."""

from collections.abc import Sequence
from itertools import cycle, groupby, islice

from cardgen.games.calidar.battle import boarding, events, gunnery, harm, movement
from cardgen.games.calidar.battle.captains import Captain
from cardgen.games.calidar.battle.field import Field
from cardgen.games.calidar.battle.hexes import hex_at
from cardgen.games.calidar.battle.vessel import NOT_UNTIL_ROLLED, Vessel
from cardgen.games.calidar.battle.wind import Wind
from cardgen.games.calidar.rules.ratings import damage_of
from cardgen.rules.battlefield import EDGES, Start, formation


def fight(field: Field, captains: Sequence[Captain]) -> None:
    """`captains` has one for each side."""
    set_up(field)
    limits = field.tables.victory
    last_round = field.battlefield.rounds or limits.rounds
    while not field.is_decided and field.round < min(last_round, field.last_fought + limits.quiet_rounds):
        play_round(field, captains)
    is_on_points = field.battlefield.is_won_on_points and not field.is_decided
    field.tell(events.Ended(field.winner, field.round, tuple(field.points_lost) if is_on_points else ()))


def set_up(field: Field) -> None:
    """Whatever the battlefield leaves open is rolled."""
    battlefield, ground = field.battlefield, field.tables.ground
    starts = battlefield.starts or [
        Start(tuple(islice(formation(ground, edge), len(vessels))))
        for edge, vessels in zip(EDGES, field.sides, strict=False)
    ]
    for vessels, start in zip(field.sides, starts, strict=True):
        heading = field.roll(6) % 6 if start.heading is None else start.heading
        for vessel, cell in zip(vessels, cycle(start.cells), strict=False):
            vessel.place, vessel.heading = hex_at(*cell), heading
    source = battlefield.wind_from or field.roll(12)
    field.wind = Wind(source % 12, battlefield.wind_strength or field.tables.setup.wind)
    field.tell(events.SetUp(field.wind, field.states()))


def play_round(field: Field, captains: Sequence[Captain]) -> None:
    field.round += 1
    _weather(field)
    order = _initiative(field)
    field.tell(events.PhaseBegan("C"))
    _battle_phase(field, order, captains, may_wait=True)
    if not field.is_decided:
        field.tell(events.PhaseBegan("D"))
        _note_speeds(field)  # masts may have fallen since initiative was rolled
        for vessel in sorted(order, key=lambda vessel: -vessel.mv):
            if not (vessel.is_out or field.is_decided):
                movement.move(field, vessel, captains[vessel.side])
    if not field.is_decided:
        field.tell(events.PhaseBegan("F"))
        _battle_phase(field, order, captains, may_wait=False)
    field.tell(events.RoundEnded(field.states()))


def _weather(field: Field) -> None:
    rules, before = field.tables.weather, field.wind
    shown = field.roll(rules.die)
    wind = before.turned((shown in rules.veers_on.faces) - (shown in rules.backs_on.faces))
    field.wind = wind.freshened((shown in rules.rises_on.faces) - (shown in rules.drops_on.faces))
    field.tell(events.RoundBegan(field.round, field.wind, field.wind != before))
    for vessel in field.fighting:
        is_in_storm = vessel.place in field.sky.storms
        if (field.wind.strength == "gale" or is_in_storm) and vessel.carries_sail:
            row = harm.random_row(field, vessel) if field.happens(rules.gale_mast_on) else None
            field.tell(events.GaleWeathered(vessel.number, row))
            if row is not None:
                harm.lose_mast(field, vessel, row)
                harm.settle(field, vessel)
        if is_in_storm and not vessel.is_out:
            _lightning(field, vessel)
        if not (vessel.ship or vessel.is_out):
            _recharge(field, vessel)


def _lightning(field: Field, vessel: Vessel) -> None:
    rules, damage = field.tables.terrain, None
    if field.happens(rules.lightning_on):
        damage = max(0, field.throw(damage_of(rules.lightning, field.tables).total))
        vessel.sr -= damage
    field.tell(events.Lightning(vessel.number, damage, vessel.sr))
    harm.settle(field, vessel)


def _recharge(field: Field, monster: Vessel) -> None:
    for index, station in enumerate(monster.armament.stations):
        if monster.ready[index] == NOT_UNTIL_ROLLED and station.recharge and station.recharge.least_roll:
            if is_ready := field.roll(6) >= station.recharge.least_roll:
                monster.ready[index] = field.round
            field.tell(events.Recharged(monster.number, index, is_ready))
    monster.refresh_firepower(field.round + 1)


def _note_speeds(field: Field) -> None:
    for vessel in field.fighting:
        point = field.wind.point_of_sail(vessel.heading, field.tables.wind.headings)
        vessel.mv = vessel.speeds(field.wind.strength)[point]


def _initiative(field: Field) -> list[Vessel]:
    """Low goes first, then high MV."""
    rules = field.tables.initiative
    _note_speeds(field)
    for vessel in field.fighting:
        penalty = vessel.losses.initiative + rules.emergency * vessel.made_emergency_maneuver - vessel.commander
        vessel.initiative = field.roll(rules.die) + penalty
        field.tell(events.Initiative(vessel.number, vessel.initiative))
        vessel.has_attacked = vessel.has_moved = vessel.made_emergency_maneuver = False
        vessel.following = None

    def rank(vessel: Vessel) -> tuple[int, int]:
        return vessel.initiative, -vessel.mv

    return [vessel for _, tied in groupby(sorted(field.fighting, key=rank), rank) for vessel in _untied(field, [*tied])]


def _untied(field: Field, tied: list[Vessel]) -> list[Vessel]:
    if len(tied) == 1:
        return tied
    rolls = {vessel: field.roll(max(2, field.tables.initiative.die)) for vessel in tied}
    field.tell(events.TieBroken(tuple(vessel.number for vessel in tied)))
    ranked = groupby(sorted(tied, key=rolls.__getitem__), rolls.__getitem__)
    return [vessel for _, still in ranked for vessel in _untied(field, [*still])]


def _battle_phase(field: Field, order: list[Vessel], captains: Sequence[Captain], *, may_wait: bool) -> None:
    """Boardings, then fires, then attacks."""
    for melee in list(field.boardings):
        boarders, defenders = melee.boarders, melee.defenders
        if boarding.fight(field, melee) and captains[defenders.side].boards(defenders, boarders):
            field.tell(events.CounterBoarded(defenders.number, boarders.number))
            boarding.begin(field, defenders, boarders)
    for vessel in order:
        vessel.is_busy = False
        if vessel.fires and not (vessel.is_out or field.is_decided):
            harm.burn(field, vessel)
    for vessel in order:
        if not (vessel.is_out or vessel.has_attacked or vessel.is_busy or vessel.grappled or vessel.is_silenced):
            for index, targets in captains[vessel.side].orders(field, vessel, may_wait=may_wait):
                vessel.has_attacked = True
                gunnery.volley(field, vessel, index, targets)
