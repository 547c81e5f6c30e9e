"""What a vessel can bring to bear on each hex around it. Captains ask this often, so it is worked out once."""

from functools import cached_property, lru_cache
from typing import Literal

from cardgen.core.record import Record
from cardgen.games.calidar.battle.field.hexes import Hex, bearing, distance, within
from cardgen.games.calidar.rules.model import Attack, Damage, Monster, Ship
from cardgen.games.calidar.rules.notation import Recharge
from cardgen.rules.looks import Arc, Mount

# A monster attacks in one style a round. All of a ship's weapons are "deck", even those that strike an area.
Style = Literal["deck", "close", "ranged", "area"]
_ALL_ROUND = (Arc(0, 360),)


class Station(Record, dict=True):
    """A ship's weapons of one kind at one place, or one of a monster's attacks."""

    name: str
    style: Style
    damage: Damage
    count: int
    near: int
    far: int
    arcs: tuple[Arc, ...] = _ALL_ROUND
    shots: int = 1
    reload_rounds: int = 0
    recharge: Recharge | None = None
    bonus: int = 0  # added to a swarm's damage
    parabolic: bool = False
    mount: Mount | None = None
    area: bool = False  # no roll to hit, and a defense check
    starfolk: bool = False

    @cached_property
    def volley(self) -> float:
        """The average damage of one of them, if every shot hits."""
        return self.shots * max(0.1, self.damage.total.mean + self.bonus)


class Armament:
    """A vessel's stations, and which of them bear on each hex. A set of stations is a bit mask, by their order."""

    def __init__(self, model: Ship | Monster, furthest: int) -> None:
        self.stations = _deck(model) if isinstance(model, Ship) else _attacks(model)
        rams = [weapon for weapon in model.weapons if weapon.ram] if isinstance(model, Ship) else []
        rams = [own for own in rams if not model.prior or sum(map(model.prior.lost_at, own.mounts)) < own.count]
        self.ram = Station(rams[0].type, "deck", rams[0].damage, 1, 0, 0) if rams else None
        self.recharges = any(station.recharge for station in self.stations)
        # For each heading, the stations that bear on the hex that lies each way.
        self.bearing: list[dict[Hex, int]] = [{} for _ in range(6)]
        for heading, masks in enumerate(self.bearing):
            for index, station in enumerate(self.stations):
                for way in _covered(station.arcs, station.near, min(station.far, furthest), heading):
                    masks[way] = masks.get(way, 0) | 1 << index
        self.masks_by_range: list[set[int]] = [set() for _ in range(max(map(distance, self.bearing[0]), default=0) + 1)]
        for way, mask in self.bearing[0].items():
            self.masks_by_range[distance(way)].add(mask)


def _deck(ship: Ship) -> list[Station]:
    return [
        Station(
            name=weapon.type,
            style="deck",
            damage=weapon.damage,
            count=mount.count,
            near=weapon.reach.near,
            far=weapon.reach.far,
            arcs=mount.arcs,
            shots=weapon.rate.shots,
            reload_rounds=0 if weapon.recharge else weapon.rate.reload_rounds,
            recharge=weapon.recharge,
            parabolic=weapon.parabolic,
            mount=mount,
            area=weapon.area,
            starfolk=weapon.starfolk,
        )
        for weapon in ship.weapons
        for mount in weapon.mounts
        if weapon.shoots
    ]


def _attacks(monster: Monster) -> list[Station]:
    return [
        Station(
            name=attack.name,
            style=_style(attack),
            damage=attack.damage,
            count=attack.count,
            near=0 if monster.swarm else attack.reach.near,  # a swarm attacks only in its target's hex
            far=0 if monster.swarm else attack.reach.far,
            recharge=attack.recharge,
            bonus=monster.stats.damage_bonus,
            area=attack.area,
        )
        for attack in monster.attacks
        if attack.damage
    ]


def _style(attack: Attack) -> Style:
    return "area" if attack.area else "ranged" if attack.reach.far else "close"


@lru_cache(maxsize=1024)
def _covered(arcs: tuple[Arc, ...], near: int, far: int, heading: int) -> tuple[Hex, ...]:
    """The offsets of the hexes that a station can shoot into. In the vessel's own hex, every arc bears."""
    return tuple(
        way
        for way in within(far)
        if distance(way) >= near and (not way or any(arc.covers(bearing(way) - 60 * heading) for arc in arcs))
    )
