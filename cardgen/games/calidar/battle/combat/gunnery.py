"""Shots, claws, breath and rams (4.2, 4.3)."""

from msgspec.structs import replace

from cardgen.games.calidar.battle.combat import blows, harm
from cardgen.games.calidar.battle.combat.spots import Spot
from cardgen.games.calidar.battle.field import events
from cardgen.games.calidar.battle.field.armament import Station
from cardgen.games.calidar.battle.field.events import Pick
from cardgen.games.calidar.battle.field.hexes import distance
from cardgen.games.calidar.battle.field.state import BattleState
from cardgen.games.calidar.battle.field.vessel import NOT_UNTIL_ROLLED, Vessel
from cardgen.games.calidar.rules import play
from cardgen.games.calidar.rules.damage import loss
from cardgen.games.calidar.rules.model import Damage, Monster
from cardgen.games.calidar.rules.tables import Tables


def check_needed(tables: Tables, target: Vessel, damage: Damage) -> int | None:
    """The least d100 that passes a defense check against this damage, or None if it needs no roll.

    An attack is of the first element that its damage names.
    """
    model, element = target.model, next(iter(damage.elements), None)
    needed = tables.defense.needed(target.commander, model.effects.defense)
    if isinstance(model, Monster):
        return None if element in model.breath_elements else needed
    return min(needed, tables.defense.dragon_scales) if element and element == model.scales else needed


def volley(battle: BattleState, attacker: Vessel, index: int, targets: list[Vessel]) -> None:
    """Every shot of a station, at the first of `targets` that she may still attack. If none, it stays loaded."""
    station = attacker.armament.stations[index]
    for _ in range(attacker.counts[index] * station.shots):
        allowed = battle.targets_of(attacker)
        if not (target := next((target for target in targets if target in allowed), None)):
            break
        battle.last_fought, attacker.has_attacked = battle.round, True
        attacker.ready[index] = _ready_again(battle, station)
        if station.area:
            _area_attack(battle, attacker, index, target)
        elif not _shoot(battle, attacker, index, target) and (beneath := swarmed_friend(battle, attacker, target)):
            _shoot(battle, attacker, index, beneath, is_stray=True)


def ram(battle: BattleState, attacker: Vessel, target: Vessel) -> None:
    battle.last_fought, before = battle.round, target.sr
    _shoot(battle, attacker, None, target)
    if recoil := loss(battle.tables.contact.ram_recoil_percent, before - target.sr):
        attacker.sr -= recoil
        battle.log_event(events.Recoiled(attacker.number, recoil))
        harm.check_if_out(battle, attacker)


def _ready_again(battle: BattleState, station: Station) -> int:
    if not station.recharge:
        return battle.round + 1 + station.reload_rounds
    return NOT_UNTIL_ROLLED if station.recharge.least_roll else battle.round + int(station.recharge.rounds)


def _shoot(battle: BattleState, attacker: Vessel, index: int | None, target: Vessel, *, is_stray: bool = False) -> bool:
    """Make one attack from the station at `index`, or with the ram if that is None. Returns whether it hit."""
    station = attacker.armament.ram if index is None else attacker.armament.stations[index]
    assert station
    tables, needed, roll = battle.tables, target.needed_to_hit, battle.roll(100)
    for_cloud = tables.terrain.cloud_to_hit if battle.sky.is_clouded(attacker.place, target.place) else 0
    modifier, is_critical = attacker.to_hit + for_cloud, roll >= tables.hitting.always_hits
    margin = roll + modifier - needed
    hits = is_critical or (roll > tables.hitting.always_fails and margin >= 0)
    pick: Pick = "nothing" if is_stray else _pick(tables, attacker, station, margin)
    may_bounce = hits and station.parabolic and pick != "spot" and has_gas_bag(target)
    bounces = may_bounce and battle.happens(tables.hit_effects.bounces_on)
    hexes = distance(target.place - attacker.place)
    facts = (attacker.number, target.number, index, hexes, roll, modifier, needed, None, target.sr)
    shot = events.Shot(*facts, is_critical, is_stray, bounces, (), attacker.losses.to_hit, for_cloud)
    if hits and not bounces:
        _land(battle, shot, station, pick)
    else:
        battle.log_event(shot)
    return hits


