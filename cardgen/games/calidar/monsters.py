"""Monsters and swarms (3.2, 4.3.1, 4.3.6), from their figures in another game."""

from fractions import Fraction
from typing import Any

from cardgen.games.calidar import movement, notation, structure
from cardgen.games.calidar.bodies import likely_body
from cardgen.games.calidar.damage import sr_threshold
from cardgen.rules.arithmetic import exact, figure, nearest, round_down, round_up
from cardgen.rules.game import Details
from cardgen.rules.stat import Standing
from cardgen.rules.worksheet import Worksheet

_SOURCE_FIGURES = {"sr": "life_points", "ar": "ac", "mv": "fly"}
_SIZES = {"small": "Small", "human": "Human-sized", "horse": "Horse-sized", "large": "Large", "colossal": "Colossal"}
_FLIGHTS = {"wings": "winged monster", "magic": "monster, flies by magic", "none": "flightless monster"}
_CLASS_COLORS = {"A": "#3f3a63", "B": "#6a4420", "C": "#6e1f1a", "D": "#2c2a30"}
_FLOCK = 12  # creatures to draw


def review(sheet: Worksheet) -> None:
    monster, source = sheet.fields, sheet.fields["source"]
    grounded = monster["flight"] == "none"
    for stat, name in _SOURCE_FIGURES.items():
        if stat == "mv" and grounded:
            if monster.get("mv") or source.get("fly"):
                sheet.warn(("flight",), "this monster cannot fly, so its speed is not used", "Remove one or the other.")
        elif stat not in monster:
            if name not in source:
                sheet.error(("source",), f"{monster['name']} has no {stat.upper()}", f"Give {stat}, or source.{name}.")
            elif "system" not in source and not (stat == "sr" and "life_range" in source):
                advice = f"Add system: one of {', '.join(sheet.tables['systems'])}."
                sheet.error(("source",), f"source.{name} cannot be converted without a system", advice)
    for index, attack in enumerate(monster["attacks"]):
        if doubt := notation.doubt(attack.get("damage", ""), sheet.tables):
            sheet.warn(("attacks", index, "damage"), doubt, notation.DAMAGE_ADVICE)
    base = sheet.tables["conversion"]["descending_ac_base"].get(source.get("system"))
    if base and "ac" in source and source["ac"] < sheet.tables["conversion"]["unarmored_ac"]:
        advice = f"If it is descending, write ac: {base - source['ac']}. If not, give ar: 0 instead."
        sheet.warn(("source", "ac"), f"AC {source['ac']} is worse than no armor, since ac is ascending", advice)
    if monster.get("sr", 0) > (most := sheet.tables["monsters"]["sr_scale"]):
        sheet.warn(("sr",), f"one monster's SR is at most {most} (4.3.1)", "Lower it, or use an override and say why.")


def derive(sheet: Worksheet) -> Details:
    monster = sheet.fields
    _structural_rating(sheet)
    _armor_rating(sheet)
    structure.hit_score(sheet)
    grade = _monster_class(sheet)
    _movement_value(sheet)
    moves = movement.monster_movement(sheet)
    count = monster.get("swarm")
    attacks = [_attack(sheet, attack, number) for number, attack in enumerate(monster["attacks"], 1)]
    kind = f"Swarm of {count}" if count else f"{_SIZES[monster['size']]} {_FLIGHTS[monster['flight']]}"
    return {
        "subtitle": monster.get("subtitle") or kind,
        "badge": sheet.marked("class"),
        "color": _CLASS_COLORS[grade],
        "look": {
            "body": monster.get("body") or likely_body(monster["name"], monster["size"], monster["flight"]),
            "color": monster.get("color"),
            "swarm": count or (_FLOCK if monster["flock"] else 1),
        },
        "natural_hit": structure.natural_hit(sheet),
        "movement": moves,
        "swarm": _swarm(sheet, count) if count else None,
        "attacks": attacks,
        "source": _used_source(sheet),
        "record": {"dice": [notation.as_dice(attack["damage"], sheet.tables) for attack in attacks]},
    }


