"""Monsters and swarms (3.2, 4.3.1, 4.3.6), from their figures in another game."""

from fractions import Fraction

from cardgen.games.calidar.rules import effects, limits, movement, points, profiles, ratings, structure
from cardgen.games.calidar.rules.bodies import likely_body
from cardgen.games.calidar.rules.damage import sr_threshold
from cardgen.games.calidar.rules.design import AttackEntry, Source
from cardgen.games.calidar.rules.elements import Elements
from cardgen.games.calidar.rules.model import Attack, Damage, Monster, MonsterSheet, Quoted, Swarm
from cardgen.games.calidar.rules.tables import System
from cardgen.language.messages import deferred
from cardgen.rules.arithmetic import exact, figure, nearest, round_down, round_up
from cardgen.rules.stat import Standing

_GIVEN = "given in the definition"


def review(sheet: MonsterSheet) -> None:
    monster, source, conversion = sheet.design, sheet.design.source, sheet.tables.conversion
    if monster.sr is None:
        _review_source(sheet, "sr", "life_points", source.life_points, needs_system=source.life_range is None)
    if monster.ar is None:
        _review_source(sheet, "ar", "ac", source.ac)
    if monster.flight != "none" and monster.mv is None:
        _review_source(sheet, "mv", "fly", source.fly)
    if monster.flight == "none" and (monster.mv or source.fly):
        sheet.warn(("flight",), "this monster cannot fly, so its speed is not used", "Remove one or the other.")
    for index, attack in enumerate(monster.attacks):
        ratings.review(sheet, ("attacks", index), attack.damage, attack.element)
    if monster.rides_wind and monster.flight != "magic":
        cause = "wings always feel the wind" if monster.flight == "wings" else "this monster cannot fly"
        sheet.warn(("rides_wind",), f"rides_wind does nothing, since {cause}", "Remove it, or write flight: magic.")
    effects.review(sheet)
    limits.review_swarm(sheet)
    base = conversion.descending_ac_base.get(source.system or "")
    if base and source.ac is not None and source.ac < conversion.unarmored_ac:
        advice = f"If it is descending, write ac: {base - source.ac}. If not, give ar: 0 instead."
        sheet.warn(("source", "ac"), f"AC {source.ac} is worse than no armor, since ac is ascending", advice)
    if (monster.sr or 0) > (most := sheet.tables.monsters.sr_scale):
        sheet.warn(("sr",), f"one monster's SR is at most {most} (4.3.1)", "Lower it, or use an override and say why.")


def derive(sheet: MonsterSheet) -> Monster:
    monster = sheet.design
    _structural_rating(sheet)
    _armor_rating(sheet)
    structure.hit_score(sheet)
    grade = _monster_class(sheet)
    _movement_value(sheet)
    moves = movement.monster_movement(sheet)
    attacks = tuple(_attack(sheet, attack, number) for number, attack in enumerate(monster.attacks, 1))
    swarm = _swarm(sheet, monster.swarm, grade) if monster.swarm else None
    size = structure.size_modifier(sheet, sheet.rules.targets.monsters[monster.size], f"a {monster.size} monster")
    natural_hit = structure.natural_hit(sheet, size)
    added, breaths = effects.derive(sheet, "to_hit"), _breath_elements(sheet, attacks)
    profile = profiles.of_monster(sheet, attacks, swarm, size, added)
    points.derive(sheet, profile)
    stats, source, quoted = sheet.totals(), _used_source(sheet), Quoted.of(sheet.tables)
    return Monster(monster, stats, moves, attacks, natural_hit, swarm, source, size, profile, added, breaths, quoted)


def _breath_elements(sheet: MonsterSheet, attacks: tuple[Attack, ...]) -> Elements:
    monster = sheet.design
    if (monster.body or likely_body(monster.name, monster.size, monster.flight)) != "dragon":
        return Elements()
    return Elements(element for own in attacks if own.area and own.damage for element in own.damage.elements)


def _review_source(sheet: MonsterSheet, stat: str, name: str, value: float | None, needs_system: bool = True) -> None:
    if value is None:
        sheet.error(("source",), f"{sheet.design.name} has no {stat.upper()}", f"Give {stat}, or source.{name}.")
    elif needs_system and not sheet.design.source.system:
        advice = f"Add system: one of {', '.join(sheet.tables.systems)}."
        sheet.error(("source",), f"source.{name} cannot be converted without a system", advice)


def _system(sheet: MonsterSheet) -> System:
    assert sheet.design.source.system, "review asks for one wherever it is needed"
    return sheet.rules.systems[sheet.design.source.system]


def _structural_rating(sheet: MonsterSheet) -> int:
    monster, source, rules = sheet.design, sheet.design.source, sheet.rules.monsters
    if monster.sr is not None:
        sr, working, standing = monster.sr, f"{monster.sr} given in the definition", Standing.GIVEN
    else:
        assert source.life_points
        top = source.life_range or _system(sheet).life_range
        scale, least = rules.sr_scale, rules.sr_least
        share = Fraction(source.life_points * scale, top)
        sr, standing = min(scale, max(least, round_down(share))), Standing.PUBLISHED
        working = f"{source.life_points} life points ÷ {top} × {scale} = {figure(share)}"
        working += ", fraction dropped" if least <= share <= scale else f", kept within {least} to {scale}"
        # The switch is cited only when it is on, so that it affects the SR's standing only then.
        if sheet.tables.monsters.round_up and rules.round_up:
            sr = min(scale, round_up(sr, step := rules.round_up_step))
            working += f", up to a multiple of {step}"
    if count := monster.swarm:
        sr, working = effects.counted(sheet, "sr", sr * count, f"{working}; {sr} × {count} in the swarm", least=1)
        return sheet.derive("sr", sr, working, "4.3.1, 4.3.6")
    return sheet.derive("sr", *effects.counted(sheet, "sr", sr, working, least=1), "4.3.1", standing)


