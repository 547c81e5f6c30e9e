"""Finding, among simulated battles, the opening exchange that shows a beginner the most."""

from cardgen.core.record import Record
from cardgen.games.calidar.battle.field import events
from cardgen.games.calidar.battle.field.events import Log
from cardgen.games.calidar.battle.field.state import BattleState
from cardgen.games.calidar.battle.odds.engagement import Engagement
from cardgen.games.calidar.reports.replay_rounds import Round, rounds_of

_SEEDS = range(1, 121)
_MOST_SHOTS = 6  # that fit the page
_EVERYDAY = events.PhaseBegan | events.Initiative | events.Moved | events.Shot | events.HitEffect


class TeachingRound(Record):
    battle: BattleState
    played: Round
    log: Log  # from its roll for the wind, with every die


def teaching_round(engagement: Engagement) -> TeachingRound:
    return max((_opening(engagement.first_battle(seed)) for seed in _SEEDS), key=_merit)


def _opening(battle: BattleState) -> TeachingRound:
    """The first round with an attack, so that neither ship has yet been shot at."""
    played = list(rounds_of(battle))
    attacks = events.Shot | events.AreaAttack
    first = next((own for own in played if any(isinstance(event, attacks) for event in own.events)), played[0])
    starts = [at for at, (event, _) in enumerate(battle.log) if isinstance(event, events.RoundBegan)]
    start = starts[first.number - 1]
    return TeachingRound(battle, first, battle.log[start : start + 1 + len(first.events)])


def _merit(candidate: TeachingRound) -> int:
    """One point for each kind of thing that it shows. Whatever is rare, or would overfill the page, counts against."""
    told = candidate.played.events
    shots = [event for event in told if isinstance(event, events.Shot)]
    effects = [event for event in told if isinstance(event, events.HitEffect)]
    steps = {step.split()[0] for event in told if isinstance(event, events.Moved) for step in event.steps}
    shown = [
        *{shot.who for shot in shots},
        *{shot.damage is None for shot in shots},
        *{effect.picked for effect in effects},
        *{effect.part for effect in effects if not effect.withstands},
        *{"turn" if step in ("port", "starboard") else step for step in steps - {"emergency"}},
        *(event for event, _ in candidate.log if isinstance(event, events.RoundBegan) and event.has_shifted),
    ]
    rare = sum(not isinstance(event, _EVERYDAY) for event in told) + ("emergency" in steps)
    is_unchanged = candidate.played.number == 1  # so a reader can play it again from the briefing
    return len(shown) + 2 * is_unchanged + 20 * bool(shots) - 3 * rare - 3 * max(0, len(shots) - _MOST_SHOTS)
