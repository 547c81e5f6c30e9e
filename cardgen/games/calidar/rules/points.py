"""What a vessel is worth in battle. This is cardgen's own formula, fitted to its simulator: see docs/guide/balance.md.

A fleet's strength goes as its firepower times its staying power, so about the root of that product adds up over a
fleet. A monster must live through the approach before it can strike, so its powers are not a ship's.
"""

import math
from collections.abc import Iterator, Sequence

from cardgen.core.record import Record
from cardgen.games.calidar.rules.battle_tables import Points
from cardgen.games.calidar.rules.model import Carried, Sheet
from cardgen.games.calidar.rules.point_figures import Gun, Profile
from cardgen.rules.arithmetic import figure, nearest
from cardgen.rules.stat import Standing

Factor = tuple[float, str]  # and what it is for

_BEARINGS = range(0, 360, 30)
_LEAST_SHARE = 0.2  # so that no penalty makes a vessel worth nothing
_USUAL_CREW = 100


class Firepower(Record):
    weapons: float
    aim: float
    ram: float
    boarders: float

    @property
    def total(self) -> float:
        return max(1, self.weapons * self.aim + self.ram + self.boarders)


class Curve(Record):
    """A ship's constants, or a monster's."""

    scale: float
    firepower_power: float
    staying_power: float
    armor_power: float
    spare_sr: float
    per_hex: float

    @classmethod
    def of(cls, profile: Profile, rules: Points) -> "Curve":
        if profile.is_ship:
            powers = rules.ship_firepower_power, rules.ship_staying_power, rules.ship_armor_power
            return cls(rules.ship_scale, *powers, rules.spare_sr, rules.per_hex)
        powers = rules.monster_firepower_power, rules.monster_staying_power, rules.monster_armor_power
        spare_sr, per_hex = rules.spare_sr + rules.monster_extra_sr, rules.per_hex * rules.monster_reach_share
        return cls(rules.monster_scale, *powers, spare_sr, per_hex)


def derive(sheet: Sheet, profile: Profile, carried: Sequence[Carried] = ()) -> None:
    def line(name: str, value: float, working: str) -> None:
        sheet.whole(sheet.rules.points)
        sheet.derive(name, value, working, standing=Standing.HOUSE_DEFAULT, label="points", printed=rules.printed)

    rules = sheet.tables.points
    curve, fire, staying = Curve.of(profile, rules), firepower(profile, rules), staying_power(profile, rules)
    weights = "range, arc and fire" if rules.fire_share and any(gun.fire for gun in profile.guns) else "range and arc"
    working = f"{figure(fire.weapons)} damage a round, weighted by {weights}, × {figure(fire.aim)} for aim"
    working += f" + {figure(fire.ram)} for a ram" * bool(fire.ram)
    working += f" + {figure(fire.boarders)} for {profile.crew} boarders" * bool(fire.boarders)
    line("firepower", round(fire.total, 2), working + ", but at least 1" * (fire.total == 1))
    mended = f" + {figure(rules.mending_rounds * profile.effects.mends)} mended" * bool(profile.effects.mends)
    working = f"(SR {profile.sr}{mended} + {curve.spare_sr:g}){_worded(_toughness(profile, rules))}"
    working += f" ÷ {figure(profile.chance_to_be_hit)} hits a shot"
    working += f" ^ {curve.armor_power:g}" * (curve.armor_power != 1)
    line("staying_power", round(staying, 2), working)
    sheet.cite_line("firepower")
    sheet.cite_line("staying_power")
    working = (
        f"{curve.scale:g} × firepower {figure(fire.total)} ^ {curve.firepower_power:g}"
        f" × staying power {figure(staying)} ^ {curve.staying_power:g}"
        f" × (average MV {figure(profile.mv)} + 1) ^ {rules.speed_power:g}"
        f" ÷ (turn {profile.turn} + 1) ^ {rules.turn_power:g}{_worded(_gifts(profile, rules))}"
    )
    own = _priced(fire.total, staying, profile, rules)
    if profile.is_anchored:
        share = sheet.rules.anchoring.points_share
        own, working = own * share, f"{working} × {share:g} at anchor"
    loads = [(len(unit.names), unit.model.stats.points, unit.card) for unit in carried]
    working += ", nearest" + "".join(f", + {count} × {each} for {card}" for count, each, card in loads)
    line("points", max(1, nearest(own)) + sum(count * each for count, each, _ in loads), working)


