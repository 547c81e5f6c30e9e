"""The referee's own map and record sheets, which share no code with the simulator's."""

import math
from dataclasses import dataclass

from cardgen.rules.spans import Reach

FACINGS = {"fore": 0, "starboard": 90, "aft": 180, "port": 270}
ROW_SIDES = {3: [None, "port", "starboard"], 4: ["port", "starboard"] * 2}  # as a record sheet names the rows


def neighbour(place, heading):
    """Odd columns lie half a hex lower."""
    column, row = place
    low = column % 2
    across, down = [(0, -1), (1, low - 1), (1, low), (0, 1), (-1, low), (-1, low - 1)][heading]
    return column + across, row + down


def offset(start, end):
    """In columns east, and hexes south."""
    return end[0] - start[0], end[1] - start[1] + (end[0] % 2 - start[0] % 2) / 2


def hexes_between(start, end):
    east, south = map(abs, offset(start, end))
    return int(east + max(0, south - east / 2))


def off_the_bow(piece, place):
    east, south = offset(piece.place, place)
    return round(math.degrees(math.atan2(east * math.sqrt(3) / 2, -south)) - 60 * piece.heading, 3) % 360


@dataclass
class Gun:
    damage: object
    reach: object
    left: int
    style: str = "deck"
    shots: int = 1
    every: int | None = 1  # rounds, or None if it is rolled for
    least_roll: int | None = None
    facings: tuple = (0,)
    arc: int = 360
    at: str = ""
    side: str = ""
    is_parabolic: bool = False
    is_area: bool = False
    is_starfolk: bool = False
    ready: float = 0


def recharging(recharge, usual=1):
    least = recharge and recharge.least_roll
    return {"every": None if least else int(recharge.text) if recharge else usual, "least_roll": least}


def deck_guns(ship, deck):
    for weapon in ship.weapons:
        for mount in weapon.mounts if weapon.rate.shots and not weapon.ram else ():
            ways = [mount.side if mount.side != "center" else mount.at]
            yield Gun(
                weapon.damage,
                weapon.reach,
                mount.count,
                shots=weapon.rate.shots,
                **recharging(weapon.recharge, weapon.rate.reload_rounds + 1),
                facings=(90, 270) if ways == ["midship"] else (FACINGS[ways[0]],),
                arc=deck.swivel_arc if weapon.swivels else deck.arc,
                at=mount.at,
                side=mount.side,
                is_parabolic=weapon.parabolic,
                is_area=weapon.area,
                is_starfolk=weapon.starfolk,
            )


def natural_guns(monster):
    for attack in monster.attacks:
        if attack.damage:
            style = "area" if attack.area else "ranged" if attack.reach.far else "close"
            reach = Reach("contact") if monster.design.swarm else attack.reach
            yield Gun(attack.damage, reach, attack.count, style, is_area=attack.area, **recharging(attack.recharge))


class Piece:
    def __init__(self, number, side, model, tables):
        self.number, self.side, self.model, self.design, self.stats = number, side, model, model.design, model.stats
        self.is_ship = hasattr(model, "hull")
        self.swarm = 0 if self.is_ship else self.design.swarm or 0
        self.sr, self.crew = self.stats.sr, self.stats.crew if self.is_ship else 0
        self.commander = tables.commanders[self.design.commander] if self.is_ship else 0
        sails = self.is_ship and self.design.sails
        self.rows = [sails.sets] * sails.masts if sails else []
        self.row_sides = ROW_SIDES.get(len(self.rows), [None] * len(self.rows))
        self.guns = list(deck_guns(model, tables.deck) if self.is_ship else natural_guns(model))
        self.fires = []
        self.is_out = self.is_broken = self.is_separating = self.was_in_emergency = self.has_attacked = False
        self.place = self.heading = self.grappled = None
        self.may_follow = []

    def effect(self, name):
        return sum(getattr(ability.effects, name) for ability in self.design.abilities)

    def has(self, ward, element):
        return any(element in getattr(ability.effects, ward) for ability in self.design.abilities)

    def taken(self, element, amount):
        return 0 if self.has("immune", element) else math.ceil(amount / 2) if self.has("resists", element) else amount

    @property
    def has_dropped_sail(self):
        return len(self.rows) > 1 and sum(map(bool, self.rows)) <= 1

    @property
    def can_steer(self):
        if not self.is_ship:
            return self.design.flight != "none"
        drives = self.model.drives
        return all(self.rows) or bool(drives.oars or drives.engine or drives.magic)

    @property
    def is_winged(self):
        return not self.is_ship and self.design.flight == "wings"

    def bears(self, gun, place):
        hexes = hexes_between(self.place, place)
        if not gun.reach.near <= hexes <= gun.reach.far:
            return False
        angles = ((off_the_bow(self, place) - facing) % 360 for facing in gun.facings)
        return not hexes or any(min(angle, 360 - angle) <= gun.arc / 2 for angle in angles)
