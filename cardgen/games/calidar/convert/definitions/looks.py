"""Size, flight, body and color: what a card needs and sources seldom say. Each choice comes with its reason."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from cardgen.core.record import Record
from cardgen.games.calidar.convert.common.model import StatBlock
from cardgen.games.calidar.convert.common.values import mentions
from cardgen.games.calidar.rules.bodies import BODY_WORDS
from cardgen.read.schema.rule import load_bundled
from cardgen.read.spelling import quote


class Choice(Record):
    value: str
    reason: str


@cache
def _hints() -> Any:
    return load_bundled(Path(__file__).with_name("looks.yaml"))


def _body_named(text: str) -> str | None:
    """The body that a text names. The last noun decides, so a dragon wasp is a wasp, and then the longer name."""
    text = re.sub(r"(?<!r)ies\b", "y", text.lower())
    found = [
        # A word such as Giant or Lich gives way to any other that names a body, as in "Bee, Giant".
        (body != "humanoid" or word[0] in words.fixed, word.end(), -word.start(), body)
        for body, words in BODY_WORDS.items()
        for word in re.finditer(rf"\b(?:{'|'.join(words.patterns)})(?:e?s)?\b", text)
    ]
    return max(found)[-1] if found else None


def _first(table: str, text: str) -> str | None:
    return next((value for value, patterns in _hints()[table].items() if mentions(patterns, text)), None)


def is_flock(block: StatBlock) -> bool:
    return mentions(["swarm"], f"{block.name} {block.creature_type}")


def choose_size(block: StatBlock, hit_dice: int | None, life_points: int, large_from: int) -> Choice:
    hints = _hints()
    word = re.split(r"\W", block.size.lower())[0]
    size = next((size for size, spellings in hints["sizes"].items() if word in spellings), None)
    is_named = mentions(hints["large_names"], block.name) and _body_named(block.name) not in ("insect", "bird", "bat")
    is_draconic = is_named or mentions(hints["large_names"], block.creature_type)
    each = hints["points_per_die"].get(block.system, hints["points_per_die"]["other"])
    dice = life_points // each if hit_dice is None else hit_dice
    if size in ("horse", "colossal") and is_draconic:
        return Choice("large", f"{block.size} in the source, and a dragon, wyvern or chimera (3.2)")
    if size == "horse" and dice >= large_from:
        reason = f"{dice} hit dice" if hit_dice else f"hit points for about {dice} hit dice, a guess"
        return Choice("large", f"{block.size} in the source, with {reason}")
    if size:
        return Choice(size, f"{block.size} in the source")
    why = f"the source's size is {quote(block.size)}" if block.size else "the stat block gives no size"
    if named := _first("size_by_name", block.name):
        return Choice(named, f"a guess from the name: {why}")
    size = next((size for size, most in hints["size_by_hit_dice"].items() if dice <= most), "colossal")
    if size in ("horse", "colossal") and is_draconic:
        size = "large"
    return Choice(size, f"a guess from its name and {'hit points' if hit_dice is None else 'hit dice'}: {why}")


def choose_body(block: StatBlock, flies: bool) -> Choice:
    hints = _hints()
    body, reason = _body_named(block.name), "a guess from the name"
    if not body:
        body, reason = _body_named(block.creature_type), "a guess from the creature type"
    if not body:
        body, reason = hints["default_body"]["flier" if flies else "walker"], "a guess, since nothing tells its shape"
    if not flies:
        body = hints["grounded"].get(body, body)
    elif body in ("humanoid", "beast") and _speaks_of_wings(block):
        body = "winged humanoid" if body == "humanoid" else "winged lion"
    return Choice(body, reason)


def _speaks_of_wings(block: StatBlock) -> bool:
    return mentions(["wing", "winged"], " ".join([block.name, *(f"{p.name} {p.text}" for p in block.paragraphs)]))


def choose_flight(block: StatBlock, body: str) -> Choice:
    """Wings win over hovering: an angel that can hover still flies like a winged creature of its size."""
    hints = _hints()
    wingless = body in hints["wingless_bodies"] or mentions(hints["magic_names"], block.name)
    hovers = bool(re.search(r"hover(?!\W{1,2}false)", f"{block.speed} {block.fly}", re.I))
    known_shape = _body_named(block.name)
    if not (known_shape and wingless) and _speaks_of_wings(block):
        return Choice("wings", "a guess: the stat block speaks of wings")
    if wingless:
        return Choice("magic", "a guess: such a creature has no wings")
    if hovers and not known_shape:
        return Choice("magic", "a guess: it hovers, and the stat block speaks of no wings")
    return Choice("wings", "a guess from its shape")


def choose_color(block: StatBlock) -> Choice | None:
    named = next((color for color in _hints()["colors"] if mentions([color], block.name)), None)
    color = named or _first("color_by_name", block.name)
    return Choice(color, "a guess from the name") if color else None
