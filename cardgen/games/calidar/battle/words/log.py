"""One battle with every roll, for the command line. So it is always in English."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from cardgen.core.problems import counted
from cardgen.games.calidar.battle.combat.harm import least_damage
from cardgen.games.calidar.battle.field import events
from cardgen.games.calidar.battle.field.events import Event, Roll
from cardgen.games.calidar.battle.field.hexes import label
from cardgen.games.calidar.battle.field.wind import Wind
from cardgen.games.calidar.battle.words.attack_words import reach, summed
from cardgen.games.calidar.battle.words.narration import PHASES, Narrator, hold_words
from cardgen.games.calidar.battle.words.sailing_words import hour, point_of_sail, steps_in_words, wind_words
from cardgen.rules.objective_words import task_of


class LogWriter(Narrator):
    def lines(self) -> Iterator[str]:
        phase = None
        for event, rolls in self._battle.log:
            if isinstance(event, events.PhaseBegan):
                phase = event  # told only if something happens in it
                continue
            if phase and not isinstance(event, events.RoundEnded | events.Held):
                yield f"  {PHASES[phase.letter]} ({phase.letter})"
            phase = None
            is_heading = isinstance(event, events.SetUp | events.RoundBegan | events.Ended)
            if isinstance(event, events.RoundBegan | events.Ended):
                yield ""
            indent = "" if is_heading else "  " if isinstance(event, events.RoundEnded | events.Held) else "    "
            yield f"{indent}{self._line(event, rolls)}{_dice(rolls)}"

    def _line(self, event: Event, rolls: Sequence[Roll]) -> str:
        match event:
            case events.SetUp(wind, vessels):
                places = (
                    f"{self._names[who]} at {label(own.place)}, heading {hour(own.heading)}"
                    for who, own in enumerate(vessels)
                    if not own.is_aboard
                )
                return f"Set-up: {'; '.join(places)}. The wind is {_wind(wind)}."
            case events.RoundBegan(number, wind, has_shifted):
                return f"Round {number}. The wind {'shifts' if has_shifted else 'holds'}: {_wind(wind)}."
            case events.RoundEnded(vessels):
                left = [self._state(who, own) for who, own in enumerate(vessels) if not own.is_out]
                return f"Left: {'; '.join(left) or 'nobody'}."
            case events.Moved(who, mv, steps, path, heading, helm):
                turning = "no turns" if helm.hexes_before_a_turn is None else f"turn after {helm.hexes_before_a_turn}"
                start = f"{self._names[who]} ({point_of_sail(helm.points[0])}, MV {mv}, {turning})"
                end = f"{label(path[-1])}, heading {hour(heading)}"
                return f"{start} {f'{steps_in_words(helm, steps)}, and ends' if steps else 'stays'} at {end}."
            case events.Shot():
                return self._shot(event)
            case events.HitEffect():
                lacking = self.attacks.lacking(event, rolls)
                return self._effect(event) + (f" She has no {lacking} in reach." if lacking else "")
            case events.Held(index, rounds):
                goal = self._battle.goals[index]
                return f"{hold_words(self._sides[goal.side], rounds)} It must {task_of(goal.objective)}."
            case events.Ended():
                return self._end(event)
        return self.sentence(event)

    def _shot(self, shot: events.Shot) -> str:
        attacker, target = self._names[shot.who], self._names[shot.target]
        if shot.station is None:
            attack = f"{attacker} rams {target}"
        elif shot.is_stray:
            attack = f"The shot flies on at {target}"
        else:
            attack = (
                f"{attacker}'s {self.attacks.weapon(shot.who, shot.station)} attacks {target} {reach(shot.distance)}"
            )
        roll = f"{attack}: {summed(shot.roll, self.attacks.modifiers(shot))} against {shot.needed}"
        margin = shot.roll + shot.modifier - shot.needed
        if shot.has_bounced:
            return f"{roll}, a hit that bounces off the gas bag."
        if shot.damage is None:
            return f"{roll}, a miss{', since so low a roll always fails' * (margin >= 0)}."
        hit = f"a {'critical ' * shot.is_critical}hit{f' by {margin}' * (margin >= 0)}"
        return f"{roll}, {hit}. {self.attacks.blow(shot)}"

    def _effect(self, effect: events.HitEffect) -> str:
        needs = least_damage(self._battle.tables.hit_effects, effect.part)
        opening = {
            "spot": "The attacker picks the spot:",
            "section": f"The attacker picks the section, {effect.section}, and it strikes",
            "nothing": f"It lands {effect.section}, on",
        }[effect.picked]
        if effect.withstands:
            result = f", which it takes {needs} damage to destroy" if needs else ", to no effect"
        else:
            result = {"hull": "", "crew": f", and fells {effect.amount}"}.get(effect.part, ", which is destroyed")
        return f"{opening} {self.attacks.part(effect)}{result}."

    def _state(self, who: int, state: events.VesselState) -> str:
        crew = f", {state.crew} crew" if self._battle.vessels[who].ship else ""
        condition = ", still aboard" if state.is_aboard else ", on fire" if state.fires else ""
        return f"{self._names[who]} with SR {state.sr}{crew}{condition}"

    def _end(self, end: events.Ended) -> str:
        goals = [self._battle.goals[index] for index in end.met]
        met = [f"{self._sides[goal.side]} has met its objective: to {task_of(goal.objective)}. " for goal in goals]
        result = "A draw" if end.winner is None else f"{self._sides[end.winner]} wins"
        tally = f", with {' points left against '.join(map(str, sorted(end.points)[::-1]))}" if end.points else ""
        return f"{''.join(met)}{result}, after {counted(end.rounds, 'round')}{tally}."


def _wind(wind: Wind) -> str:
    return wind_words(wind).replace("\N{NBSP}", " ")


def _dice(rolls: Sequence[Roll]) -> str:
    runs = [(sides, [str(shown) for _, shown in run]) for sides, run in groupby(rolls, lambda roll: roll[0])]
    return f" [{'; '.join(f'd{sides}: ' + ' '.join(shown) for sides, shown in runs)}]" if runs else ""
