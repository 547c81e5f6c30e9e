"""A round in a few lines: how each vessel stands, and what mattered. `--log` tells the rest."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from cardgen.core.record import Record
from cardgen.games.calidar.battle.field import events
from cardgen.games.calidar.battle.field.events import Event
from cardgen.games.calidar.battle.field.hexes import label
from cardgen.games.calidar.battle.field.state import BattleState
from cardgen.games.calidar.battle.words.melee_words import crew_count
from cardgen.games.calidar.battle.words.narration import Narrator
from cardgen.games.calidar.battle.words.sailing_words import wind_words
from cardgen.games.calidar.reports.replay_rounds import Round, is_hit
from cardgen.language.messages import gettext, ngettext, pgettext
from cardgen.print.views.words import NBSP, signed

SIDE_LETTERS = "AB"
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
        self._narrator = Narrator(battle, self._names, side_names())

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
        quiet = [] if notable or losses else [gettext("No attacks.")]
        # Translators: The wind is a phrase such as "light, from 3 o'clock".
        wind = gettext("Wind: %(wind)s", wind=wind_words(played.wind))
        return RoundSummary(played.number, wind, list(lines.values()), notable or quiet, losses)

    def _state(self, played: Round, who: int) -> str:
        before, after, vessel = played.before[who], played.after[who], self._vessels[who]
        sr = max(0, after.sr)
        parts = [gettext("SR %(sr)s", sr=sr) + _change(sr - before.sr)]
        if vessel.ship:
            parts.append(crew_count(after.crew) + _change(after.crew - before.crew))
        if after.is_out and vessel.is_lost:
            # Translators: Out of the battle. Like "escaped" and "on fire", it ends a list about a vessel of any gender.
            parts.append(pgettext("state of a vessel", "out"))
        elif after.is_out:
            parts.append(pgettext("state of a vessel", "escaped"))
        elif after.fires:
            parts.append(pgettext("state of a vessel", "on fire"))
        if not self._is_small:
            return ", ".join(part.replace(" ", NBSP) for part in parts) + "."
        # Translators: It follows a vessel's name, as in "Petrel at 0304: SR 40, 20 crew."
        return gettext("at %(hex)s: %(state)s.", hex=label(after.place), state=", ".join(parts))

    def _gunnery(self, played: Round) -> Iterator[str]:
        """The round's shots, summed for each vessel and her target, or in a larger battle for each side."""
        volleys: dict[tuple[int, int | None], list[events.Shot]] = defaultdict(list)
        for shot in played.events:
            if isinstance(shot, events.Shot) and shot.station is not None:
                pair = (shot.who, shot.target) if self._is_small else (self._vessels[shot.who].side, None)
                volleys[pair].append(shot)
        for (attacker, target), shots in volleys.items():
            if target is None:
                # Translators: The side is "Side A" or "Side B". The result is "no hits" or "2 hits, for 9 damage".
                yield ngettext(
                    "%(side)s makes %(num)s attack: %(result)s.",
                    "%(side)s makes %(num)s attacks: %(result)s.",
                    len(shots),
                    side=side_names()[attacker],
                    result=_result(shots),
                )
            else:
                # Translators: In this file, name and other_name are vessels' names, such as "Petrel 2", or tags, such
                # as "A1". They have no article and no known gender. The result is "no hits" or "2 hits, for 9 damage".
                yield ngettext(
                    "%(name)s makes %(num)s attack on %(other_name)s: %(result)s.",
                    "%(name)s makes %(num)s attacks on %(other_name)s: %(result)s.",
                    len(shots),
                    result=_result(shots),
                    **self._narrator.both(attacker, target),
                )

    def _notable(self, event: Event) -> str:
        names, both = self._names, self._narrator.both
        match event:
            case events.Shot(who, target, None, damage=int() as damage) if is_hit(event):
                return ngettext(
                    "%(name)s rams %(other_name)s, for %(num)s damage.",
                    "%(name)s rams %(other_name)s, for %(num)s damage.",
                    damage,
                    **both(who, target),
                )
            case events.Shot(who, target, None):
                return gettext("%(name)s rams %(other_name)s, to no effect.", **both(who, target))
            case events.AreaAttack(who, target, damage=damage):
                return ngettext(
                    "%(name)s’s area attack strikes %(other_name)s, for %(num)s damage.",
                    "%(name)s’s area attack strikes %(other_name)s, for %(num)s damage.",
                    damage,
                    **both(who, target),
                )
            case events.MeleeRolled(boarders, defenders, outcome="retreat"):
                # Translators: It is the boarders who are thrown back.
                return gettext("%(name)s boards %(other_name)s, and is thrown back.", **both(boarders, defenders))
            case events.MeleeRolled(boarders, defenders):
                return gettext("%(name)s boards %(other_name)s.", **both(boarders, defenders))
            case events.Kindled(who, int()):
                return gettext("%(name)s catches fire.", name=names[who])
            case events.Grappled(holds=True) | events.Collided(damage=int()) | events.Burned(damage=None):
                return self._narrator.sentence(event)
            case events.Launched() | events.Lightning(damage=int()):
                return self._narrator.sentence(event)
            case events.GaleWeathered(row=int()) | events.Silenced() | events.Broke() if self._is_small:
                return self._narrator.sentence(event)
            case events.HitEffect(who, part="mast", withstands=False) if self._is_small:
                return gettext("%(name)s takes a hit to her masts.", name=names[who])
            case events.HitEffect(who, part="weapon", withstands=False) if self._is_small:
                return gettext("%(name)s takes a hit to her weapons.", name=names[who])
        return ""


def side_names() -> list[str]:
    # Translators: "Side A" or "Side B" of a battle. It is the subject of sentences such as "Side A wins".
    return [gettext("Side %(letter)s", letter=letter) for letter in SIDE_LETTERS]


def _result(shots: Sequence[events.Shot]) -> str:
    if not (hits := [shot.damage or 0 for shot in shots if is_hit(shot)]):
        return gettext("no hits")
    return ngettext(
        "%(num)s hit, for %(damage)s damage", "%(num)s hits, for %(damage)s damage", len(hits), damage=sum(hits)
    )


def _change(amount: int) -> str:
    return f" ({signed(amount)})" if amount else ""
