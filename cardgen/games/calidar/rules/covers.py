"""A ship's or a monster's subtitle, colour and picture. Nothing here bears on play."""

from cardgen.games.calidar.rules.bodies import likely_body
from cardgen.games.calidar.rules.model import Monster, Ship
from cardgen.read.spelling import sentence
from cardgen.rules.kind import Cover
from cardgen.rules.looks import CreatureLook, Hull, ShipLook

_RIGS = {1: "single-masted", 2: "twin-masted", 3: "tri-masted", 4: "quad-masted", 5: "five-masted", 6: "six-masted"}
_SKIFF_FEET, _CUTTER_FEET = 45, 90
_DRAWN_HULLS: tuple[Hull, ...] = ("clipper", "warship", "ironclad", "longship", "dirigible", "aerolith")
_SIZES = {"small": "Small", "human": "Human-sized", "horse": "Horse-sized", "large": "Large", "colossal": "Colossal"}
_FLIGHTS = {"wings": "winged monster", "magic": "monster, flies by magic", "none": "flightless monster"}
_CLASS_COLORS = {"A": "#3f3a63", "B": "#6a4420", "C": "#6e1f1a", "D": "#2c2a30"}
_FLOCK = 12  # creatures to draw


def ship_cover(ship: Ship) -> Cover:
    look = ship_look(ship)
    return Cover(ship.design.subtitle or _subtitle(ship), "class", look.color, look)


def monster_cover(monster: Monster) -> Cover:
    design = monster.design
    kind = f"Swarm of {design.swarm}" if design.swarm else f"{_SIZES[design.size]} {_FLIGHTS[design.flight]}"
    return Cover(design.subtitle or kind, "class", _CLASS_COLORS[monster.stats.grade], monster_look(monster))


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


def _subtitle(ship: Ship) -> str:
    hull, length, drives = ship.design.hull, ship.design.length, ship.drives
    if hull != "standard":
        noun = hull
    elif ship.design.anchored:
        noun = "fortress"
    elif drives.oars:
        noun = f"{drives.oars} galley"
    elif drives.engine:
        noun = f"{drives.engine.type} steamer"
    elif drives.sails:
        noun = "cutter" if drives.sails.sets == 1 and length <= _CUTTER_FEET else "galleon"
    else:
        noun = "skiff" if length <= _SKIFF_FEET else "barge"
    if ship.design.anchored:
        rig = "anchored"
    elif drives.sails:
        rig = _RIGS.get(drives.sails.masts, f"{drives.sails.masts}-masted")
    elif drives.engine or drives.oars:
        rig = "" if hull == "standard" else "self-propelled" if drives.engine else "oared"
    else:
        rig = "enchanted"
    return sentence(f"{rig} {noun}".strip())
