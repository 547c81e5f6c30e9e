"""One battle in plain words, with every roll."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import assert_never

from cardgen.core.problems import counted
from cardgen.games.calidar.battle.field import events
from cardgen.games.calidar.battle.field.events import Event, Roll
from cardgen.games.calidar.battle.field.helm import PORT, STARBOARD, Helm, Step
from cardgen.games.calidar.battle.field.hexes import label
from cardgen.games.calidar.battle.field.state import BattleState
from cardgen.games.calidar.battle.field.wind import Wind
from cardgen.games.calidar.battle.words.attack_words import AttackWords, signed, summed
from cardgen.games.calidar.rules.melee import result_of
from cardgen.rules.objective_words import task_of

FATES = {
    "wrecked": "is wrecked",
    "killed": "is killed",
    "surrendered": "surrenders",
    "struck": "can neither shoot nor steer, and strikes her colours",
    "fled": "has broken, and flees",
    "crewless": "has no crew left",
    "lost aboard": "is lost with the ship that carries it",
    "escaped": "leaves the map, and has escaped",
}
POINTS_OF_SAIL = ("into the wind", "close-hauled", "beam reach", "broad reach", "running")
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
        self.attacks = AttackWords(battle, names)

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
            lacking = isinstance(event, events.HitEffect) and self.attacks.lacking(event, rolls)
            yield f"{indent}{self.sentence(event)}{f' She has no {lacking} in reach.' if lacking else ''}{_dice(rolls)}"

    def sentence(self, event: Event) -> str:
        name = self._names
        match event:
            case events.SetUp(wind, vessels):
                places = (
                    f"{name[who]} at {label(own.place)}, heading {hour(own.heading)}"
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
                state = "ready again" if is_ready else "not ready yet"
                return f"{name[who]}'s {self.attacks.weapon(who, station)} is {state}."
            case events.GaleWeathered(who, row):
                outcome = "rides out the gale" if row is None else f"loses {self.attacks.mast(who, row)} to the gale"
                return f"{name[who]} {outcome}."
            case events.Lightning(who, damage, sr_left, working):
                if damage is None:
                    return f"The storm's lightning misses {name[who]}."
                return f"Lightning strikes {name[who]}: {self.attacks.working(who, working, sr_left)}."
            case events.Mended(who, amount, sr_left):
                return f"{name[who]} mends {amount} SR, and has {sr_left}."
            case events.MeleeBegan():
                return self._melee_began(event)
            case events.Withdrew(who, other):
                return f"{name[who]}'s boarders withdraw from {name[other]}."
            case events.Launched(who, carrier, place):
                return f"{name[carrier]} launches {name[who]} at {label(place)}."
            case events.Initiative():
                return self._initiative(event)
            case events.TieBroken(tied):
                return f"{' and '.join(name[who] for who in tied)} are tied, and roll again."
            case events.Moved(who, mv, steps, path, heading, helm):
                turning = "no turns" if helm.hexes_before_a_turn is None else f"turn after {helm.hexes_before_a_turn}"
                start = f"{name[who]} ({POINTS_OF_SAIL[helm.points[0]]}, MV {mv}, {turning})"
                end = f"{label(path[-1])}, heading {hour(heading)}"
                return f"{start} {f'{steps_in_words(helm, steps)}, and ends' if steps else 'stays'} at {end}."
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
                return self.attacks.shot(event)
            case events.AreaAttack():
                return self.attacks.area_attack(event)
            case events.Recoiled(who, damage):
                return f"{name[who]} takes {damage} damage from her own ram."
            case events.HitEffect():
                return self.attacks.effect(event)
            case events.Silenced(who, damage, sr_left):
                roll = "She stays upright" if damage is None else f"Loose cargo does {_harm(damage, sr_left)}"
                return f"{name[who]} has one row of masts left: she drops sail, and can no longer aim. {roll}."
            case events.Broke(who):
                return f"{name[who]} has broken, and fights on at half its bonuses."
            case events.Kindled(who, damage, is_critical=True):
                return f"The critical sets {name[who]}'s hull on fire, for {damage} a phase."
            case events.Kindled(who, damage):
                return (
                    "The fire does not catch." if damage is None else f"{name[who]} catches fire, for {damage} a phase."
                )
            case events.Burned(who, is_fought, damage, sr_left, is_locked):
                if damage is None:
                    return f"{name[who]}'s crew puts out a fire."
                effort = (
                    "fails to put out"
                    if is_fought
                    else "is in melee, and cannot fight"
                    if is_locked
                    else "does not fight"
                )
                return f"{name[who]}'s crew {effort} a fire: {_harm(damage, sr_left)}."
            case events.MeleeRolled():
                return self._melee_rolled(event)
            case events.MeleeLosses(who, lost, has_lost_commander):
                risk = min(lost, self._battle.tables.boarding.commander_falls_most)
                fate = f" Her commander's risk is {risk}%: {'fallen' if has_lost_commander else 'unharmed'}."
                return f"{name[who]} loses {lost} crew.{fate if lost else ''}"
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

    def _initiative(self, rolled: events.Initiative) -> str:
        modifiers = {
            "commander": rolled.for_commander,
            "abilities": -self._battle.vessels[rolled.who].model.effects.initiative,
            "crew lost": rolled.for_losses,
            "emergency maneuver": rolled.for_emergency,
        }
        return f"{self._names[rolled.who]} has initiative {summed(rolled.total - sum(modifiers.values()), modifiers)}."

    def _melee_began(self, began: events.MeleeBegan) -> str:
        ships = [self._battle.vessels[who].ship for who in (began.boarders, began.defenders)]
        lives = [ship.crew_life for ship in ships if ship]
        own, theirs = (
            f"{crew} crew{f' of {life} life points each' * (lives[0] != lives[1])}"
            for crew, life in zip(began.crews, lives, strict=True)
        )
        opening = f"{self._names[began.boarders]} has {own} against {self._names[began.defenders]}'s {theirs}"
        added, subtracted = map(signed, began.modifiers)
        return f"{opening}: odds of {began.odds}. Her boarding modifier is {added}, less the defenders' {subtracted}."

    def _melee_rolled(self, rolled: events.MeleeRolled) -> str:
        table, shares = self._battle.tables.melee, self._battle.tables.boarding.casualties_percent
        result = result_of(table, table.odds.index(rolled.odds), rolled.total)
        total = summed(rolled.total - rolled.modifier, {"modifier": rolled.modifier})
        own, theirs = (shares[level] if level else 0 for level in (result.boarders, result.defenders))
        losses = f" The boarders lose {own}%, and the defenders {theirs}%." * (
            rolled.outcome in ("retreat", "surrender")
        )
        fight = f"{self._names[rolled.boarders]} boards {self._names[rolled.defenders]} at {rolled.odds}"
        return f"{fight}: {total}, {_MELEE[rolled.outcome]}.{losses}"

    def _state(self, who: int, state: events.VesselState) -> str:
        crew = f", {state.crew} crew" if self._battle.vessels[who].ship else ""
        condition = ", still aboard" if state.is_aboard else ", on fire" if state.fires else ""
        return f"{self._names[who]} with SR {state.sr}{crew}{condition}"


def wind_words(wind: Wind) -> str:
    return f"{'a gale' if wind.strength == 'gale' else wind.strength}, from {wind.source or 12} o'clock"


def hour(heading: int) -> int:
    """As the compass numbers it."""
    return 2 * heading or 12


def steps_in_words(helm: Helm, steps: Sequence[Step]) -> str:
    """A turn that changes the point of sail gives the new one, and the MV that is then left."""
    words, course = [], helm.start()
    for step, run in groupby(steps):
        count, (*manner, side) = len(list(run)), step.split()
        if step == "ahead":
            words.append(f"flies {counted(count, 'hex', 'hexes')}")
            for _ in range(count):
                course = helm.ahead(course) or course
        elif manner == ["emergency"]:
            words.append(f"turns {counted(count, 'hexside')} to {side} by an emergency maneuver")
        else:
            before, course = course, helm.turn(course, PORT if side == "port" else STARBOARD) or course
            point = helm.points[course.heading]
            change = f" ({POINTS_OF_SAIL[point]}, {course.left} MV left)" * (point != helm.points[before.heading])
            words.append(f"turns {'tightly ' * bool(manner)}to {side}{change}")
    return ", ".join(words)


def _harm(damage: int, sr_left: int) -> str:
    return f"{damage} damage, leaving SR {max(0, sr_left)}"


def _dice(rolls: Sequence[Roll]) -> str:
    runs = [(sides, [str(shown) for _, shown in run]) for sides, run in groupby(rolls, lambda roll: roll[0])]
    return f" [{'; '.join(f'd{sides}: ' + ' '.join(shown) for sides, shown in runs)}]" if runs else ""
