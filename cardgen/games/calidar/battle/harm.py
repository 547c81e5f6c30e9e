"""What damage does to a vessel (4.3): its thresholds, the effects of a hit, and fire."""

from typing import Literal

from cardgen.core.record import Record
from cardgen.games.calidar.battle import events
from cardgen.games.calidar.battle.armament import Station
from cardgen.games.calidar.battle.hexes import bearing
from cardgen.games.calidar.battle.state import BattleState
from cardgen.games.calidar.battle.vessel import Vessel
from cardgen.rules.facings import SECTIONS

Part = Literal["hull", "crew", "mast", "weapon"]
_PARTS: tuple[Part, ...] = ("crew", "mast", "weapon")
_ENDS = {0: "fore", 180: "aft"}


class Hit(Record):
    bonus: int  # the part of its damage that is not rolled
    margin: int  # by which it beat the hit score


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


def hit_effect(battle: BattleState, attacker: Vessel, station: Station, target: Vessel, hit: Hit) -> None:
    """Work out which section of a ship a hit lands in, and whether it takes crew, a mast or a weapon."""
    assert target.ship
    table, hitting = battle.tables.hit_effects, battle.tables.hitting
    way = attacker.place - target.place
    angle = (bearing(way) - 60 * target.heading) % 360 if way else None
    is_aimed = attacker.side != target.side  # nobody picks where a stray shot strikes a friend
    picks_spot = is_aimed and (not attacker.ship or hit.margin >= hitting.picks_spot)
    exposed = _exposed(target, None if station.parabolic else angle)
    if angle in _ENDS:
        section = _ENDS[int(angle)]
    elif picks_spot or (is_aimed and hit.margin >= hitting.picks_section):
        section = max(SECTIONS, key=lambda at: max((_worth(target, index) for index in exposed[at]), default=0))
    else:
        shown = battle.roll(6)
        section = next((at for at, rolls in target.ship.hit_on.items() if shown in rolls.faces), SECTIONS[1])
    column = table.airship if target.ship.hull.airship else table.masted if target.masts else table.other
    shown = battle.roll(table.die)
    part: Part = next((part for part in _PARTS if part in column and shown in column[part].faces), "hull")
    weapons = exposed[section]
    if picks_spot and part != "hull":
        part = _best_spot(target, weapons)

    if part == "crew" and target.crew:
        lost = min(target.crew, max(table.least_casualties, hit.bonus))
        target.lose_crew(lost)
        battle.log_event(events.HitEffect(target.number, section, picks_spot, part, lost))
    elif part == "mast" and any(target.masts):
        row = _weakest_row(target) if picks_spot else random_row(battle, target)
        battle.log_event(events.HitEffect(target.number, section, picks_spot, part, row))
        lose_mast(battle, target, row)
    elif part == "weapon" and weapons:
        each = [index for index in weapons for _ in range(target.counts[index])]
        index = max(weapons, key=lambda index: _worth(target, index)) if picks_spot else _one_of(battle, each)
        target.counts[index] -= 1
        target.refresh_firepower(battle.round)
        battle.log_event(events.HitEffect(target.number, section, picks_spot, part, index))
    else:
        battle.log_event(events.HitEffect(target.number, section, picks_spot, "hull"))


def random_row(battle: BattleState, vessel: Vessel) -> int:
    """The row of a mast that is chosen at random from those still standing."""
    return _one_of(battle, [row for row, standing in enumerate(vessel.masts) for _ in range(standing)])


def lose_mast(battle: BattleState, vessel: Vessel, row: int) -> None:
    vessel.masts[row] -= 1
    if len(vessel.masts) > 1 and sum(map(bool, vessel.masts)) == 1 and not vessel.is_silenced:
        vessel.is_silenced = True
        vessel.refresh_firepower(battle.round)
        battle.log_event(events.Silenced(vessel.number))


def roll_for_fire(battle: BattleState, target: Vessel, damage: int) -> None:
    """Roll for whether this much fire damage sets a ship alight. Monsters do not burn."""
    if target.ship and damage > 0 and not target.is_out:
        catches = battle.happens(battle.tables.fire.catches_on)
        target.fires += [damage] * catches
        battle.log_event(events.Kindled(target.number, damage if catches else None))


def burn(battle: BattleState, vessel: Vessel) -> None:
    """A crew fights its fires whenever it can, and then cannot shoot in that phase."""
    is_swarmed = any(enemy.swarm and enemy.place == vessel.place for enemy in battle.enemies_of(vessel))
    vessel.is_busy = is_fought = not (vessel.grappled or is_swarmed)
    for damage in list(vessel.fires):
        if is_fought and battle.happens(battle.tables.fire.put_out_on):
            vessel.fires.remove(damage)
            battle.log_event(events.Burned(vessel.number, True, None, vessel.sr))
        elif not vessel.is_out:
            vessel.sr -= damage
            battle.log_event(events.Burned(vessel.number, is_fought, damage, vessel.sr))
            check_if_out(battle, vessel)
        if vessel.is_out:
            return


def _exposed(target: Vessel, angle: float | None) -> dict[str, list[int]]:
    """The stations in each section that a shot from this angle off her bow can reach."""
    hidden = None if angle is None or angle in _ENDS else "port" if angle < 180 else "starboard"
    exposed: dict[str, list[int]] = {section: [] for section in SECTIONS}
    for index, station in enumerate(target.armament.stations):
        if station.mount and target.counts[index] and station.mount.side != hidden:
            exposed[station.mount.at].append(index)
    return exposed


def _best_spot(target: Vessel, weapons: list[int]) -> Part:
    rows = sorted(filter(None, target.masts))
    would_silence = len(rows) == 2 and rows[0] == 1 and target.can_shoot
    if weapons and target.can_shoot and not would_silence:
        return "weapon"
    return "mast" if target.carries_sail else "crew"


def _weakest_row(target: Vessel) -> int:
    return target.masts.index(min(filter(None, target.masts)))


def _worth(vessel: Vessel, index: int) -> float:
    station = vessel.armament.stations[index]
    return station.volley / (1 + station.reload_rounds)


def _one_of(battle: BattleState, choices: list[int]) -> int:
    return choices[battle.roll(len(choices)) - 1] if len(set(choices)) > 1 else choices[0]
