"""A round in a few lines: how each vessel stands, and what mattered. `--log` tells the rest."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from cardgen.core.problems import counted
from cardgen.core.record import Record
from cardgen.games.calidar.battle.field import events
from cardgen.games.calidar.battle.field.events import Event
from cardgen.games.calidar.battle.field.hexes import label
from cardgen.games.calidar.battle.field.state import BattleState
from cardgen.games.calidar.battle.words.narration import Narrator, wind_words
from cardgen.games.calidar.reports.replay_rounds import Round, is_hit
from cardgen.print.views.words import NBSP, joined, signed

SIDE_NAMES = ("Side A", "Side B")
FEW = 4  # with up to this many vessels, each has a line of its own
_LONGEST_NAME = 24  # if a name has more letters than this, vessels go by their tags


class RoundSummary(Record):
    number: int
    wind: str
    standing: list[list[tuple[str, str]]]  # lines of vessels, each with her state
    events: list[str]
    losses: list[str]


class RoundSummarizer:
    def __init__(self, battle: BattleState, names: Sequence[str], tags: Sequence[str]) -> None:
        self._vessels = battle.vessels
        self._is_small = len(names) <= FEW
        is_named = self._is_small and max(map(len, names)) <= _LONGEST_NAME
        self._names = names if is_named else tags
        self._headings = [f"{tag} {name}" for tag, name in zip(tags, names, strict=True)] if is_named else tags
        self._narrator = Narrator(battle, self._names, SIDE_NAMES)

    def account(self, played: Round) -> RoundSummary:
        lines: dict[int, list[tuple[str, str]]] = defaultdict(list)
        for who in played.present:
            lines[who if self._is_small else self._vessels[who].side].append(
                (self._headings[who], self._state(played, who))
            )
        notable = [*self._gunnery(played), *dict.fromkeys(filter(None, map(self._notable, played.events)))]
        losses = [
            self._narrator.sentence(event) for event in played.events if isinstance(event, events.Out | events.Held)
        ]
        quiet = [] if notable or losses else ["No attacks."]
        return RoundSummary(
            played.number, f"Wind: {wind_words(played.wind)}", list(lines.values()), notable or quiet, losses
        )

    def _state(self, played: Round, who: int) -> str:
        before, after = played.before[who], played.after[who]
        sr = max(0, after.sr)
        crew = self._vessels[who].ship and f"{after.crew} crew{_change(after.crew - before.crew)}"
        gone = "out" if self._vessels[who].is_lost else "escaped"
        condition = gone if after.is_out else "on fire" if after.fires else ""
        state = joined(", ", f"SR {sr}{_change(sr - before.sr)}", crew, condition)
        return f"at {label(after.place)}: {state}." if self._is_small else f"{state}.".replace(" ", NBSP)

    def _gunnery(self, played: Round) -> Iterator[str]:
        """The round's shots, summed for each vessel and her target, or in a larger battle for each side."""
        volleys: dict[tuple[str, str], list[events.Shot]] = defaultdict(list)
        for shot in played.events:
            if isinstance(shot, events.Shot) and shot.station is not None:
                if self._is_small:
                    volleys[self._names[shot.who], f" on {self._names[shot.target]}"].append(shot)
                else:
                    volleys[SIDE_NAMES[self._vessels[shot.who].side], ""].append(shot)
        for (attacker, target), shots in volleys.items():
            hits = [shot.damage or 0 for shot in shots if is_hit(shot)]
            result = f"{counted(len(hits), 'hit')}, for {sum(hits)} damage" if hits else "no hits"
            yield f"{attacker} makes {counted(len(shots), 'attack')}{target}: {result}."

    def _notable(self, event: Event) -> str:
        name = self._names
        match event:
            case events.Shot(who, target, None):
                result = f"for {event.damage} damage" if is_hit(event) else "to no effect"
                return f"{name[who]} rams {name[target]}, {result}."
            case events.AreaAttack(who, target):
                return f"{name[who]}’s area attack strikes {name[target]}, for {event.damage} damage."
            case events.MeleeRolled(boarders, defenders):
                return (
                    f"{name[boarders]} boards {name[defenders]}{', and is thrown back' * (event.outcome == 'retreat')}."
                )
            case events.Kindled(who, int()):
                return f"{name[who]} catches fire."
            case events.Grappled(holds=True) | events.Collided(damage=int()) | events.Burned(damage=None):
                return self._narrator.sentence(event)
            case events.Launched() | events.Lightning(damage=int()):
                return self._narrator.sentence(event)
            case events.GaleWeathered(row=int()) | events.Silenced() | events.Broke() if self._is_small:
                return self._narrator.sentence(event)
            case events.HitEffect(who, part="mast" | "weapon" as part, withstands=False) if self._is_small:
                return f"{name[who]} takes a hit to her {part}s."
        return ""


def _change(amount: int) -> str:
    return f" ({signed(amount)})" if amount else ""
