"""The figures that a round looks up, worked out for one vessel so that her record sheet can give them."""

from cardgen.core.record import Record
from cardgen.games.calidar.rules.battle_tables import HitEffects
from cardgen.games.calidar.rules.model import UNHARMED, Attack, Monster, Ship, Weapon
from cardgen.games.calidar.rules.tables import MvTable
from cardgen.rules.spans import Faces


class Stage(Record):
    """All that is added to her rolls once she has lost this many of her crew, or of a swarm's SR."""

    lost: int
    to_hit: int
    initiative: int
    damage: int = 0


def commander(vessel: Ship | Monster) -> int:
    """The bonus of the commander with whom she starts the battle."""
    if isinstance(vessel, Monster) or (vessel.prior and vessel.prior.has_lost_commander):
        return 0
    return vessel.quality.boarding_for_commander


def ship_stages(ship: Ship) -> list[Stage]:
    initiative = -commander(ship) - ship.effects.initiative
    losses = (UNHARMED, *(own for own in ship.thresholds.crew if own.lost))
    return [Stage(own.lost, ship.quality.to_hit + own.to_hit, initiative + own.initiative) for own in losses]


def monster_stages(monster: Monster) -> list[Stage]:
    """A swarm that fights on when it breaks has a second one."""
    stats, effects = monster.stats, monster.effects
    stages = [Stage(0, stats.hit_bonus + effects.to_hit, -effects.initiative, stats.damage_bonus)]
    if monster.swarm and not monster.swarm.flees:
        to_hit = stats.hit_bonus // 2 + effects.to_hit
        stages.append(Stage(monster.swarm.breaks_after, to_hit, -effects.initiative, stats.damage_bonus // 2))
    return stages


def crew_felled(attacker: Ship | Monster, blow: Weapon | Attack, bonus: int = 0) -> int | None:
    """By a hit that strikes the crew. `bonus` is a swarm's. None for area attacks and rams, which harm only hulls."""
    if not blow.damage or blow.area or (isinstance(blow, Weapon) and blow.ram):
        return None
    return max(attacker.quoted.hit_effects.least_casualties, blow.damage.total.bonus + bonus)


def is_ready_by_round(blow: Weapon | Attack) -> bool:
    """Whether it waits after use, until a round that is known at once."""
    if blow.recharge:
        return not blow.recharge.least_roll and blow.recharge.rounds > 1
    return isinstance(blow, Weapon) and blow.rate.reload_rounds > 0


def hit_column(table: HitEffects, ship: Ship) -> dict[str, Faces]:
    return table.airship if ship.hull.airship else table.masted if ship.rig else table.other


def hit_effects(ship: Ship) -> dict[str, Faces]:
    """Her own column of the table, without the parts that she lacks."""
    column = hit_column(ship.quoted.hit_effects, ship)
    has = {"crew": ship.stats.crew, "mast": ship.rig, "weapon": any(not weapon.ram for weapon in ship.weapons)}
    return {part: rolls for part, rolls in column.items() if has[part] and any(rolls.faces)}


def has_gas_bag(ship: Ship) -> bool:
    return ship.hull.airship and ship.hull.wooden


def halved_mv(ship: Ship) -> MvTable:
    """Her MV once she has lost enough masts to halve what her sails give."""
    return {wind: ship.reduced_speeds(wind, has_sail=True) for wind in ship.stats.mv_table}


def crippled_loss(ship: Ship) -> int:
    """The SR that she has lost when she becomes hard to steer."""
    return ship.stats.sr - ship.thresholds.crippled_at


def crippled_turn(ship: Ship) -> int:
    """The hexes that she must fly before a turn, once she is hard to steer."""
    return ship.stats.turn + ship.quoted.turning.crippled_hexes


def check_needed(vessel: Ship | Monster, *, is_led: bool = True) -> int:
    """The least d100 that passes her defense check, against an element that she has no special guard against."""
    return vessel.quoted.defense.needed(commander(vessel) * is_led, vessel.effects.defense)
