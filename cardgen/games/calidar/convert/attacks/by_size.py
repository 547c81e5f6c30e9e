"""Damage that grows with the creature: "1-2 HD: 1d4, 3-4 HD: 1d8", or "1d4 (small), 2d6 (large)"."""

import re

from parsy import seq

from cardgen.games.calidar.convert.attacks.blows import DAMAGE
from cardgen.games.calidar.convert.figures.grammar import BRACKET, read_whole, token

BY_SIZE = "a guess: the stat block gives damage for several sizes, and this is its own or the largest"
_SPAN = r"\d{1,2}(?: ?(?:-|to) ?\d{1,2}|\+)?"
_size = token(
    rf"{_SPAN} ?(?:HD|hit dic?e)\b|(?:HD|hit dice) {_SPAN}|"
    r"(?:tiny|small|medium|large|huge|giant|gargantuan|colossal|young|adult|old|ancient|lesser|greater)\b"
)
_damage = token(rf"(?:{DAMAGE.pattern})(?:(?! or | for | at | if )[^,;/()])*").map(str.strip)
_step = seq(_size << token("[:=-]?"), _damage) | seq(
    _damage, token(r"\(") >> _size << token(r"\)") | token("for|at|if") >> _size
).map(lambda step: step[::-1])
_joint = token(r"[,;/]? ?(?:or\b)?")
_unlabelled = token(DAMAGE.pattern).map(lambda damage: ("", damage)).sep_by(_joint, min=2) << token(
    r"\(?(?:by|depending on|according to|varies (?:by|with)) (?:size|age|HD|hit dice)\)?"
)
_steps = (_step.sep_by(_joint, min=2) | _unlabelled) << token(r"\.?")


def at_its_size(text: str, size: str, hit_dice: int) -> str:
    """The text with each such list replaced by the creature's own damage, or by the last if none is its own."""
    if not (steps := read_whole(_steps, text)):
        return re.sub(BRACKET, lambda inside: f"({at_its_size(inside[1], size, hit_dice)})", text)
    reached = (
        damage for step, damage in reversed(steps) if (least := re.search(r"\d+", step)) and int(least[0]) <= hit_dice
    )
    own = (damage for step, damage in steps if step.lower() in re.findall(r"\w+", size.lower()))
    return str(next(own, None) or next(reached, steps[-1][1]))
