"""Counts, in the logs of simulated battles, what a player would laugh at."""

from collections import Counter

from cardgen.games.calidar.battle.field import events

LONG = 8  # rounds in the fight, after which a vessel should have attacked
STILL = 4  # rounds in one hex with no attack, which is idling
OVERKILL = 4  # times the damage that was needed
# The share of vessels that may make each. A slow one may never catch her enemy, and a wind can pin a ship for a while.
MOST = {"wastes a breath": 0, "shoots at a friend": 0, "idles": 0.01, "never attacks": 0.01}


def blunders(battle):
    """Each blunder, once for each vessel that made it."""
    found, out, still, has_fought = {}, set(), Counter(), set()
    rounds, sr = Counter(), {vessel.number: vessel.first_sr for vessel in battle.vessels}
    for event, _ in battle.log:
        match event:
            case events.Moved(who=who, path=path):
                rounds[who] += 1
                still[who] = 0 if path[0] != path[-1] else still[who] + 1
                vessel = battle.vessels[who]
                if still[who] >= STILL and vessel.can_steer and vessel.can_shoot:
                    found["idles", who] = True
            case events.Shot(who=who) | events.AreaAttack(who=who) | events.Grappled(who=who):
                still[who] = 0
                has_fought.add(who)
            case events.Carried(who=who):
                still[who] = 0
            case events.Out(who=who):
                out.add(who)
        if isinstance(event, events.Shot) and event.is_stray:
            found["shoots at a friend", event.who] = True
        if isinstance(event, events.AreaAttack) and _is_wasted(battle, event, sr[event.target], out):
            found["wastes a breath", event.who] = True
        if hasattr(event, "sr_left"):
            sr[getattr(event, "target", event.who)] = event.sr_left
    for vessel in battle.vessels:
        if rounds[vessel.number] >= LONG and vessel.number not in has_fought and vessel.can_shoot:
            found["never attacks", vessel.number] = True
    return [blunder for blunder, _ in found]


def _is_wasted(battle, attack, sr, out):
    vessel = battle.vessels[attack.who]
    station = vessel.armament.stations[attack.station]
    enemies = [own for own in battle.vessels if own.side != vessel.side and own.number not in out and not own.carrier]
    has_others = any(
        count and not own.recharge for own, count in zip(vessel.armament.stations, vessel.counts, strict=True)
    )
    return station.recharge and has_others and len(enemies) > 1 and station.volley > OVERKILL * sr
