"""One round of a duel in a teacher's words: each roll, and why it comes out as it does."""

from collections.abc import Sequence

from cardgen.core.record import Record
from cardgen.games.calidar.battle.field import events
from cardgen.games.calidar.battle.field.events import Log, VesselState
from cardgen.games.calidar.battle.field.hexes import distance, label, off_the_bow
from cardgen.games.calidar.battle.words.melee_words import crew_count
from cardgen.games.calidar.battle.words.narration import PHASES, Narrator
from cardgen.games.calidar.battle.words.sailing_words import hour, point_of_sail, steps_in_words, wind_words
from cardgen.games.calidar.reports.lesson_shots import ShotRow, ShotWords, Told
from cardgen.games.calidar.reports.replay_rounds import rounds_of
from cardgen.games.calidar.reports.replay_words import side_names
from cardgen.games.calidar.reports.teaching_round import TeachingRound
from cardgen.language.formats import and_list
from cardgen.language.messages import gettext, ngettext
from cardgen.print.views.words import NBSP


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
        self._handling = taught.battle.tables.handling
        self._narrator, self._shots = Narrator(taught.battle, names, side_names()), ShotWords(taught.battle, names)
        winds = (event.wind for event, _ in taught.battle.log if isinstance(event, events.SetUp | events.RoundBegan))
        self.first_wind = list(winds)[taught.played.number - 1]  # as the round begins

    @property
    def opening(self) -> str:
        own, theirs = self._played.before
        # Translators: Both names are ships'. A hex is a number such as 0304, and a heading is an hour of the clock.
        # The wind is a phrase such as "light, from 3 o'clock".
        return gettext(
            "Round %(round)s finds %(name)s at %(hex)s, heading %(heading)s, "
            "and %(other_name)s at %(other_hex)s, heading %(other_heading)s. The wind is %(wind)s.",
            round=self._played.number,
            name=self._names[0],
            hex=label(own.place),
            heading=hour(own.heading),
            other_name=self._names[1],
            other_hex=label(theirs.place),
            other_heading=hour(theirs.heading),
            wind=wind_words(self.first_wind),
        )

    def marks(self, who: int) -> str:
        """All that she has lost since the battle began, since a gale or a collision may have come before any attack."""
        before, after, name = self._so_far[0].before[who], self._played.after[who], self._names[who]
        sr, crew = before.sr - max(0, after.sr), before.crew - after.crew
        lost = [gettext("%(sr)s\N{NBSP}SR", sr=sr)] * (sr > 0) + [crew_count(crew).replace(" ", NBSP)] * (crew > 0)
        lost += [part for played in self._so_far for event in played.events if (part := self._lost(who, event))]
        if lost and after.fires:
            return gettext("%(name)s has lost %(losses)s, and is on fire.", name=name, losses=and_list(lost))
        if lost:
            # Translators: The name is a ship's. The losses are such as "12 SR, 4 crew and a mast of the port row".
            return gettext("%(name)s has lost %(losses)s.", name=name, losses=and_list(lost))
        if after.fires:
            return gettext("%(name)s is unharmed, and is on fire.", name=name)
        # Translators: The name is a ship's, of no known gender.
        return gettext("%(name)s is unharmed.", name=name)

    def _lost(self, who: int, event: events.Event) -> str:
        match event:
            case events.HitEffect(part="mast" | "weapon", withstands=False) if event.who == who:
                return self._narrator.attacks.part(event)
            case events.GaleWeathered(row=int() as row) if event.who == who:
                return self._narrator.attacks.mast(who, row)
            case events.MeleeLosses(has_lost_commander=True) if event.who == who:
                # Translators: An object of "has lost". "The commander" will do.
                return gettext("her commander")
        return ""

    def phases(self) -> list[Phase]:
        logs: dict[str, Log] = {"A": []}
        for event, rolls in self._log:
            if isinstance(event, events.PhaseBegan):
                logs[event.letter] = []
            else:
                logs[next(reversed(logs))].append((event, rolls))
        return [Phase(at, gettext(PHASES[at]), self._rule(at, log), self._runs(at, log)) for at, log in logs.items()]

    def _rule(self, letter: str, log: Log) -> str:
        """What the phase is for, and who goes first in it."""
        happened = [event for event, _ in log]
        if letter == "A":
            return gettext("Roll for the wind, and then for each ship.") + f" {_first_to_attack(happened)}"
        if letter == "D":
            moves = [event for event in happened if isinstance(event, events.Moved)]
            return f"{_first_to_move(moves)} {self._costs(moves)}"
        own, theirs = self._places(letter)
        hexes = distance(own.place - theirs.place)
        apart = ngettext("The ships are %(num)s hex apart.", "The ships are %(num)s hexes apart.", hexes)
        return f"{apart} {_who_attacks(letter, happened)}"

    def _costs(self, moves: Sequence[events.Moved]) -> str:
        turn, tight = self._handling.turn_cost, self._handling.tight_turn_cost
        if any("tight" in step for move in moves for step in move.steps):
            # Translators: A turn is a change of heading. It is early if she has not yet flown the hexes that it needs.
            return gettext(
                "Each hex costs 1 MV, and a turn %(cost)s, or %(more)s if it is early.", cost=turn, more=tight
            )
        # Translators: A turn is a change of heading.
        return gettext("Each hex costs 1 MV, and a turn %(cost)s.", cost=turn)

    def _places(self, letter: str) -> Sequence[VesselState]:
        """Where the ships lie in a battle phase."""
        return self._played.before if letter == "C" else self._played.after

    def _runs(self, letter: str, log: Log) -> list[Run]:
        runs = [Run([], [])]
        for (event, rolls), following in zip(log, [*log[1:], None], strict=False):
            if isinstance(event, events.Shot):
                runs += [Run([], [])] * bool(runs[-1].told)
                runs[-1].shots.append(
                    self._shots.row(event, rolls, following, is_end_on=self._is_end_on(letter, event))
                )
            elif not isinstance(event, events.HitEffect):  # which is told with its shot
                runs[-1].told.append(Told(self._sentence(event), rolls, getattr(event, "who", None)))
        return runs

    def _is_end_on(self, letter: str, shot: events.Shot) -> bool:
        attacker, target = (self._places(letter)[who] for who in (shot.who, shot.target))
        return off_the_bow(attacker.place - target.place, target.heading) in (0, 180)

    def _sentence(self, event: events.Event) -> str:
        match event:
            case events.RoundBegan(wind=wind, has_shifted=True):
                # Translators: The wind is a phrase such as "light, from 3 o'clock".
                return gettext("The wind is now %(wind)s.", wind=wind_words(wind))
            case events.RoundBegan(wind=wind):
                # Translators: The wind is a phrase such as "light, from 3 o'clock".
                return gettext("The wind stays %(wind)s.", wind=wind_words(wind))
            case events.Moved():
                return f"{self._bearing(event)} {_allowance(event)} {_course(event)}"
        return self._narrator.sentence(event)

    def _bearing(self, move: events.Moved) -> str:
        heading, source = hour(self._played.before[move.who].heading), self._played.wind.source or 12
        # Translators: The name is a ship's. Her heading, the wind's source and the gap between them are hours of the
        # clock. The point is one of sail, such as "beam reach".
        return gettext(
            "%(name)s heads %(heading)s, a gap of %(gap)s from the wind’s %(source)s: %(point)s.",
            name=self._names[move.who],
            heading=heading,
            gap=min((heading - source) % 12, (source - heading) % 12),
            source=source,
            point=point_of_sail(move.helm.points[0]),
        )


