"""A ship's or a monster's subtitle, colour and picture. Nothing here bears on play."""

from cardgen.games.calidar.rules.bodies import likely_body
from cardgen.games.calidar.rules.design import MonsterDesign
from cardgen.games.calidar.rules.model import Monster, Ship
from cardgen.language.messages import deferred, gettext, ngettext, pgettext, translated
from cardgen.read.spelling import sentence
from cardgen.rules.kind import Cover
from cardgen.rules.looks import CreatureLook, Hull, ShipLook

_SKIFF_FEET, _CUTTER_FEET = 45, 90
_DRAWN_HULLS: tuple[Hull, ...] = ("clipper", "warship", "ironclad", "longship", "dirigible", "aerolith")
_CLASS_COLORS = {"A": "#3f3a63", "B": "#6a4420", "C": "#6e1f1a", "D": "#2c2a30"}
_FLOCK = 12  # creatures to draw
_RIGS = {
    # Translators: The ship is a noun of any gender, so write as in "galleon with one mast".
    1: deferred("single-masted %(ship)s"),
    # Translators: The ship is a noun of any gender, so write as in "galleon with two masts".
    2: deferred("twin-masted %(ship)s"),
    # Translators: The ship is a noun of any gender, so write as in "galleon with three masts".
    3: deferred("tri-masted %(ship)s"),
    # Translators: The ship is a noun of any gender, so write as in "galleon with four masts".
    4: deferred("quad-masted %(ship)s"),
    # Translators: The ship is a noun of any gender, so write as in "galleon with five masts".
    5: deferred("five-masted %(ship)s"),
    # Translators: The ship is a noun of any gender, so write as in "galleon with six masts".
    6: deferred("six-masted %(ship)s"),
}
_MONSTERS = {
    "wings": {
        "small": deferred("Small winged monster"),
        "human": deferred("Human-sized winged monster"),
        "horse": deferred("Horse-sized winged monster"),
        "large": deferred("Large winged monster"),
        "colossal": deferred("Colossal winged monster"),
    },
    "magic": {
        "small": deferred("Small monster, flies by magic"),
        "human": deferred("Human-sized monster, flies by magic"),
        "horse": deferred("Horse-sized monster, flies by magic"),
        "large": deferred("Large monster, flies by magic"),
        "colossal": deferred("Colossal monster, flies by magic"),
    },
    "none": {
        "small": deferred("Small flightless monster"),
        "human": deferred("Human-sized flightless monster"),
        "horse": deferred("Horse-sized flightless monster"),
        "large": deferred("Large flightless monster"),
        "colossal": deferred("Colossal flightless monster"),
    },
}


def ship_cover(ship: Ship) -> Cover:
    look = ship_look(ship)
    return Cover(ship.design.subtitle or sentence(_ship_subtitle(ship)), "class", look.color, look)


def monster_cover(monster: Monster) -> Cover:
    subtitle = monster.design.subtitle or _monster_subtitle(monster.design)
    return Cover(subtitle, "class", _CLASS_COLORS[monster.stats.grade], monster_look(monster))


def ship_look(ship: Ship) -> ShipLook:
    design, drives, sails, plain = ship.design, ship.drives, ship.drives.sails, ShipLook()
    return ShipLook(
        hull=ship.hull.picture or next((hull for hull in _DRAWN_HULLS if hull == design.hull), plain.hull),
        length=design.length,
        sets=(sails or plain).sets,
        masts=(sails or plain).masts,
        stabilizers=(sails or plain).stabilizers,
        cut=(sails or plain).cut,
        oars=drives.oars,
        engine=drives.engine.type if drives.engine else None,
        magic=drives.magic,
        armor=("scales" if "scale" in design.armor else "metal") if design.armor else None,
        ram=any(weapon.ram for weapon in ship.weapons),
        color=design.color or ship.realm.color or plain.color,
        garrison=ship.stats.crew,
    )


def monster_look(monster: Monster) -> CreatureLook:
    design = monster.design
    body = design.body or likely_body(design.name, design.size, design.flight)
    return CreatureLook(body, design.color, design.swarm or (_FLOCK if design.flock else 1))


def _monster_subtitle(design: MonsterDesign) -> str:
    if design.swarm:
        return gettext("Swarm of %(count)s", count=design.swarm)
    return gettext(_MONSTERS[design.flight][design.size])


def _ship_subtitle(ship: Ship) -> str:
    drives, noun, is_standard = ship.drives, _noun(ship), ship.design.hull == "standard"
    if ship.design.anchored:
        # Translators: The ship is a noun of any gender, such as "ironclad", so use words that need not agree with it.
        return gettext("anchored fortress") if is_standard else gettext("anchored %(ship)s", ship=noun)
    if drives.sails:
        return _masted(noun, drives.sails.masts)
    if is_standard:
        return noun
    if drives.engine:
        # Translators: With an engine. The ship is a noun of any gender, so use words that need not agree with it.
        return gettext("self-propelled %(ship)s", ship=noun)
    if drives.oars:
        # Translators: The ship is a noun of any gender, so use words that need not agree with it.
        return gettext("oared %(ship)s", ship=noun)
    # Translators: It flies by magic. The ship is a noun of any gender, so use words that need not agree with it.
    return gettext("enchanted %(ship)s", ship=noun)


def _noun(ship: Ship) -> str:
    length, drives = ship.design.length, ship.drives
    if ship.design.hull != "standard":
        return translated(ship.design.hull)
    if drives.oars:
        return gettext("war galley") if drives.oars == "war" else gettext("light galley")
    if drives.engine:
        return gettext("paddle steamer") if drives.engine.type == "paddle" else gettext("screw steamer")
    if drives.sails:
        is_cutter = drives.sails.sets == 1 and length <= _CUTTER_FEET
        return pgettext("ship", "cutter") if is_cutter else pgettext("ship", "galleon")
    return gettext("enchanted skiff") if length <= _SKIFF_FEET else gettext("enchanted barge")


def _masted(noun: str, masts: int) -> str:
    if masts in _RIGS:
        return gettext(_RIGS[masts], ship=noun)
    return ngettext("%(num)s-masted %(ship)s", "%(num)s-masted %(ship)s", masts, ship=noun)
