"""The labels that each family of games prints before its figures."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import zip_longest

from cardgen.games.calidar.convert.common import limits
from cardgen.games.calidar.convert.common.markup import has_open_bracket
from cardgen.games.calidar.convert.common.model import Pairs

FIFTH = (
    r"Armou?r Class|AC|Hit Points|HP|Speed|Initiative|Saving Throws|Saves|Skills|"
    r"(?:Damage |Condition )?(?:Immunit|Vulnerabilit)(?:ies|y)|(?:Damage )?Resistances?|Senses|Languages|"
    r"Challenge(?: Rating)?|CR|Proficiency Bonus|Gear|Habitat|Treasure|Source|Hit Dice"
)
OLD_SCHOOL = (
    r"Climate(?: ?/ ?Terrain)?|Terrain|Environment|Rarity|Organi[sz]ation|Activity Cycle|Diet|"
    r"Armou?r Class|Hit Dice(?: ?/ ?HD)?|Hit Points|(?:No\.? of |Number of |Melee |Ranged |Missile )?Attacks?|"
    r"Damage(?: ?/ ?Attack)?|Movement|Move|Speed|Fly(?:ing)?|Swim(?:ming)?|THAC0|Saving Throws?|Save As|Saves?|Morale|"
    r"Alignment|XP(?: Value)?|Level/XP(?: Value)?|Experience|(?:No\.?|Number) (?:Appearing|Encountered|Enc\.?)|"
    r"Treasure(?: Type)?|Hoard Class|Loot|Size|Type|Habitat|(?:Wandering|Lair) Group|Intelligence|Frequency|Senses|"
    r"Special(?: Attacks| Defen[cs]es)?|Magic Resistance|Lair (?:Chance|Probability)|% in Lair|Source|Name|"
    r"Challenge Level/XP|Attack Bonus|AC|HD|HP|MV"
)
THIRD = (
    r"Size/Type|Hit Dice|Initiative|Init|Senses|Aura|Armou?r Class|AC|hp|HP|Hit Points|Fort|Saves|Defensive Abilities|"
    r"DR|Immune|Resist|SR|Weakness(?:es)?|Speed|Spd|Melee|Ranged|Full Attack|Attack|Space/Reach|Space|Reach|"
    r"Full Atk|Atk(?! Options)|Attacks(?=:)|Damage Reduction|Damage(?=:)|Face/Reach|HD|SA|Immunit(?:y|ies)(?=:)|"
    r"Spell Resistance|Saving Throws|Climate/Terrain|Special Attacks/Actions|Base Attack(?: Bonus)?(?=:| \+)|"
    r"Special Attacks|Special Actions|Atk Options|Special Qualities|SQ|Spell-Like Abilities|"
    r"(?:\w+ )?Spells (?:Known|Prepared)|Str|Abilities|Base Attack/Grapple|Base Atk|Grp|CMB|CMD|Feats|Skills|"
    r"Racial Modifiers|Languages|(?:Combat |Other )?Gear|Environment|Organization|Treasure|Challenge Rating|CR|XP|"
    r"Alignment|Advancement|Level Adjustment|Source"
)
SHIP = (
    r"Keel(?: Length)?(?: ?/ ?Beam(?: Length| Width)?)?|Beam(?: Length| Width)?|Length(?: ?/ ?(?:Beam|Width))?|Width|"
    r"Height|Dimensions|Squares|Space|Face|Size|Type|Tonnage|Decks|Terrain|Material|Saves? As|Base Save|Hardness|"
    r"(?:Overall |Hull |Section )?(?:Armou?r Class|AC|Hit Points|HP)|Armou?r Rating|Hull(?: Points| Sections)?|"
    r"Rigging(?: Sections| HP)?|(?:Damage|Mishap) Threshold|"
    r"(?:Damage |Condition )?(?:Immunities|Resistances|Vulnerabilities)|"
    r"(?:(?:Max(?:imum|\.)?|Top|Tactical|Fly(?:ing)?|Air|Cruising) )*Speed(?: \(\w+\))?|Move(?:ment)?|Travel Pace|"
    r"Ship['’]?s Rating|Acceleration|Man(?:eu|oeu)v(?:er|re|erability)(?: Class)?|(?:Sea|Air)worthiness|Shiphandling|"
    r"(?:Means of )?Propulsion|Power(?: Type| Source)?|Helm|(?:Control|Driving) (?:Device|Space)|"
    r"(?:Sailing|Driving) Check|Forward Facing|Landing\W{1,3}(?:Land|Water)|Creature Capacity|"
    r"(?:Min(?:imum|\.)? |Max(?:imum|\.)? |Required )?(?:Crew|Cargo|Passengers?)"
    r"(?: \(?min\.?/max\.?\)?| Capacity| Hold| Size| Space| Required|/Passengers)?|Complement|Watch|SR|"
    r"(?:Standard )?Armaments?|(?:Siege )?Weapons|Artillery|Ranged(?=:? \d)|Mounts|"
    r"Ramming(?: Damage)?|Attack ram|Ram(?=:? \d+d)|"
    r"CM[BD]|Cost|Price|Built By|Used Primarily By|Source"
)
# These labels take words for their value, with or without a colon.
_WORDY = (
    r"Propulsion|Power Type|Device|Check|Facing|Driving Space|Built By|Used Primarily By|Saves? As|Ship.?s Rating|"
    r"Class|Immunities|Resistances|Vulnerabilities|Armaments?|Landing.*|Senses|Languages|Skills|Feats"
)
_ANY = "|".join((SHIP, THIRD, OLD_SCHOOL, FIFTH))
STARTS_WITH_LABEL = re.compile(rf"\|? ?(?:{THIRD}|{OLD_SCHOOL}|{FIFTH}) [^.]*(?:ft\.[^.]*)*$")
_OPENS_VALUE = re.compile(
    r" ?[:|]|\.+(?= \d)|$| ?\(min| (?:[-+−–—½]|\d|(?i:fly|walk|wind|air|up to|(?:double )?near)\b)"
)
_PATTERNS = {
    labels: re.compile(
        rf"(?<![^ |;,])(?=[A-Z]|hp)(?:(?i:{labels})(?={_OPENS_VALUE.pattern})|(?P<bare>^(?i:{labels})(?= )))"
    )
    for labels in (SHIP, _ANY)
}


@lru_cache(maxsize=4096)
def labelled(text: str, labels: str = _ANY) -> Pairs:
    """The labels and values of a line that starts with a label. It may hold several, as a table's columns do."""
    text, pattern = text.strip("| "), _PATTERNS[labels]
    if len(text) > limits.FIGURE_CHARS or not pattern.match(text):
        return []
    found = [
        label for label in pattern.finditer(text) if _has_value(label) and not has_open_bracket(text[: label.start()])
    ]
    if not found or found[0].start():
        return []
    return [(label[0], value.lstrip(" .:|").rstrip(" ,;|")) for label, value in with_values(found)]


def with_values(labels: list[re.Match[str]]) -> Iterator[tuple[re.Match[str], str]]:
    """Each label that was found in a text, with all that stands between it and the next."""
    for label, following in zip_longest(labels, labels[1:]):
        yield label, label.string[label.end() : following.start() if following else None]


def _has_value(label: re.Match[str]) -> bool:
    """Without a colon or a figure after it, a label could be the first word of a name or a sentence."""
    if label.string[: label.start()].endswith((" per ", " by ", " its ")):
        # As in "1d6 per HD", it is part of the value before it.
        return False
    bare = label["bare"]
    return not bare or bare.isupper() != label.string.isupper() or bool(re.search(rf"(?:{_WORDY})$", bare, re.I))
