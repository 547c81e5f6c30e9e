"""One round of a duel in a teacher's words: each roll, and why it comes out as it does."""

from collections.abc import Sequence

from cardgen.core.problems import counted
from cardgen.core.record import Record
from cardgen.draw.canvas import Canvas
from cardgen.draw.dice import die
from cardgen.games.calidar.battle.combat.harm import least_damage
from cardgen.games.calidar.battle.field import events
from cardgen.games.calidar.battle.field.events import Log, Roll, VesselState
from cardgen.games.calidar.battle.field.hexes import distance, label, off_the_bow
from cardgen.games.calidar.battle.words.attack_words import summed
from cardgen.games.calidar.battle.words.narration import POINTS_OF_SAIL, Narrator, hour, steps_in_words, wind_words
from cardgen.games.calidar.reports.battle_signs import SIDE_COLORS
from cardgen.games.calidar.reports.replay_rounds import rounds_of
from cardgen.games.calidar.reports.replay_words import SIDE_NAMES
from cardgen.games.calidar.reports.teaching_round import TeachingRound
from cardgen.print.views.words import NBSP, joined
from cardgen.read.spelling import sentence

_TITLES = {"A": "Wind and initiative", "C": "First battle phase", "D": "Movement", "F": "Final battle phase"}
_NOBODYS = "#5c6773"  # the colour of a die that neither side owns


class Told(Record):
    """Some dice, and what they mean."""

    text: str
    rolls: Sequence[Roll] = ()
    side: int | None = None

    @property
    def dice(self) -> list[Canvas]:
        return [die(*roll, _NOBODYS if self.side is None else SIDE_COLORS[self.side]) for roll in self.rolls]


class ShotRow(Record):
    side: int
    weapon: str
    owner: str
    steps: list[Told]  # the aid's four, or fewer if it ends early


class Run(Record):
    """Shots that follow one another, and then whatever else happens before the next."""

    shots: list[ShotRow]
    told: list[Told]


class Phase(Record):
    letter: str
    title: str
    rule: str
    runs: list[Run]