def _armor_rating(sheet: MonsterSheet) -> int:
    if sheet.design.ar is not None:
        ar, working = effects.counted(sheet, "ar", sheet.design.ar, _GIVEN, least=0)
        return sheet.derive("ar", ar, working, standing=Standing.GIVEN)
    ac = sheet.design.source.ac
    assert ac is not None
    base, most = sheet.rules.conversion.unarmored_ac, sheet.rules.conversion.ar_most
    factor, step = _system(sheet).ar_factor, _system(sheet).ar_step
    rounded = nearest((ac - base) * exact(factor), step)
    working = f"(AC {ac} − {base}) × {figure(factor)}" + (f", nearest {step}" if step > 1 else "")
    working += "" if 0 <= rounded <= most else f", kept within 0 to {most}"
    return sheet.derive("ar", *effects.counted(sheet, "ar", min(most, max(0, rounded)), working, least=0))


def _monster_class(sheet: MonsterSheet) -> str:
    size = sheet.design.size
    if sheet.design.flight == "magic":
        return sheet.derive("class", sheet.rules.classes.magic_monster, "it flies by magic")
    return sheet.derive("class", sheet.rules.classes.monster_sizes[size], f"its size is {size}")


def _movement_value(sheet: MonsterSheet) -> int:
    if sheet.design.flight == "none":
        return sheet.derive("mv", 0, "it cannot fly", standing=Standing.GIVEN)
    if sheet.design.mv is not None:
        mv, working = effects.counted(sheet, "mv", sheet.design.mv, _GIVEN, least=1, most=movement.MOST_MV)
        return sheet.derive("mv", mv, working, standing=Standing.GIVEN)
    fly = sheet.design.source.fly
    assert fly is not None
    feet, least = _system(sheet).feet_per_mv, sheet.rules.conversion.mv_least
    working = f"fly {figure(fly)} ft ÷ {feet}, nearest, at least {least}"
    mv = nearest(exact(fly) / feet)
    if sheet.tables.systems[sheet.design.source.system or ""].mv_most and (most := _system(sheet).mv_most):
        mv, working = min(mv, most), f"{working} and at most {most}"
    return sheet.derive("mv", *effects.counted(sheet, "mv", max(least, mv), working, least=1, most=movement.MOST_MV))


def _swarm(sheet: MonsterSheet, count: int, grade: str) -> Swarm:
    each = sheet.rules.swarms.hit_percent
    sheet.derive("hit_bonus", each * count, f"{each}% × {count} in the swarm")
    each = sheet.rules.swarms.damage
    sheet.derive("damage_bonus", each * count, f"{each} × {count} in the swarm, on each attack")
    if grade not in (suited := sheet.tables.swarms.classes):
        message = f"swarms are meant for Class {' and '.join(suited)}, and this monster is Class {grade} (4.3.6)"
        sheet.warn(("swarm",), message, "Print single monsters with copies instead.")
    # Translators: In small print, the name of the SR at which a swarm breaks up.
    breaks = sr_threshold(sheet, "breaks_at", deferred("breaks at"), sheet.rules.swarms.breaks_percent)
    return Swarm(count, *breaks, sheet.tables.victory.swarm_flees)


def _attack(sheet: MonsterSheet, entry: AttackEntry, number: int) -> Attack:
    damage = _damage(sheet, entry, f"{entry.name} ({number})") if entry.damage else None
    defaults = sheet.rules.monster_attacks
    reach = entry.range or (defaults.area_range if entry.area else defaults.range)
    recharge = entry.recharge or (defaults.area_recharge if entry.area else None)
    attack = Attack(entry.name, entry.count, damage, reach, entry.area, recharge, entry.notes)
    working = f"{'an area attack' if entry.area else 'rolled to hit'}, recharge {recharge or 'none'}"
    line = f"{entry.name} ({number}) range"
    sheet.derive(
        line, reach.text, working, "4.2.2", Standing.GIVEN, label=deferred("attacks"), printed=not attack.is_plain
    )
    return attack


def _damage(sheet: MonsterSheet, entry: AttackEntry, line: str) -> Damage:
    damage = ratings.damage_of(entry.damage, sheet.tables, entry.element, effects.of(sheet.design).damage)
    added = f"; {terms}" if (terms := effects.terms(sheet, "damage")) else ""
    if ratings.as_ratings(entry.damage, sheet.tables) != entry.damage:
        sheet.whole(sheet.rules.ratings)
        working = f"{entry.damage}, die for die{added}"
        sheet.derive(line, str(damage), working, "4.3.2", Standing.HOUSE_DEFAULT, label=deferred("damage"))
    elif added:
        sheet.derive(line, str(damage), entry.damage + added, "4.3.2", Standing.GIVEN, label=deferred("damage"))
    return damage


def _used_source(sheet: MonsterSheet) -> Source | None:
    monster, source = sheet.design, sheet.design.source
    life_points = source.life_points if monster.sr is None else None
    ac, fly = source.ac if monster.ar is None else None, source.fly if monster.mv is None else None
    if (life_points, ac, fly) == (None, None, None):
        return None
    life_range = life_points and (source.life_range or _system(sheet).life_range)
    return Source(source.system, life_points, life_range, ac, fly)
