"""The third edition's labels, and its stat block run together as one paragraph."""

import re
from collections.abc import Iterator

from cardgen.convert import limits
from cardgen.convert.markup import unwrap
from cardgen.convert.readers.lines import Line

LABELS = (
    r"Size/Type|Hit Dice|Initiative|Init|Senses|Aura|Armou?r Class|AC|hp|HP|Hit Points|Fort|Saves|Defensive Abilities|"
    r"DR|Immune|Resist|SR|Weakness(?:es)?|Speed|Spd|Melee|Ranged|Full Attack|Attack|Space/Reach|Space|Reach|"
    r"Full Atk|Atk(?! Options)|Attacks(?=:)|Damage Reduction|Damage(?=:)|Face/Reach|HD|SA|Immunit(?:y|ies)(?=:)|"
    r"Spell Resistance|Saving Throws|Climate/Terrain|Special Attacks/Actions|Base Attack(?: Bonus)?(?=:| \+)|"
    r"Special Attacks|Special Actions|Atk Options|Special Qualities|SQ|Spell-Like Abilities|"
    r"(?:\w+ )?Spells (?:Known|Prepared)|Str|Abilities|Base Attack/Grapple|Base Atk|Grp|CMB|CMD|Feats|Skills|"
    r"Racial Modifiers|Languages|(?:Combat |Other )?Gear|Environment|Organization|Treasure|Challenge Rating|CR|XP|"
    r"Alignment|Advancement|Level Adjustment|Source"
)
ABILITY = re.compile(r"([A-Z][\w'’ ,/-]{1,50}) \((?:Ex|Su|Sp)(?:(?:,| or| and) (?:Ex|Su|Sp))?\)[:.]?[ |]*(.*)")
# Adventures run a block together: "Name: CR 5; Large dragon; HD 10d12+30; hp 95; …".
_RUN_TOGETHER = re.compile(r"(?P<name>.{1,80}?)[:;] (?P<figures>CR [\d/½]+; .*)")
_SEMICOLON = re.compile(rf"; (?=(?:{LABELS}|AL|SV)\b|[A-Z]\w+(?:-size)? [a-z])(?![^()]*\))")
# How many lines a block may wrap over.
_WRAP = 30


def spread(lines: list[Line]) -> Iterator[Line]:
    """A block that is run together, with each figure on a line of its own."""
    end = 0
    for at, line in enumerate(lines):
        if at < end:
            continue
        if _RUN_TOGETHER.match(line.text):
            texts = _run_of(lines[at : at + _WRAP])
            whole = unwrap(texts).replace("\n", " ")
            found = _RUN_TOGETHER.match(whole) if len(whole) <= limits.TEXT_CHARS else None
            if found and re.search(r"; (?:Spd|Speed) .*; AC \d", found[0]):
                rating, *parts = _SEMICOLON.split(found["figures"].removesuffix("."))
                yield from (Line(line.number, text) for text in (f"{found['name']} {rating}", *parts))
                end = at + len(texts)
                continue
        yield line


def _run_of(lines: list[Line]) -> list[str]:
    texts = [lines[0].text]
    for line in lines[1:]:
        has_ended = texts[-1].endswith(".") and not texts[-1].endswith("ft.")
        if has_ended or not line.text or _RUN_TOGETHER.match(line.text) or ABILITY.match(line.text):
            break
        texts.append(line.text)
    return texts