class LessonWords:
    def __init__(self, taught: TeachingRound, names: Sequence[str]) -> None:
        self._played, self._log, self._names = taught.played, taught.log, names
        self._so_far = list(rounds_of(taught.battle))[: taught.played.number]
        self._tables, self._vessels = taught.battle.tables, taught.battle.vessels
        self._narrator = Narrator(taught.battle, names, SIDE_NAMES)
        winds = (event.wind for event, _ in taught.battle.log if isinstance(event, events.SetUp | events.RoundBegan))
        self.first_wind = list(winds)[taught.played.number - 1]  # as the round begins

    @property
    def opening(self) -> str:
        own, theirs = (
            f"{name} at {label(state.place)}, heading {hour(state.heading)}"
            for name, state in zip(self._names, self._played.before, strict=True)
        )
        wind = wind_words(self.first_wind)
        return f"Round {self._played.number} finds {own}, and {theirs}. The wind is {wind}."

    def marks(self, who: int) -> str:
        """All that she has lost since the battle began, since a gale or a collision may have come before any attack."""
        before, after = self._so_far[0].before[who], self._played.after[who]
        lost = [
            *[f"{before.sr - max(0, after.sr)}{NBSP}SR"] * (before.sr > after.sr),
            *[f"{before.crew - after.crew}{NBSP}crew"] * (before.crew > after.crew),
            *(part for played in self._so_far for event in played.events if (part := self._lost(who, event))),
        ]
        state = f"has lost {joined(' and ', ', '.join(lost[:-1]), lost[-1])}" if lost else "is unharmed"
        return f"{state}{', and is on fire' * bool(after.fires)}."

    def _lost(self, who: int, event: events.Event) -> str:
        match event:
            case events.HitEffect(part="mast" | "weapon", withstands=False) if event.who == who:
                return self._narrator.attacks.part(event)
            case events.GaleWeathered(row=int() as row) if event.who == who:
                return self._narrator.attacks.mast(who, row)
            case events.MeleeLosses(has_lost_commander=True) if event.who == who:
                return "her commander"
        return ""

    def phases(self) -> list[Phase]:
        logs: dict[str, Log] = {"A": []}
        for event, rolls in self._log:
            if isinstance(event, events.PhaseBegan):
                logs[event.letter] = []
            else:
                logs[next(reversed(logs))].append((event, rolls))
        return [Phase(at, _TITLES[at], self._rule(at, log), self._runs(at, log)) for at, log in logs.items()]

    def _rule(self, letter: str, log: Log) -> str:
        """What the phase is for, and who goes first in it."""
        if letter == "A":
            is_tied = len({event.total for event, _ in log if isinstance(event, events.Initiative)}) == 1
            tie = ", and the higher MV wins a tie" * is_tied
            return f"Roll for the wind, and then for each ship. The lower initiative attacks first{tie}."
        if letter == "D":
            moves, handling = [event for event, _ in log if isinstance(event, events.Moved)], self._tables.handling
            speeds, is_tight = [move.mv for move in moves], any("tight" in own for move in moves for own in move.steps)
            costs = f"a turn {handling.turn_cost}" + f", or {handling.tight_turn_cost} if it is early" * is_tight
            first = "Their MV is equal, so the lower initiative" if speeds[1:] == speeds[:1] else "The higher MV"
            return f"{first} moves first. Each hex costs 1 MV, and {costs}."
        own, theirs = self._places(letter)
        apart = f"The ships are {counted(distance(own.place - theirs.place), 'hex', 'hexes')} apart."
        if any(isinstance(event, events.Shot | events.AreaAttack) for event, _ in log):
            who = "Each may attack now, or hold" if letter == "C" else "Whoever held may attack now"
            return f"{apart} {who}, with each weapon that has the range and the arc."
        return f"{apart} {'Both hold their attacks until they have moved' if letter == 'C' else 'Nobody attacks'}."

    def _places(self, letter: str) -> Sequence[VesselState]:
        """Where the ships lie in a battle phase."""
        return self._played.before if letter == "C" else self._played.after

    def _runs(self, letter: str, log: Log) -> list[Run]:
        runs = [Run([], [])]
        for (event, rolls), following in zip(log, [*log[1:], None], strict=False):
            if isinstance(event, events.Shot):
                runs += [Run([], [])] * bool(runs[-1].told)
                runs[-1].shots.append(self._shot(letter, event, rolls, following))
            elif not isinstance(event, events.HitEffect):  # which is told with its shot
                runs[-1].told.append(Told(self._sentence(event), rolls, getattr(event, "who", None)))
        return runs

    def _sentence(self, event: events.Event) -> str:
        if isinstance(event, events.RoundBegan):
            wind = wind_words(event.wind).replace(" o'", f"{NBSP}o'")
            return f"The wind {'is now' if event.has_shifted else 'stays'} {wind}."
        return self._move(event) if isinstance(event, events.Moved) else self._narrator.sentence(event)

    def _move(self, move: events.Moved) -> str:
        heading, source = hour(self._played.before[move.who].heading), self._played.wind.source or 12
        gap = min((heading - source) % 12, (source - heading) % 12)
        point = f"a gap of {gap} from the wind’s {source}: {POINTS_OF_SAIL[move.helm.points[0]]}"
        turns = move.helm.hexes_before_a_turn
        card = joined(", and ", f"MV {move.mv}", turns is not None and f"a turn after {counted(turns, 'hex', 'hexes')}")
        steps = f"{steps_in_words(move.helm, move.steps)}, and ends" if move.steps else "stays"
        end = f"{label(move.path[-1])}, heading {hour(move.heading)}"
        return f"{self._names[move.who]} heads {heading}, {point}. Her card gives {card}. She {steps} at {end}."

    def _shot(
        self,
        letter: str,
        shot: events.Shot,
        rolls: Sequence[Roll],
        following: tuple[events.Event, Sequence[Roll]] | None,
    ) -> ShotRow:
        armament = self._vessels[shot.who].armament
        station = armament.ram if shot.station is None else armament.stations[shot.station]
        assert station
        steps = [Told(self._to_hit(shot), rolls[:1], shot.who)]
        if shot.has_bounced:
            steps.append(Told("It bounces off the gas bag.", rolls[1:], shot.who))
        elif shot.damage is not None:
            working = self._narrator.attacks.working(shot.target, shot.working, shot.sr_left)
            damage = Told(f"{self._narrator.attacks.dice(station.damage)}: {working}.", rolls[1:], shot.who)
            effect, dice = following or (None, ())
            if isinstance(effect, events.HitEffect):
                # The dice give the section, then the part, and then which of her masts or weapons it is.
                count = {"spot": 0, "section": 1, "nothing": 1 if self._is_end_on(letter, shot) else 2}[effect.picked]
                spot, harm = self._spot(effect, dice[:count]), self._harm(effect, is_random=bool(dice[count:]))
                steps += [Told(spot, dice[:count], shot.who), damage, Told(harm, dice[count:], shot.who)]
            else:
                steps += [Told("Only the hull counts."), damage]
        place = station.mount and (station.mount.at if station.mount.side == "center" else station.mount.side)
        return ShotRow(shot.who, sentence(station.name), joined(", ", self._names[shot.who], place), steps)

    def _is_end_on(self, letter: str, shot: events.Shot) -> bool:
        attacker, target = (self._places(letter)[who] for who in (shot.who, shot.target))
        return off_the_bow(attacker.place - target.place, target.heading) in (0, 180)

    def _to_hit(self, shot: events.Shot) -> str:
        roll = f"{summed(shot.roll, self._narrator.attacks.modifiers(shot))}, against{NBSP}{shot.needed}"
        margin = shot.roll + shot.modifier - shot.needed
        if shot.damage is None and not shot.has_bounced:
            return f"{roll}: a miss." if margin < 0 else "So low a roll always misses."
        return f"{roll}: a {'critical' if shot.is_critical else 'hit'}{f' by{NBSP}{margin}' * (margin >= 0)}."

    def _spot(self, effect: events.HitEffect, rolls: Sequence[Roll]) -> str:
        hitting, part = self._tables.hitting, self._part(effect)
        if lacking := self._narrator.attacks.lacking(effect, rolls):
            part = f"the hull, with no {lacking} in reach"
        if effect.picked == "spot":
            return f"By {hitting.picks_spot} or more, she picks the very part: {part}."
        if effect.picked == "section":
            return f"By {hitting.picks_section} or more, she picks {effect.section}. The die gives {part}."
        if len(rolls) > 1:
            return f"The dice give {effect.section}, and {part}."
        return f"Only {effect.section} is in view. The die gives {part}."

    def _part(self, effect: events.HitEffect) -> str:
        if effect.part == "weapon":
            return f"a {self._vessels[effect.who].armament.stations[effect.amount].name}"
        return "a mast" if effect.part == "mast" else f"the {effect.part}"

    def _harm(self, effect: events.HitEffect, *, is_random: bool) -> str:
        least, which = least_damage(self._tables.hit_effects, effect.part), "The die says which. " * is_random
        if effect.part == "hull" or (effect.withstands and not least):
            return "Nothing more."
        if effect.part == "crew":
            is_least = effect.amount <= self._tables.hit_effects.least_casualties
            return f"{effect.amount} crew fall{', for the damage’s bonus' * (not is_least)}."
        if effect.withstands:
            return f"{which}It would take {least} damage to destroy it."
        return which + (f"{least} damage or more destroys it." if least > 1 else "It is destroyed.")
