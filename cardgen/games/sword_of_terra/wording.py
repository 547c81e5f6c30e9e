"""Damage effects in words."""

from collections.abc import Iterable

from cardgen.core.record import Record
from cardgen.games.sword_of_terra.model import Effect, Outcome
from cardgen.read.spelling import sentence


class Row(Record):
    rolls: str
    text: str
    lasts: str
    destroys: bool


def row(outcome: Outcome) -> Row:
    effect = outcome.effect
    harm = _worded((effect.destroys, "lose a system or weapon"), (effect.extra_damage, "{} extra damage"))
    words = ", ".join(filter(None, [*_hindrances(effect), *harm, effect.text]))
    rolls = f"{outcome.first}–{outcome.last}" if outcome.last > outcome.first else str(outcome.first)
    return Row(rolls, sentence(words or "no effect"), (words and effect.lasts) or "", bool(effect.destroys))


def destroys_on(outcomes: Iterable[Outcome]) -> list[str]:
    return [row(outcome).rolls for outcome in outcomes if outcome.effect.destroys]


def passing(outcomes: Iterable[Outcome]) -> list[str]:
    """What may hold for one round. The sheet has boxes of their own for lost systems and extra damage."""
    brief = (outcome.effect for outcome in outcomes if outcome.effect.lasts == "next round")
    return list(dict.fromkeys(sentence(words) for effect in brief for words in _hindrances(effect)))


def _hindrances(effect: Effect) -> list[str]:
    return _worded(
        (effect.no_move, "no move"),
        (effect.no_attacks, "no attacks"),
        (effect.accuracy, "{:+} accuracy"),
        (effect.turning_cost, "turning cost {:+}"),
        (effect.thrust, "thrust {:+}"),
        (effect.no_thrust, "thrust 0"),
    )


def _worded(*effects: tuple[int | None, str]) -> list[str]:
    return [words.format(value).replace("-", "−") for value, words in effects if value]
