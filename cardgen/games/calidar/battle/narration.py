"""One battle in plain words, with every roll."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import assert_never

from cardgen.core.problems import counted
from cardgen.games.calidar.battle import events
from cardgen.games.calidar.battle.events import Event, Roll
from cardgen.games.calidar.battle.helm import Step
from cardgen.games.calidar.battle.hexes import label
from cardgen.games.calidar.battle.state import BattleState
from cardgen.games.calidar.battle.wind import Wind
from cardgen.rules.battlefield import HEADINGS
from cardgen.rules.objective_words import task_of

FATES = {
    "wrecked": "is wrecked",
    "killed": "is killed",
    "surrendered": "surrenders",
    "struck": "can neither shoot nor steer, and strikes her colours",
    "fled": "has lost half its SR, and flees",
    "crewless": "has no crew left",
    "lost aboard": "is lost with the ship that carries it",
    "escaped": "leaves the map, and has escaped",
}
_PHASES = {"C": "First battle phase", "D": "Movement", "F": "Final battle phase"}
_MELEE = {
    "retreat": "the boarders retreat",
    "shift right": "shift a column to the right, and roll again",
    "locked": "locked",
    "shift left": "shift a column to the left, and roll again",
    "surrender": "the defenders give in",
}


class Narrator:
    def __init__(self, battle: BattleState, names: Sequence[str], sides: Sequence[str]) -> None:
        """`names` are those of the vessels."""
        self._battle = battle
        self._names = names
        self._sides = sides

    def lines(self) -> Iterator[str]:
        phase = None
        for event, rolls in self._battle.log:
            if isinstance(event, events.PhaseBegan):
                phase = event  # told only if something happens in it
                continue
            if phase and not isinstance(event, events.RoundEnded | events.Held):
                yield f"  {self.sentence(phase)}"
            phase = None
            is_heading = isinstance(event, events.SetUp | events.RoundBegan | events.Ended)
            if isinstance(event, events.RoundBegan | events.Ended):
                yield ""
            indent = "" if is_heading else "  " if isinstance(event, events.RoundEnded | events.Held) else "    "
            yield f"{indent}{self.sentence(event)}{_dice(rolls)}"

    def sentence(self, event: Event) -> str:
        name = self._names
        match event:
            case events.SetUp(wind, vessels):
                places = (
                    f"{name[who]} at {label(own.place)}, heading {HEADINGS[own.heading]}"
                    for who, own in enumerate(vessels)
                    if not own.is_aboard
                )
                return f"Set-up: {'; '.join(places)}. The wind is {wind_words(wind)}."
            case events.RoundBegan(number, wind, has_shifted):
                return f"Round {number}. The wind {'shifts' if has_shifted else 'holds'}: {wind_words(wind)}."
            case events.PhaseBegan(letter):
                return f"{_PHASES[letter]} ({letter})"
            case events.RoundEnded(vessels):
                left = [self._state(who, own) for who, own in enumerate(vessels) if not own.is_out]
                return f"Left: {'; '.join(left) or 'nobody'}."
            case events.Recharged(who, station, is_ready):
                return (
                    f"{name[who]}'s {self._weapon(who, station)} is {'ready again' if is_ready else 'not ready yet'}."
                )
            case events.GaleWeathered(who, row):
                outcome = "rides out the gale" if row is None else f"loses a mast of row {row + 1} to the gale"
                return f"{name[who]} {outcome}."
            case events.Lightning(who, damage, sr_left):
                if damage is None:
                    return f"The storm's lightning misses {name[who]}."
                return f"Lightning strikes {name[who]}: {_harm(damage, sr_left)}."
            case events.Mended(who, amount, sr_left):
                return f"{name[who]} mends {amount} SR, and has {sr_left}."
            case events.MeleeBegan(boarders, defenders, crews, odds):
                return f"{name[boarders]} has {crews[0]} crew against {name[defenders]}'s {crews[1]}: odds of {odds}."
            case events.Withdrew(who, other):
                return f"{name[who]}'s boarders withdraw from {name[other]}."
            case events.Launched(who, carrier, place):
                return f"{name[carrier]} launches {name[who]} at {label(place)}."
            case events.Initiative(who, total):
                return f"{name[who]} has initiative {total}."
            case events.TieBroken(tied):
                return f"{' and '.join(name[who] for who in tied)} are tied, and roll again."
            case events.Moved(who, mv, steps, path, heading):
                end = f"{label(path[-1])}, heading {HEADINGS[heading]}"
                return f"{name[who]} (MV {mv}) {f'{_steps(steps)}, and ends' if steps else 'stays'} at {end}."
            case events.Carried(who, path, leader):
                return (
                    f"{name[who]} {'drifts' if leader is None else f'keeps with {name[leader]}'} to {label(path[-1])}."
                )
            case events.Collided(who, other, damage):
                if damage is None:
                    return f"{name[who]} passes clear of {name[other]}."
                return f"{name[who]} collides with {name[other]}: {damage} damage to each."
            case events.Grappled(who, other, holds):
                return f"{name[who]} {'grapples' if holds else 'fails to grapple'} {name[other]}."
            case events.Shot():
                return self._shot(event)
            case events.AreaAttack(who, target, station, _, is_checked, damage, sr_left):
                check = f"{'passes' if is_checked else 'fails'} its defense check"
                attack = f"{name[who]}'s {self._weapon(who, station)} strikes {name[target]}"
                return f"{attack}, which {check}: {_harm(damage, sr_left)}."
            case events.Recoiled(who, damage):
                return f"{name[who]} takes {damage} damage from her own ram."
            case events.HitEffect():
                return self._effect(event)
            case events.Silenced(who):
                return f"{name[who]} has one row of masts left: she drops sail, and can no longer aim."
            case events.Broke(who):
                return f"{name[who]} has lost half its SR, and half its bonuses."
            case events.Kindled(who, damage):
                return (
                    "The fire does not catch." if damage is None else f"{name[who]} catches fire, for {damage} a phase."
                )
            case events.Burned(who, is_fought, damage, sr_left):
                if damage is None:
                    return f"{name[who]}'s crew puts out a fire."
                effort = "fails to put out" if is_fought else "cannot fight"
                return f"{name[who]}'s crew {effort} a fire: {_harm(damage, sr_left)}."
            case events.MeleeRolled(boarders, defenders, odds, modifier, total, outcome):
                fight = f"{name[boarders]} boards {name[defenders]} at {odds}"
                return f"{fight}{f',{_modified(modifier)}' if modifier else ''}: a total of {total}, {_MELEE[outcome]}."
            case events.MeleeLosses(who, lost, has_lost_commander):
                return f"{name[who]} loses {lost} crew{', and her commander' * has_lost_commander}."
            case events.CounterBoarded(who, other):
                return f"{name[who]} boards {name[other]} in turn."
            case events.Out(who, fate):
                return f"{name[who]} {FATES[fate]}."
            case events.Held(index, rounds):
                goal = self._battle.goals[index]
                held = (
                    f"has held for {counted(rounds, 'round')}" if rounds else "has lost its hold, and must start again"
                )
                return f"{self._sides[goal.side]} {held}. It must {task_of(goal.objective)}."
            case events.Ended():
                return self._end(event)
        assert_never(event)

    def _end(self, end: events.Ended) -> str:
        goals = [self._battle.goals[index] for index in end.met]
        met = [f"{self._sides[goal.side]} has met its objective: to {task_of(goal.objective)}. " for goal in goals]
        result = "A draw" if end.winner is None else f"{self._sides[end.winner]} wins"
        tally = f", with {' points left against '.join(map(str, sorted(end.points)[::-1]))}" if end.points else ""
        return f"{''.join(met)}{result}, after {counted(end.rounds, 'round')}{tally}."

    def _shot(self, shot: events.Shot) -> str:
        attacker, target = self._names[shot.who], self._names[shot.target]
        if shot.station is None:
            attack = f"{attacker} rams {target}"
        elif shot.is_stray:
            attack = f"The shot flies on at {target}"
        else:
            reach = f"at {counted(shot.distance, 'hex', 'hexes')}" if shot.distance else "in its hex"
            attack = f"{attacker}'s {self._weapon(shot.who, shot.station)} attacks {target} {reach}"
        if shot.has_bounced:
            result = "it bounces off the gas bag"
        elif shot.damage is None:
            result = "a miss"
        else:
            hit = "a critical hit, doubled to" if shot.is_critical else "a hit for"
            result = f"{hit} {_harm(shot.damage, shot.sr_left)}"
        return f"{attack}: {shot.roll}{_modified(shot.modifier)} against {shot.needed}, {result}."

    def _effect(self, effect: events.HitEffect) -> str:
        aimed = {"section": ", as aimed,", "spot": ", on the spot picked,"}.get(effect.picked, "")
        if effect.withstands:
            result = f"is too slight to harm the {effect.part}"
        elif effect.part == "weapon":
            result = f"destroys a {self._weapon(effect.who, effect.amount)}"
        else:
            results = {"crew": f"fells {effect.amount} crew", "mast": f"takes a mast of row {effect.amount + 1}"}
            result = results.get(effect.part, "harms only the hull")
        return f"It lands {effect.section}{aimed} and {result}."

    def _weapon(self, who: int, index: int) -> str:
        station = self._battle.vessels[who].armament.stations[index]
        if not (mount := station.mount):
            return station.name
        return f"{station.name} ({mount.at if mount.side == 'center' else f'{mount.at}, {mount.side}'})"

    def _state(self, who: int, state: events.VesselState) -> str:
        crew = f", {state.crew} crew" if self._battle.vessels[who].ship else ""
        condition = ", still aboard" if state.is_aboard else ", on fire" if state.fires else ""
        return f"{self._names[who]} with SR {state.sr}{crew}{condition}"


def wind_words(wind: Wind) -> str:
    return f"{'a gale' if wind.strength == 'gale' else wind.strength}, from {wind.source or 12} o'clock"


def _steps(steps: Sequence[Step]) -> str:
    words = []
    for step, run in groupby(steps):
        count, (*manner, side) = len(list(run)), step.split()
        if step == "ahead":
            words.append(f"flies {counted(count, 'hex', 'hexes')}")
        elif manner == ["emergency"]:
            words.append(f"turns {counted(count, 'hexside')} to {side} by an emergency maneuver")
        else:
            words.append(f"turns {'tightly ' * bool(manner)}to {side}")
    return ", ".join(words)


def _modified(modifier: int) -> str:
    return f" {'+' if modifier > 0 else '−'}{abs(modifier)}" if modifier else ""


def _harm(damage: int, sr_left: int) -> str:
    return f"{damage} damage, leaving SR {max(0, sr_left)}"


def _dice(rolls: Sequence[Roll]) -> str:
    runs = [(sides, [str(shown) for _, shown in run]) for sides, run in groupby(rolls, lambda roll: roll[0])]
    return f" [{'; '.join(f'd{sides}: ' + ' '.join(shown) for sides, shown in runs)}]" if runs else ""
