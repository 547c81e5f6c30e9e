"""A ship or monster that starts a battle damaged: her tracks, whether she can still fight, and her points."""

from msgspec.structs import replace

from cardgen.games.calidar.rules import points, profiles
from cardgen.games.calidar.rules.model import Monster, PriorDamage, Ship, Weapon
from cardgen.games.calidar.rules.point_figures import Profile
from cardgen.games.calidar.rules.tables import Tables
from cardgen.language.messages import deferred
from cardgen.rules.arithmetic import nearest
from cardgen.rules.condition import WEAPONS, Condition, DamageTrack, Part
from cardgen.rules.kind import Damaged
from cardgen.rules.looks import Mount

_MAST_ROWS = {
    3: ["upright", "port", "starboard"],
    4: ["upper port", "upper starboard", "lower port", "lower starboard"],
}


def mast_rows(rows: int) -> list[str]:
    return _MAST_ROWS.get(rows) or ["upright", *(f"row {number}" for number in range(2, rows + 1))]


def ship_tracks(ship: Ship) -> list[DamageTrack]:
    rig = ship.rig
    rows = [Part(name, rig.sets, item=row) for row, name in enumerate(mast_rows(rig.masts), 1)] if rig else []
    weapons = [
        Part(weapon.type, mount.count, f"{mount.at} {mount.side}".removesuffix(" center"), "", weapon.number, item)
        for item, (weapon, mount) in enumerate(_mounts(ship), 1)
    ]
    return [
        DamageTrack("sr", deferred("SR"), ship.stats.sr),
        DamageTrack("crew", deferred("Crew"), ship.stats.crew),
        DamageTrack.of("masts", deferred("Masts"), rows, spreads=True),
        DamageTrack.of(WEAPONS, deferred("Weapons"), weapons),
        DamageTrack("commander", "Commander", 1, state="fallen"),
    ]


def monster_tracks(monster: Monster) -> list[DamageTrack]:
    return [DamageTrack("sr", "SR", monster.stats.sr)]


def damaged_ship(ship: Ship, condition: Condition, tables: Tables) -> Damaged[Ship]:
    prior = PriorDamage(
        sr=condition.lost("sr"),
        crew=condition.lost("crew"),
        masts=tuple(condition.lost("masts", row + 1) for row in range(ship.rig.masts if ship.rig else 0)),
        weapons=tuple((mount, condition.lost(WEAPONS, index)) for index, (_, mount) in enumerate(_mounts(ship), 1)),
        has_lost_commander=bool(condition.lost("commander")),
    )
    load = sum(len(unit.names) * unit.model.stats.points for unit in ship.carried)
    worth = _scaled(ship.stats.points, load, ship.profile, _ship_profile(ship, prior, tables), tables)
    return Damaged(replace(ship, prior=replace(prior, points=worth)), "points", worth, _why_unfit(ship, prior))


def damaged_monster(monster: Monster, condition: Condition, tables: Tables) -> Damaged[Monster]:
    lost, whole = condition.lost("sr"), monster.profile
    worth = _scaled(monster.stats.points, 0, whole, replace(whole, sr=max(0, whole.sr - lost)), tables)
    unfit = ""
    if lost >= monster.stats.sr:
        # Translators: This follows "since". "It" is a monster.
        unfit = deferred("it has no SR left")
    elif monster.swarm and tables.victory.swarm_flees and lost >= monster.swarm.breaks_after:
        # Translators: This follows "since".
        unfit = deferred("the swarm has broken, and would flee")
    return Damaged(replace(monster, prior=PriorDamage(sr=lost, points=worth)), "points", worth, unfit)


def _mounts(ship: Ship) -> list[tuple[Weapon, Mount]]:
    return [(weapon, mount) for weapon in ship.weapons for mount in weapon.mounts]


def _why_unfit(ship: Ship, prior: PriorDamage) -> str:
    """The same tests as take her out of a battle."""
    if prior.sr >= ship.stats.sr:
        # Translators: This follows "since". "She" is a ship.
        return deferred("she has no SR left")
    if 0 < ship.stats.crew <= prior.crew:
        # Translators: This follows "since". "She" is a ship.
        return deferred("she has no crew left")
    guns = (mount.count - prior.lost_at(mount) for own, mount in _mounts(ship) if own.shoots)
    standing = _standing(ship, prior)
    can_shoot = any(guns) and not ship.is_unstable_with(standing)
    if can_shoot or ship.steers_with(standing) or ship.design.anchored:
        return ""
    # Translators: This follows "since". "She" is a ship.
    return deferred("she can neither steer nor shoot")


def _standing(ship: Ship, prior: PriorDamage) -> list[int]:
    """The masts left in each row."""
    return [ship.rig.sets - lost for lost in prior.masts] if ship.rig else []


def _ship_profile(ship: Ship, prior: PriorDamage, tables: Tables) -> Profile:
    whole, mounts, standing = ship.profile, _mounts(ship), _standing(ship, prior)
    shares = [1 - prior.lost_at(mount) / mount.count for _, mount in mounts]
    guns = (
        replace(gun, shots=gun.shots * share, count=gun.count * share)
        for gun, share in zip(whole.guns, shares, strict=True)
    )
    has_ram = any(share for (weapon, _), share in zip(mounts, shares, strict=True) if weapon.ram)
    is_crippled = ship.stats.sr - prior.sr <= ship.thresholds.crippled_at
    return replace(
        whole,
        sr=max(0, whole.sr - prior.sr),
        crew=whole.crew - prior.crew,
        guns=() if ship.is_unstable_with(standing) else tuple(gun for gun in guns if gun.shots),
        ram=whole.ram * has_ram,
        masts_to_unsettle=profiles.masts_to_unsettle(standing) or min(1, whole.masts_to_unsettle),
        to_hit=whole.to_hit + ship.thresholds.crew_loss(prior.crew).to_hit,
        boarding=whole.boarding - ship.quality.boarding_for_commander * prior.has_lost_commander,
        mv=whole.mv * _share_of_speed(ship, standing, tables),
        turn=whole.turn + tables.turning.crippled_hexes * is_crippled,
    )


def _share_of_speed(ship: Ship, standing: list[int], tables: Tables) -> float:
    """Over all headings, in the wind that a battle starts with. Speed is no use to a ship that cannot steer."""
    if not ship.steers_with(standing):
        return 0
    whole, left = ship.stats.mv_table[tables.setup.wind], ship.speeds_with(standing, tables.setup.wind)
    if left == whole:
        return 1
    return profiles.total_mv(left, tables) / max(1, profiles.total_mv(whole, tables))


def _scaled(printed: int, load: int, whole: Profile, left: Profile, tables: Tables) -> int:
    """Her own points fall as her worth does, even if they are overridden. The vessels that she carries keep theirs."""
    own, worth = max(0, printed - load), points.worth(whole, tables.points)
    share = min(1, points.worth(left, tables.points) / worth) if worth > 0 else 1
    return printed - own + min(own, max(1, nearest(own * share)))
