"""Shots, claws, breath and rams (4.2, 4.3)."""

from cardgen.games.calidar.battle import events, harm
from cardgen.games.calidar.battle.armament import Station
from cardgen.games.calidar.battle.events import Pick
from cardgen.games.calidar.battle.hexes import distance
from cardgen.games.calidar.battle.state import BattleState
from cardgen.games.calidar.battle.vessel import NOT_UNTIL_ROLLED, Vessel
from cardgen.games.calidar.rules.covers import monster_look
from cardgen.games.calidar.rules.damage import loss
from cardgen.games.calidar.rules.model import Damage, Monster
from cardgen.games.calidar.rules.tables import Tables
from cardgen.rules.dice import Dice


def chance_to_hit(tables: Tables, attacker: Vessel, target: Vessel) -> float:
    needed = target.model.stats.hit_score - target.model.size_modifier - attacker.to_hit
    return tables.hitting.percent(needed) / 100


def volley(battle: BattleState, attacker: Vessel, index: int, targets: list[Vessel]) -> None:
    """Every shot of one station, each at the first of `targets` that is still in the fight."""
    if all(target.is_out for target in targets):  # an earlier station destroyed them, so this one stays loaded
        return
    station = attacker.armament.stations[index]
    battle.last_fought = battle.round
    attacker.ready[index] = _ready_again(battle, station)
    for _ in range(attacker.counts[index] * station.shots):
        if not (target := next((target for target in targets if not target.is_out), None)):
            break
        if station.style == "area":
            _area_attack(battle, attacker, index, target)
        elif not _shoot(battle, attacker, index, target) and (beneath := _swarmed_friend(battle, attacker, target)):
            _shoot(battle, attacker, index, beneath, is_stray=True)
    if station.recharge:
        attacker.refresh_firepower(battle.round + 1)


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
    hitting, needed = battle.tables.hitting, target.model.stats.hit_score
    roll, modifier = battle.roll(100), attacker.to_hit + target.model.size_modifier
    if battle.sky.is_clouded(attacker.place, target.place):
        modifier += battle.tables.terrain.cloud_to_hit
    is_critical = roll >= hitting.always_hits
    hits = is_critical or (roll > hitting.always_fails and roll + modifier >= needed)
    pick: Pick = "nothing" if is_stray else _pick(battle.tables, attacker, roll + modifier - needed)
    may_bounce = hits and station.parabolic and pick != "spot" and _has_gas_bag(target)
    bounces = may_bounce and battle.happens(battle.tables.hit_effects.bounces_on)
    damage, fire, bonus = None, 0, station.bonus // (1 + attacker.is_broken)
    if hits and not bounces:
        damage, fire = (part * (1 + is_critical) for part in _throw(battle, station.damage, bonus))
        target.sr -= damage
    hexes = distance(target.place - attacker.place)
    facts = (attacker.number, target.number, index, hexes, roll, modifier, needed, damage, target.sr)
    battle.log_event(events.Shot(*facts, is_critical, is_stray, bounces))
    if damage is not None:
        if target.ship and target.sr > 0 and index is not None:  # a ram harms only the hull
            spot = harm.locate(battle, station, attacker, target, pick, is_critical=is_critical)
            harm.hit_effect(battle, target, spot, pick, damage, station.damage.total.bonus + bonus)
        harm.check_if_out(battle, target)
        harm.roll_for_fire(battle, target, fire)
    return hits


def _pick(tables: Tables, attacker: Vessel, margin: int) -> Pick:
    """Every attack of a monster's that is rolled to hit counts as physical."""
    if not attacker.ship or margin >= tables.hitting.picks_spot:
        return "spot"
    return "section" if margin >= tables.hitting.picks_section else "nothing"


def _area_attack(battle: BattleState, attacker: Vessel, index: int, target: Vessel) -> None:
    station = attacker.armament.stations[index]
    damage, fire = _throw(battle, station.damage, station.bonus // (1 + attacker.is_broken))
    if is_checked := _passes_defense_check(battle, target, _element(station.damage)):
        damage, fire = (loss(battle.tables.monster_attacks.checked_percent, part) for part in (damage, fire))
    target.sr -= damage
    hexes = distance(target.place - attacker.place)
    battle.log_event(events.AreaAttack(attacker.number, target.number, index, hexes, is_checked, damage, target.sr))
    harm.check_if_out(battle, target)
    harm.roll_for_fire(battle, target, fire)


def _throw(battle: BattleState, damage: Damage, bonus: int) -> tuple[int, int]:
    """Roll the damage, and return it with the part of it that is fire."""
    whole = damage.total
    if not damage.fire.terms:
        return max(0, battle.throw(whole) + bonus), 0
    other = list(whole.terms)
    for term in damage.fire.terms:
        other.remove(term)
    rest = battle.throw(Dice(tuple(other), whole.bonus - damage.fire.bonus))
    fire = battle.throw(damage.fire)
    return max(0, rest + fire + bonus), fire


def _passes_defense_check(battle: BattleState, target: Vessel, element: str) -> bool:
    model, table = target.model, battle.tables.defense
    if isinstance(model, Monster):
        breaths = {_element(attack.damage) for attack in model.attacks if attack.area and attack.damage}
        if element and element in breaths and monster_look(model).body == "dragon":
            return True
    elif "scale" in (model.armor or "") and element == battle.tables.monster_attacks.scales_resist.casefold():
        return battle.roll(100) >= table.dragon_scales
    return battle.roll(100) > 100 - table.check_percent


def _element(damage: Damage) -> str:
    """The word after the rating, such as "fire"."""
    return (damage.rider.casefold().split() or [""])[0].strip(".,;")


def _has_gas_bag(target: Vessel) -> bool:
    return bool(target.ship and target.ship.hull.airship and target.ship.hull.wooden)


def _swarmed_friend(battle: BattleState, attacker: Vessel, target: Vessel) -> Vessel | None:
    """The ship that another ship's miss on this swarm may hit instead."""
    if not (target.swarm and attacker.ship) or attacker.place == target.place:
        return None
    return next(
        (friend for friend in battle.sides[attacker.side] if friend.ship and friend.place == target.place), None
    )