def _first_to_attack(happened: Sequence[events.Event]) -> str:
    if len({event.total for event in happened if isinstance(event, events.Initiative)}) == 1:
        return gettext("The lower initiative attacks first, and the higher MV wins a tie.")
    return gettext("The lower initiative attacks first.")


def _first_to_move(moves: Sequence[events.Moved]) -> str:
    speeds = [move.mv for move in moves]
    if speeds[1:] == speeds[:1]:
        return gettext("Their MV is equal, so the lower initiative moves first.")
    return gettext("The higher MV moves first.")


def _who_attacks(letter: str, happened: Sequence[events.Event]) -> str:
    has_attacks = any(isinstance(event, events.Shot | events.AreaAttack) for event in happened)
    if has_attacks and letter == "C":
        # Translators: "Each" is each ship. To hold is to keep her attacks until she has moved.
        return gettext("Each may attack now, or hold, with each weapon that has the range and the arc.")
    if has_attacks:
        # Translators: To hold is to keep a ship's attacks until she has moved.
        return gettext("Whoever held may attack now, with each weapon that has the range and the arc.")
    if letter == "C":
        return gettext("Both hold their attacks until they have moved.")
    return gettext("Nobody attacks.")


def _allowance(move: events.Moved) -> str:
    if (hexes := move.helm.hexes_before_a_turn) is None:
        # Translators: "Her" is a ship's. "The card" will do.
        return gettext("Her card gives MV %(mv)s.", mv=move.mv)
    # Translators: "Her" is a ship's. "The card" will do. A turn is a change of heading.
    return ngettext(
        "Her card gives MV %(mv)s, and a turn after %(num)s hex.",
        "Her card gives MV %(mv)s, and a turn after %(num)s hexes.",
        hexes,
        mv=move.mv,
    )


def _course(move: events.Moved) -> str:
    end = {"hex": label(move.path[-1]), "heading": hour(move.heading)}
    if not move.steps:
        # Translators: "She" is the ship. The hex is a number such as 0304, and the heading an hour of the clock.
        return gettext("She stays at %(hex)s, heading %(heading)s.", **end)
    steps = steps_in_words(move.helm, move.steps)
    # Translators: "She" is the ship. The steps are verbs, as in "flies 2 hexes, turns to port". The hex is a number.
    return gettext("She %(steps)s, and ends at %(hex)s, heading %(heading)s.", steps=steps, **end)
