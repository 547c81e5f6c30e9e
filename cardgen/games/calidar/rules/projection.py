"""Ships and monsters as plain data: a card's contents in format 1 (see rules/revision.py), and figures for programs."""

from cardgen.games.calidar.rules import covers
from cardgen.games.calidar.rules.design import Source
from cardgen.games.calidar.rules.model import Attack, Carried, Damage, Monster, Movement, Ship, Weapon
from cardgen.read.spelling import sentence
from cardgen.rules import figures, revision
from cardgen.rules.arithmetic import figure
from cardgen.rules.kind import Figures, Projection
from cardgen.rules.revision import Contents


def angles(movement: Movement) -> list[str]:
    """The angles off the wind at which each point of sail applies."""
    steps, spans = len(movement.headings) - 1, []
    for point in range(1, 6):
        own = [180 * step // steps for step, found in enumerate(movement.headings) if found == point]
        if len(own) < 2:
            spans.append(f"{own[0]}°" if own else "–")
        else:
            spans.append(f"{own[0]}°+" if own[-1] == 180 else f"{own[0]}–{own[-1]}°")
    return spans


def not_by_sail(vessel: Ship | Monster) -> dict[str, list[bool]] | None:
    """The cells of the MV table in which another drive beats the sails, if there are any."""
    if not (vessel.movement and (sailing := vessel.movement.by_drive.get("sails"))):
        return None
    marks = {
        wind: [best > own for best, own in zip(row, sailing[wind], strict=True)]
        for wind, row in vessel.stats.mv_table.items()
    }
    return marks if any(map(any, marks.values())) else None


def officers_title(ship: Ship) -> str:
    return "leaders" if ship.hull.all_fight else "officers"


def _ship(ship: Ship) -> Contents:
    design, quality, thresholds, sails = ship.design, ship.quality, ship.thresholds, ship.drives.sails
    drawn = ["hull", "length", "oars", "engine", "magic", "armor", "ram", "color"]
    drawn += ["sets", "masts", "stabilizers", "cut"] if sails else []
    masts = sails and {
        "total": ship.drives.masts,
        "rows": sails.masts,
        "in_a_row": sails.sets,
        "half_mv_at": thresholds.half_mv_at,
    }
    return {
        "length": figure(design.length),
        "realm": ship.realm.title,
        "armor": ship.armor,
        "look": revision.ship_look(covers.ship_look(ship), *drawn),
        "natural_hit": ship.natural_hit,
        "movement": _movement(ship) | {"drifts": ship.movement.drifts},
        "weapons": [_weapon(weapon) for weapon in ship.weapons],
        "mounts": revision.mounts(ship.mounts),
        "hit_on": {section: faces.text for section, faces in ship.hit_on.items()},
        "marines_title": ship.realm.marines,
        "officers_title": officers_title(ship),
        "quality": {
            "experience": design.experience,
            "commander": design.commander,
            "to_hit": quality.to_hit,
            "boarding": quality.boarding,
            "boarding_for_crew": quality.boarding_for_crew,
            "boarding_for_commander": quality.boarding_for_commander,
        },
        "damage": {
            "crippled_at": thresholds.crippled_at,
            "sinks": thresholds.sinks,
            "crew_losses": [stage.lost for stage in thresholds.crew],
            "crew_to_hit": [stage.to_hit for stage in thresholds.crew],
            "crew_initiative": [stage.initiative for stage in thresholds.crew],
            "masts": masts,
        },
        **_size(ship),
        **({"anchored": True} if design.anchored else {}),
        **({"carries": list(map(_carried, ship.carried)), "launches": ship.launches} if ship.carried else {}),
    }


def _carried(unit: Carried) -> Contents:
    quality = [unit.model.design.experience, unit.model.design.commander] if isinstance(unit.model, Ship) else []
    return {"name": unit.card, "count": len(unit.names), "names": list(filter(None, unit.names)), "quality": quality}


def _monster(monster: Monster) -> Contents:
    swarm = monster.swarm
    return {
        "look": revision.creature_look(covers.monster_look(monster)),
        "natural_hit": monster.natural_hit,
        "movement": _movement(monster),
        "swarm": swarm and {"count": swarm.count, "breaks_at": swarm.breaks_at, "breaks_after": swarm.breaks_after},
        "attacks": [_attack(attack) for attack in monster.attacks],
        "source": _source(monster.source) if monster.source else {},
        **_size(monster),
    }


def _size(vessel: Ship | Monster) -> Contents:
    return {"size_modifier": vessel.size_modifier} if vessel.size_modifier else {}


def _movement(vessel: Ship | Monster) -> Contents:
    if not (moves := vessel.movement):
        return {"drive": "none"}
    handling = moves.handling
    contents: Contents = {
        "drive": moves.drive,
        "innate": moves.innate,
        "not_sails": not_by_sail(vessel),
        "turn_cost": handling.turn_cost,
        "tight_turn_cost": handling.tight_turn_cost,
        "tight_turn_mv": handling.tight_turn_mv,
        "headings": moves.headings,
        "angles": angles(moves),
        "descend": moves.descend,
    }
    if moves.dive is not None:
        contents |= {"dive": moves.dive, "dive_per_hex": handling.dive_per_hex}
        contents |= {"climb_cost": handling.winged_climb_cost}
    return contents


def _weapon(weapon: Weapon) -> Contents:
    return {
        "number": weapon.number,
        "name": sentence(weapon.type),
        "count": weapon.count,
        **_damage(weapon.damage),
        "range": weapon.reach.text,
        "shots": weapon.rate.text,
        "crew": weapon.crew,
        "parabolic": weapon.parabolic,
        "swivels": weapon.swivels,
        "notes": weapon.notes,
    }


def _attack(attack: Attack) -> Contents:
    contents = {"name": attack.name, "count": attack.count, **_damage(attack.damage), "notes": attack.notes}
    if not attack.is_plain:
        contents |= {"range": attack.reach.text, "area": attack.area, "recharge": str(attack.recharge or "")}
    return contents


def _damage(damage: Damage | None) -> Contents:
    return {"damage": damage.rating if damage else "", "rider": damage.rider if damage else ""}


def _source(source: Source) -> Contents:
    used = {"life_points": source.life_points, "ac": source.ac, "fly": source.fly, "life_range": source.life_range}
    return {"system": source.system, **{key: value for key, value in used.items() if value is not None}}


def _weapon_figures(ship: Ship) -> list[Figures]:
    return [
        {
            "name": weapon.type,
            "count": weapon.count,
            "damage": _damage_figures(weapon.damage),
            "range": figures.reach(weapon.reach),
            "shots": weapon.rate.shots,
            "reload_rounds": weapon.rate.reload_rounds,
            "crew": weapon.crew,
            "mounts": figures.mounts(weapon.mounts),
        }
        for weapon in ship.weapons
    ]


def _attack_figures(monster: Monster) -> list[Figures]:
    return [
        {
            "name": attack.name,
            "count": attack.count,
            "damage": _damage_figures(attack.damage),
            "range": figures.reach(attack.reach),
            "area": attack.area,
            "recharge": attack.recharge and {"rounds": attack.recharge.rounds, "roll": attack.recharge.least_roll},
        }
        for attack in monster.attacks
    ]


def _damage_figures(damage: Damage | None) -> Figures | None:
    return figures.damage(damage.total, str(damage)) if damage else None


SHIP = Projection(covers.ship_cover, _ship, weapons=_weapon_figures, carries=lambda ship: ship.design.carries)
MONSTER = Projection(covers.monster_cover, _monster, attacks=_attack_figures)