def _structural_rating(sheet: Worksheet) -> int:
    monster, source = sheet.fields, sheet.fields["source"]
    if "sr" in monster:
        sr, working, standing = monster["sr"], f"{monster['sr']} given in the definition", Standing.GIVEN
    else:
        top = source.get("life_range") or sheet.rule("systems", source["system"], "life_range")
        scale, least = sheet.rule("monsters", "sr_scale"), sheet.rule("monsters", "sr_least")
        share = Fraction(source["life_points"] * scale, top)
        sr, standing = min(scale, max(least, round_down(share))), Standing.PUBLISHED
        working = f"{source['life_points']} life points ÷ {top} × {scale} = {figure(share)}"
        working += ", fraction dropped" if least <= share <= scale else f", kept within {least} to {scale}"
        if sheet.tables["monsters"]["round_up"]:
            sheet.rule("monsters", "round_up")
            sr = min(scale, round_up(sr, step := sheet.rule("monsters", "round_up_step")))
            working += f", up to a multiple of {step}"
    if count := monster.get("swarm"):
        working += f"; {sr} × {count} in the swarm"
        return sheet.derive("sr", int(sr * count), working, "4.3.1, 4.3.6")
    return sheet.derive("sr", int(sr), working, "4.3.1", standing)


def _armor_rating(sheet: Worksheet) -> int:
    if "ar" in sheet.fields:
        return sheet.given("ar", int(sheet.fields["ar"]))
    system, ac = sheet.fields["source"]["system"], sheet.fields["source"]["ac"]
    base, most = sheet.rule("conversion", "unarmored_ac"), sheet.rule("conversion", "ar_most")
    factor, step = sheet.rule("systems", system, "ar_factor"), sheet.rule("systems", system, "ar_step", default=1)
    rounded = nearest((ac - base) * exact(factor), step)
    working = f"(AC {ac} − {base}) × {figure(factor)}" + (f", nearest {step}" if step > 1 else "")
    working += "" if 0 <= rounded <= most else f", kept within 0 to {most}"
    return sheet.derive("ar", int(min(most, max(0, rounded))), working)


def _monster_class(sheet: Worksheet) -> str:
    size = sheet.fields["size"]
    if sheet.fields["flight"] == "magic":
        return str(sheet.derive("class", sheet.rule("classes", "magic_monster"), "it flies by magic"))
    return str(sheet.derive("class", sheet.rule("classes", "monster_sizes", size), f"its size is {size}"))


def _movement_value(sheet: Worksheet) -> int:
    if sheet.fields["flight"] == "none":
        return sheet.derive("mv", 0, "it cannot fly", standing=Standing.GIVEN)
    if "mv" in sheet.fields:
        return sheet.given("mv", int(sheet.fields["mv"]))
    source = sheet.fields["source"]
    feet, least = sheet.rule("systems", source["system"], "feet_per_mv"), sheet.rule("conversion", "mv_least")
    working = f"fly {figure(source['fly'])} ft ÷ {feet}, nearest, at least {least}"
    return sheet.derive("mv", int(max(least, nearest(exact(source["fly"]) / feet))), working)


def _swarm(sheet: Worksheet, count: int) -> Details:
    each = sheet.rule("swarms", "hit_percent")
    sheet.derive("hit_bonus", each * count, f"{each}% × {count} in the swarm")
    each = sheet.rule("swarms", "damage")
    sheet.derive("damage_bonus", each * count, f"{each} × {count} in the swarm, on each attack")
    breaks_at, lost = sr_threshold(sheet, "breaks_at", sheet.rule("swarms", "breaks_percent"))
    if (grade := sheet.value("class")) not in (suited := sheet.tables["swarms"]["classes"]):
        message = f"swarms are meant for Class {' and '.join(suited)}, and this monster is Class {grade} (4.3.6)"
        sheet.warn(("swarm",), message, "Print single monsters with copies instead.")
    return {"count": count, "breaks_at": breaks_at, "breaks_after": lost}


def _attack(sheet: Worksheet, attack: dict[str, Any], number: int) -> Details:
    typed = attack.get("damage", "")
    ratings = notation.as_ratings(typed, sheet.tables)
    if ratings != typed:
        sheet.row("ratings")
        title = f"{attack['name']} ({number})"
        sheet.derive(title, ratings, f"{typed}, die for die", "4.3.2", Standing.HOUSE_DEFAULT, label="damage")
    damage, rider = notation.split_rider(ratings)
    notes = attack.get("notes", "")
    return {"name": attack["name"], "count": attack["count"], "damage": damage, "rider": rider, "notes": notes}


def _used_source(sheet: Worksheet) -> Details:
    """The source figures that the stats really came from."""
    source = sheet.fields["source"]
    used = {name: source[name] for stat, name in _SOURCE_FIGURES.items() if name in source and stat not in sheet.fields}
    if "life_points" in used:
        used["life_range"] = source.get("life_range") or sheet.tables["systems"][source["system"]]["life_range"]
    return used and {"system": source.get("system"), **used}