def _land(battle: BattleState, shot: events.Shot, station: Station, pick: Pick) -> None:
    """Roll a hit's damage, and find what else it does to a ship."""
    attacker, target, tables = battle.vessels[shot.who], battle.vessels[shot.target], battle.tables
    bonus, is_located = station.bonus // (1 + attacker.is_broken), target.ship and shot.station is not None
    thrown, rolls = blows.throw(battle, station.damage, bonus), battle.take_rolls()
    spot: Spot | None = None
    ignites = shot.is_critical and tables.options.critical_fires and _can_burn(target)
    if ignites and is_located:  # a ram is not located, since it harms only the hull
        spot = harm.locate(battle, station, attacker, target, pick, is_critical=True)
        ignites = spot.part == "hull"
    blow = whole = blows.landing(thrown, target, is_doubled=shot.is_critical and not ignites)
    if tables.options.proportional_damage and shot.roll + shot.modifier - shot.needed < tables.hitting.full_damage:
        blow = whole.halved()
    target.sr -= blow.damage
    battle.log.append((replace(shot, damage=blow.damage, sr_left=target.sr, working=blow.working, bonus=bonus), rolls))
    if is_located and not spot and target.sr > 0:
        spot = harm.locate(battle, station, attacker, target, pick, is_critical=shot.is_critical)
    if spot:  # proportional damage leaves a hit's other effects as they were
        harm.hit_effect(battle, target, spot, pick, whole.damage, station.damage.total.bonus + bonus)
    harm.check_if_out(battle, target)
    if ignites:
        harm.ignite(battle, target, blows.warded(target, "fire", blow.damage - blow.fire) + blow.fire)
    elif blow.fire:
        harm.roll_for_fire(battle, target, blow.fire)


def _pick(tables: Tables, attacker: Vessel, station: Station, margin: int) -> Pick:
    """Every attack of a monster's that is rolled to hit counts as physical."""
    if station.starfolk:
        return "nothing"
    if not attacker.ship or margin >= tables.hitting.picks_spot:
        return "spot"
    return "section" if margin >= tables.hitting.picks_section else "nothing"


def _area_attack(battle: BattleState, attacker: Vessel, index: int, target: Vessel) -> None:
    station = attacker.armament.stations[index]
    bonus = station.bonus // (1 + attacker.is_broken)
    blow = blows.landing(blows.throw(battle, station.damage, bonus), target)
    needed = check_needed(battle.tables, target, station.damage)
    if is_checked := needed is None or battle.roll(100) >= needed:
        blow = blow.checked(battle.tables.monster_attacks.checked_percent)
    target.sr -= blow.damage
    facts = (attacker.number, target.number, index, distance(target.place - attacker.place))
    battle.log_event(events.AreaAttack(*facts, is_checked, blow.damage, target.sr, needed, blow.working, bonus))
    harm.check_if_out(battle, target)
    harm.roll_for_fire(battle, target, blow.fire)


def _can_burn(target: Vessel) -> bool:
    return bool(target.ship) and "fire" not in target.model.effects.immune


def has_gas_bag(target: Vessel) -> bool:
    return bool(target.ship and play.has_gas_bag(target.ship))


def swarmed_friend(battle: BattleState, attacker: Vessel, target: Vessel) -> Vessel | None:
    """The ship that another ship's miss on this swarm may hit instead."""
    if not (target.swarm and attacker.ship) or attacker.place == target.place:
        return None
    return next(
        (friend for friend in battle.sides[attacker.side] if friend.ship and friend.place == target.place), None
    )
