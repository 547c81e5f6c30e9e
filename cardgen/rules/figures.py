"""Parts of a weapon as plain numbers, alike in every game. These keys are public: see docs/guide/commands.md."""

from collections.abc import Iterable

from cardgen.rules.dice import Dice, Roll
from cardgen.rules.kind import Figures
from cardgen.rules.looks import Mount
from cardgen.rules.spans import Reach


def damage(dice: Dice, text: str) -> Figures:
    terms = [{"count": count, "sides": sides} for count, sides in dice.terms]
    times = {"times": dice.times} if dice.times > 1 else {}
    return {"text": text, "dice": terms, "bonus": dice.bonus, **times, "average": dice.mean}


def roll(written: Roll | None) -> Figures | None:
    if written and not written.dice:
        return {"text": written.text, "dice": None, "bonus": None, "average": None}
    return damage(written.dice, written.text) if written and written.dice else None


def reach(span: Reach | None) -> Figures | None:
    return {"min": span.near, "max": span.far} if span else None


def mounts(placed: Iterable[Mount]) -> list[Figures]:
    return [
        {
            "at": mount.at,
            "side": mount.side,
            "count": mount.count,
            "arcs": [{"bearing": arc.bearing, "span": arc.span} for arc in mount.arcs],
        }
        for mount in placed
    ]
