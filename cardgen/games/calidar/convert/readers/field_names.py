"""The few names that columns, JSON keys and printed labels all go by."""

import re
from functools import lru_cache

from cardgen.games.calidar.convert.readers.ship_marks import SHIPS_OWN, mark_of

_SPELLINGS = {
    "name": "name monster creature monstername creaturename ship shipname",
    "size": "size creaturesize sz",
    "creature_type": "type creaturetype monstertype meta",
    "armor": "ac armorclass armourclass armor armour armorrating armourrating overallac hullac hullarmorclass",
    "ascending": "aac ascendingac acascending acasc",
    "hit_dice": "hd hitdice hitdicehd hitdie hpdice hpformula hitpointsroll hproll hitpointdice",
    "dice_count": "# #hd dicecount numdice numberofdice",
    "dice_sides": "d die diesize dietype",
    "dice_bonus": "adjustment hpbonus hpmodifier hpmod",
    "hit_points": "hp hitpoints avghp averagehp hpavg averagehitpoints maxhp hpmax lifepoints health "
    "hullhp hullhitpoints",
    "hull_points": "hullpoints",
    "tonnage": "tonnage",
    "constitution": "con constitution",
    "speed": "speed speeds move movement mv walk walkspeed speedwalk walkingspeed movementrate spd "
    "maxspeed maximumspeed topspeed tacticalspeed maximumtacticalspeed",
    "pace": "travelpace pace shipsrating cruisingspeed",
    "fly": "fly flying flight flyspeed flyingspeed speedfly flightspeed flies canfly flier flyer airspeed",
    "hover": "hover canhover",
    "routine": "attack attacks att atk at #at #att #attacks #ofattacks numattacks "
    "noofattacks noattacks numberofattacks meleeattacks",
    "ranged": "rangedattacks missileattacks",
    "damage": "damage dmg dam dg damageattack damageperattack",
    "credit": "source credit book sourcebook license licence author copyright",
    "system": "system",
    "keel": "keel keelbeam keellength keellengthbeam keellengthbeamlength keellengthbeamwidth",
    "length": "length dimensions lengthbeam lengthwidth squares",
    "terrain": "terrain",
    "material": "material savesas hullmaterial",
    "drive": "drive propulsion meansofpropulsion power powertype powersource",
    "weapons": "weapons armament armaments standardarmament siegeweapons artillery",
}
FIELDS = {spelling: name for name, spellings in _SPELLINGS.items() for spelling in spellings.split()}


@lru_cache(maxsize=4096)
def key_of(label: str) -> str:
    """A label without its case, spacing, punctuation or unit."""
    return re.sub(
        r"[(\[].{0,30}[)\]]|[ _](?:in )?(?:ft|feet|m|met(?:er|re)s|y(?:ar)?ds?|squares|mph)\.?$|[^a-z0-9#]",
        "",
        label.lower().strip(),
    )


def field_of(label: str) -> str | None:
    return FIELDS.get(key_of(label))


def mark_in(label: str) -> str:
    """The label's standard key, which `is_vehicle` uses to tell a ship from a creature."""
    key = mark_of(key_of(label))
    return key if key in SHIPS_OWN else FIELDS.get(key, key)
