"""What damage does to a vessel (4.3): its thresholds, the effects of a hit, and fire."""

from cardgen.games.calidar.battle.combat import blows, spots
from cardgen.games.calidar.battle.combat.spots import InView, Spot
from cardgen.games.calidar.battle.field import events
from cardgen.games.calidar.battle.field.armament import Station
from cardgen.games.calidar.battle.field.events import Part, Pick
from cardgen.games.calidar.battle.field.hexes import Hex, off_the_bow
from cardgen.games.calidar.battle.field.state import BattleState
from cardgen.games.calidar.battle.field.vessel import Vessel
from cardgen.games.calidar.rules import play
from cardgen.games.calidar.rules.battle_tables import HitEffects
from cardgen.games.calidar.rules.campaign import mast_rows
from cardgen.rules.facings import SECTIONS

_PARTS: tuple[Part, ...] = ("crew", "mast", "weapon")
_ENDS = {0: "fore", 180: "aft"}


def check_if_out(battle: BattleState, vessel: Vessel) -> None:
    """Take a vessel out of the fight, if its losses call for that."""
    partner = vessel.grappled
    if vessel.sr <= 0:
        battle.put_out(vessel, "wrecked" if vessel.ship else "killed")
    elif vessel.ship:
        if vessel.ship.stats.crew and not vessel.crew:
            battle.put_out(vessel, "crewless")
        elif not (vessel.can_steer or vessel.can_shoot or vessel.grappled or vessel.is_anchored):
            battle.put_out(vessel, "struck")
    elif vessel.swarm and vessel.sr <= vessel.swarm.breaks_at and not vessel.is_broken:
        if battle.tables.victory.swarm_flees:
            battle.put_out(vessel, "fled")
        else:
            vessel.is_broken = True
            battle.log_event(events.Broke(vessel.number))
    if partner and vessel.is_out and not battle.is_decided:
        check_if_out(battle, partner)  # the melee may have been all that kept her from striking


def locate(
    battle: BattleState, station: Station, attacker: Vessel, target: Vessel, pick: Pick, *, is_critical: bool
) -> Spot:
    """Where a hit on a ship lands. Whatever the attacker may not pick is rolled."""
    assert target.ship
    table, in_view = battle.tables.hit_effects, _in_view(target, attacker.place, is_lobbed=station.parabolic)
    if pick == "spot":
        return spots.choose_spot(battle.tables, station, target, in_view, is_critical=is_critical)
    if len(in_view.sections) == 1 or pick == "section":
        section = spots.choose_section(target, in_view)
    else:
        shown = battle.roll(6)
        section = next((at for at, rolls in target.ship.hit_on.items() if shown in rolls.faces), SECTIONS[1])
    part = part_rolled(table, target, battle.roll(table.die))
    if part == "crew" and target.crew:
        return Spot(section, part)
    if part == "mast" and any(in_view.masts):
        return Spot(section, part, random_row(battle, in_view.masts))
    if part == "weapon" and (stations := in_view.sections[section]):
        return Spot(section, part, battle.one_of([index for index in stations for _ in range(target.counts[index])]))
    return Spot(section, "hull")


def part_rolled(table: HitEffects, ship: Vessel, shown: int) -> Part:
    """She may lack that part, or have none in reach."""
    assert ship.ship
    column = play.hit_column(table, ship.ship)
    return next((part for part in _PARTS if part in column and shown in column[part].faces), "hull")


def least_damage(table: HitEffects, part: Part) -> int:
    """What it takes to destroy a mast or a weapon. It is 0 for any other part."""
    return {"mast": table.least_damage.mast, "weapon": table.least_damage.weapon}.get(part, 0)


def hit_effect(battle: BattleState, target: Vessel, spot: Spot, pick: Pick, damage: int, bonus: int) -> None:
    """What a hit does to the part that it strikes. `bonus` is the part of its damage that is not rolled."""
    table, amount = battle.tables.hit_effects, spot.which
    withstands = spot.part != "hull" and damage < max(1, least_damage(table, spot.part))
    if spot.part == "crew" and not withstands:
        amount = min(target.crew, max(table.least_casualties, bonus))
    battle.log_event(events.HitEffect(target.number, spot.section, pick, spot.part, amount, withstands))
    if withstands:
        return
    if spot.part == "crew":
        target.lose_crew(amount)
    elif spot.part == "mast":
        lose_mast(battle, target, spot.which)
    elif spot.part == "weapon":
        target.counts[spot.which] -= 1


def random_row(battle: BattleState, masts: list[int]) -> int:
    """The row of a mast that is chosen at random. `masts` says how many each row has."""
    return battle.one_of([row for row, standing in enumerate(masts) for _ in range(standing)])


def lose_mast(battle: BattleState, vessel: Vessel, row: int) -> None:
    vessel.masts[row] -= 1
    if vessel.ship and vessel.ship.is_unstable_with(vessel.masts) and not vessel.is_silenced:
        vessel.is_silenced = True
        damage = None
        if battle.happens(battle.tables.hit_effects.rolls_over_on):
            damage = blows.mishap(battle, battle.tables.damage.loose_cargo, vessel).damage
            vessel.sr -= damage
        battle.log_event(events.Silenced(vessel.number, damage, vessel.sr))


def roll_for_fire(battle: BattleState, target: Vessel, damage: int) -> None:
    """Roll for whether this much fire damage sets a ship alight. Monsters do not burn."""
    if target.ship and damage > 0 and not target.is_out:
        catches = battle.happens(battle.tables.fire.catches_on)
        target.fires += [damage] * catches
        battle.log_event(events.Kindled(target.number, damage if catches else None))


def ignite(battle: BattleState, ship: Vessel, damage: int) -> None:
    """The fire that a critical on the hull starts, where that option is played."""
    if damage > 0 and not ship.is_out:
        ship.fires.append(damage)
        battle.log_event(events.Kindled(ship.number, damage, is_critical=True))


def burn(battle: BattleState, vessel: Vessel, *, means_to_fight: bool) -> None:
    """A crew that fights its fires cannot shoot in that phase, and one that is in melee cannot fight them."""
    is_locked = bool(vessel.grappled or battle.swarms_on(vessel))
    vessel.is_busy = is_fought = means_to_fight and not is_locked
    for damage in list(vessel.fires):
        if is_fought and battle.happens(battle.tables.fire.put_out_on):
            vessel.fires.remove(damage)
            battle.log_event(events.Burned(vessel.number, True, None, vessel.sr))
        elif not vessel.is_out:
            vessel.sr -= damage
            battle.log_event(events.Burned(vessel.number, is_fought, damage, vessel.sr, is_locked))
            check_if_out(battle, vessel)
        if vessel.is_out:
            return


def _in_view(target: Vessel, origin: Hex, *, is_lobbed: bool) -> InView:
    """From dead ahead or astern only that end is in view. From one side, only a lobbed shot reaches the other."""
    angle = off_the_bow(origin - target.place, target.heading)
    sections: dict[str, list[int]] = {at: [] for at in ([_ENDS[int(angle)]] if angle in _ENDS else SECTIONS)}
    hidden = None if is_lobbed or angle is None or angle in _ENDS else "port" if angle < 180 else "starboard"
    for index, station in enumerate(target.armament.stations):
        if (mount := station.mount) and target.counts[index] and mount.side != hidden and mount.at in sections:
            sections[mount.at].append(index)
    rows = zip(target.masts, mast_rows(len(target.masts)), strict=False)
    return InView(sections, [0 if hidden and name.endswith(hidden) else standing for standing, name in rows])
