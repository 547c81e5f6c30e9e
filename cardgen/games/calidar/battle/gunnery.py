"""Shots, claws, breath and rams (4.2, 4.3)."""

from cardgen.games.calidar.battle import events, harm
from cardgen.games.calidar.battle.armament import Station
from cardgen.games.calidar.battle.field import Field
from cardgen.games.calidar.battle.hexes import distance
from cardgen.games.calidar.battle.vessel import NOT_UNTIL_ROLLED, Vessel
from cardgen.games.calidar.rules.covers import monster_look
from cardgen.games.calidar.rules.damage import loss
from cardgen.games.calidar.rules.model import Damage, Monster
from cardgen.games.calidar.rules.tables import Tables
from cardgen.rules.dice import Dice


def chance_to_hit(tables: Tables, attacker: Vessel, target: Vessel) -> float:
    needed = target.model.stats.hit_score - target.model.size_modifier - attacker.to_hit
    return tables.hitting.percent(needed) / 100


def volley(field: Field, attacker: Vessel, index: int, targets: list[Vessel]) -> None:
    """Every shot of one station, each at the first of `targets` that is still in the fight."""
    if all(target.is_out for target in targets):  # an earlier station saw to them, so this one stays loaded
        return
    station = attacker.armament.stations[index]
    field.last_fought = field.round
    attacker.ready[index] = _ready_again(field, station)
    for _ in range(attacker.counts[index] * station.shots):
        if not (target := next((target for target in targets if not target.is_out), None)):
            break
        if station.style == "area":
            _area_attack(field, attacker, index, target)
        elif not _shoot(field, attacker, index, target) and (beneath := _swarmed_friend(field, attacker, target)):
            _shoot(field, attacker, index, beneath, is_stray=True)
    if station.recharge:
        attacker.refresh_firepower(field.round + 1)


def ram(field: Field, attacker: Vessel, target: Vessel) -> None:
    field.last_fought, before = field.round, target.sr
    _shoot(field, attacker, None, target)
    if recoil := loss(field.tables.contact.ram_recoil_percent, before - target.sr):
        attacker.sr -= recoil
        field.tell(events.Recoiled(attacker.number, recoil))
        harm.settle(field, attacker)


def _ready_again(field: Field, station: Station) -> int:
    if not station.recharge:
        return field.round + 1 + station.reload_rounds
    return NOT_UNTIL_ROLLED if station.recharge.least_roll else field.round + int(station.recharge.rounds)


def _shoot(field: Field, attacker: Vessel, index: int | None, target: Vessel, *, is_stray: bool = False) -> bool:
    station = attacker.armament.ram if index is None else attacker.armament.stations[index]
    assert station
    hitting, needed = field.tables.hitting, target.model.stats.hit_score
    roll, modifier = field.roll(100), attacker.to_hit + target.model.size_modifier
    if field.sky.is_clouded(attacker.place, target.place):
        modifier += field.tables.terrain.cloud_to_hit
    is_critical = roll >= hitting.always_hits
    hits = is_critical or (roll > hitting.always_fails and roll + modifier >= needed)
    bounces = hits and station.parabolic and _has_gas_bag(target) and field.happens(field.tables.hit_effects.bounces_on)
    damage, fire, bonus = None, 0, station.bonus // (1 + attacker.is_broken)
    if hits and not bounces:
        damage, fire = (part * (1 + is_critical) for part in _throw(field, station.damage, bonus))
        target.sr -= damage
    hexes = distance(target.place - attacker.place)
    told = (attacker.number, target.number, index, hexes, roll, modifier, needed, damage, target.sr)
    field.tell(events.Shot(*told, is_critical, is_stray, bounces))
    if damage is not None:
        if target.ship and target.sr > 0 and index is not None:  # a ram harms only the hull
            hit = harm.Hit(station.damage.total.bonus + bonus, roll + modifier - needed)
            harm.hit_effect(field, attacker, station, target, hit)
        harm.settle(field, target)
        harm.kindle(field, target, fire)
    return hits


def _area_attack(field: Field, attacker: Vessel, index: int, target: Vessel) -> None:
    station = attacker.armament.stations[index]
    damage, fire = _throw(field, station.damage, station.bonus // (1 + attacker.is_broken))
    if is_checked := _passes_defense_check(field, target, _element(station.damage)):
        damage, fire = (loss(field.tables.monster_attacks.checked_percent, part) for part in (damage, fire))
    target.sr -= damage
    hexes = distance(target.place - attacker.place)
    field.tell(events.AreaAttack(attacker.number, target.number, index, hexes, is_checked, damage, target.sr))
    harm.settle(field, target)
    harm.kindle(field, target, fire)


def _throw(field: Field, damage: Damage, bonus: int) -> tuple[int, int]:
    """The damage, and how much of it is fire."""
    whole = damage.total
    if not damage.fire.terms:
        return max(0, field.throw(whole) + bonus), 0
    other = list(whole.terms)
    for term in damage.fire.terms:
        other.remove(term)
    rest = field.throw(Dice(tuple(other), whole.bonus - damage.fire.bonus))
    fire = field.throw(damage.fire)
    return max(0, rest + fire + bonus), fire


def _passes_defense_check(field: Field, target: Vessel, element: str) -> bool:
    model, table = target.model, field.tables.defense
    if isinstance(model, Monster):
        breaths = {_element(attack.damage) for attack in model.attacks if attack.area and attack.damage}
        if element and element in breaths and monster_look(model).body == "dragon":
            return True
    elif "scale" in (model.armor or "") and element == field.tables.monster_attacks.scales_resist.casefold():
        return field.roll(100) >= table.dragon_scales
    return field.roll(100) > 100 - table.check_percent


def _element(damage: Damage) -> str:
    """The word after the rating, such as "fire"."""
    return (damage.rider.casefold().split() or [""])[0].strip(".,;")


def _has_gas_bag(target: Vessel) -> bool:
    return bool(target.ship and target.ship.hull.airship and target.ship.hull.wooden)


def _swarmed_friend(field: Field, attacker: Vessel, target: Vessel) -> Vessel | None:
    """The ship that another ship's miss on this swarm may hit instead."""
    if not (target.swarm and attacker.ship) or attacker.place == target.place:
        return None
    return next((friend for friend in field.sides[attacker.side] if friend.ship and friend.place == target.place), None)