def worth(profile: Profile, rules: Points) -> float:
    """Her points before any share for anchoring, and without those that she carries."""
    return _priced(firepower(profile, rules).total, staying_power(profile, rules), profile, rules)


def firepower(profile: Profile, rules: Points) -> Firepower:
    per_hex = Curve.of(profile, rules).per_hex
    weighted = [(gun, _weighted(gun, per_hex, rules)) for gun in profile.guns]
    if profile.is_ship:
        broadside = max(
            sum(value / gun.rounds for gun, value in weighted if any(arc.covers(bearing) for arc in gun.arcs))
            for bearing in _BEARINGS
        )
        weapons = broadside + rules.off_side_share * (sum(value / gun.rounds for gun, value in weighted) - broadside)
        # Weapons are shot away one at a time, so many small ones outlast a few large ones.
        weapons *= max(1, sum(gun.count for gun in profile.guns if gun.shots)) ** rules.weapon_count_power
    else:
        # In a round it makes its close attacks, or its ranged ones, or one area attack.
        close = sum(value / gun.rounds for gun, value in weighted if not gun.area and not gun.reach.far)
        ranged = sum(value / gun.rounds for gun, value in weighted if not gun.area and gun.reach.far)
        usual = max(close, ranged)
        weapons = usual + max((max(0, value - usual) / gun.rounds for gun, value in weighted if gun.area), default=0)
    crew = rules.per_boarder * profile.strength**rules.crew_power if profile.crew else 0
    return Firepower(
        weapons=weapons,
        aim=max(_LEAST_SHARE, 1 + rules.per_to_hit * profile.to_hit),
        ram=rules.ram_share * profile.ram,
        boarders=crew * max(_LEAST_SHARE, 1 + rules.per_boarding_bonus * profile.boarding),
    )


def staying_power(profile: Profile, rules: Points) -> float:
    curve = Curve.of(profile, rules)
    sr = profile.sr + rules.mending_rounds * profile.effects.mends + curve.spare_sr
    return float(sr * _product(_toughness(profile, rules)) / profile.chance_to_be_hit**curve.armor_power)


def _priced(fire: float, staying: float, profile: Profile, rules: Points) -> float:
    curve = Curve.of(profile, rules)
    strength = fire**curve.firepower_power * staying**curve.staying_power
    handling = (profile.mv + 1) ** rules.speed_power / (profile.turn + 1) ** rules.turn_power
    return float(curve.scale * strength * handling * _product(_gifts(profile, rules)))


def _weighted(gun: Gun, per_hex: float, rules: Points) -> float:
    """Any hit may fell crew, a mast or a weapon, so a shot is worth more than its damage. Fire may burn on."""
    damage = gun.damage + rules.fire_share * gun.fire
    each = damage * rules.area_share if gun.area else damage + rules.per_shot
    return gun.shots * each * (1 + per_hex * gun.reach.far)


def _toughness(profile: Profile, rules: Points) -> Iterator[Factor]:
    """How likely a ship is to last until her SR is gone, and not to be dismasted or boarded first."""
    if profile.has_frail_rig:
        yield rules.frail_rig_share, "a frail rig"
    if profile.masts_to_unsettle:
        yield 1 - rules.dismasting_share / profile.masts_to_unsettle, "the risk of one row of masts"
    if profile.is_airship:
        yield rules.airship_share, "an airship"
    if profile.is_ship:
        yield ((profile.strength + 1) / _USUAL_CREW) ** rules.defenders_power, "her defenders"


def _gifts(profile: Profile, rules: Points) -> Iterator[Factor]:
    """What tells on a battle in other ways than by firepower and staying power."""
    effects = profile.effects
    if profile.has_only_sails:
        yield rules.only_sails_share, "having only sails"
    yield 1 + rules.per_initiative * effects.initiative, "initiative"
    yield 1 + rules.per_defense * effects.defense, "defense"
    wards = [(element, 1.0) for element in effects.immune] + [(element, 0.5) for element in effects.resists]
    yield 1 + sum(share * (rules.fire_ward if own == "fire" else rules.other_ward) for own, share in wards), "wards"


def _product(factors: Iterator[Factor]) -> float:
    return math.prod(max(_LEAST_SHARE, value) for value, _ in factors)


def _worded(factors: Iterator[Factor]) -> str:
    return "".join(f" × {max(_LEAST_SHARE, value):.3g} for {why}" for value, why in factors if value != 1)
