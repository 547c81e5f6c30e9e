"""Deciding whether a text can be a name, and tidying it, in the same way for every format."""

import re
from functools import lru_cache

from cardgen.games.calidar.convert.common import limits
from cardgen.games.calidar.convert.common.markup import ascii_marks, one_line, plain

SIZES = "Fine|Diminutive|Tiny|Small|Medium|Large|Huge|Gargantuan|Colossal|Titanic"
_TYPES = (
    "aberration|animal|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|object|ooze|"
    "outsider|plant|swarm|undead|vermin|vehicle|(?:air|sky)?ship|vessel"
)
_ALIGNMENT = r"(?:typically |usually )?(?:unaligned|any (?:non-)?[\w -]*alignment|lawful|neutral|chaotic)\b[\w -]{0,20}"
# Such as "Large beast, unaligned" or "CE Huge dragon (air)".
SIZE_AND_TYPE = re.compile(
    rf"(?-i:[LNC][GNE] |N )?(?:{SIZES})(?:-size)?(?: or \w+)?,? "
    rf"(?:(?:magical |monstrous |\w+ (?=vehicle|ship|(?-i:[a-z])))?(?:{_TYPES})(?: ?[(\[),;].*| of .*)?|"
    rf"[\w ()'-]+, {_ALIGNMENT})",
    re.I,
)
RATED = re.compile(r"(.{0,160}?)[ |(,–—-]{0,8}\bCR:? ?[\d½¼⅓/—–-]+\)?(?:/MR \d+)?(?: ?[(\[].*)?")
NAME_LABEL = re.compile(r"(?:name|title|ship(?: name)?|monster|creature) ?[:|] ?(?=\S)", re.I)
_BARE_LABEL = (
    r"ac|hp|hd|cr|xp|mv|speed|move(?:ment)?|challenge(?: rating)?|level|morale|damage|attacks?|initiative|init|"
    r"crew|cargo(?: hold| capacity)?|keel|beam|length|tonnage|hull|cost|passengers|hardness|squares"
)
NUMBER_OR_SIGN = "a number or a sign"
_FAULTS = {
    NUMBER_OR_SIGN: r"[\W\d_]*",
    "a label": (
        rf"(?:{_BARE_LABEL}|name|size|type|source|treasure|weapons?|armament)(?: ?:.*)?|"
        r"(?:armou?r (?:class|rating)|(?:hit|hull) (?:points|dice)|damage threshold|climate|terrain|habitat|"
        r"environment|frequency|organi[sz]ation|activity cycle|alignment|no\. (?:of|app|enc)\w*|thac0|"
        r"saving throws|languages)\b.*|(?:senses|skills|diet|size/type|intelligence|control):.*|"
        r"source .* p(?:g|age)?\.? ?\d.*"
    ),
    "a line of figures": (
        rf"(?:{_BARE_LABEL})[ :|]+[-+]?[\d½].*|[^(]*\d(?:d\d| ?(?:ft|feet|tons?|gp|mph)\b).*[\d.)]|"
        r"[^(\d]*[a-z] [\d,]+ ?(?:ft\.?|feet|tons?|gp|mph)|(?:(?:str|dex|con|int|wis|cha|mod|save)\b[-+\d()|: ]*){2,}"
    ),
    "a line of size or alignment": (
        rf"[\w ()'-]+, {_ALIGNMENT}(?<=good|evil|tral|gned|ment)|unaligned|(?:lawful|neutral|chaotic)"
        rf"(?: good| neutral| evil)?|(?-i:(?:{_TYPES}|Humanoid) \([a-z ,]+\)|(?:{SIZES}) (?:{_TYPES}))"
    ),
    "a heading": (
        r"(?:(?:stats?|stat ?blocks?|statistics|specifications|data|fields|attributes|system|monsters?|creatures?|"
        r"ships|vehicles?|npcs|actions?|traits?|abilities|description|defen[cs]es?|offen[cs]e|ecology|combat|tactics|"
        r"appearance|behaviou?r|lore|contents|untitled|unnamed|new|homebrew|legacy|home|menu|search|navigation|share|print|edit|comments?|"
        r"advertisement|index|list|table|page|details|overview|notes|log ?in|sign (?:in|up)|back|top|next|previous|"
        r"jump|skip|content|main|all|more|view|this|by|of|to|and|the|a-z|d&d|beyond|5e|pathfinder|\d+)\b\W*)+|"
        r"(?:ship|vehicle|game) (?:stats|statistics|components)|(?:chapter|appendix|part|p\.) (?:\d+|[a-z]|[ivx]+)\b.*|"
        r"(?!.* of ).*\b(?:monsters|creatures|vehicles|ships)|.*\b(?:bestiary|compendium|wiki|srd|manual)(?: \d+)?|"
        r"(?:posted|written|created|submitted|uploaded|art) by .*|"
        r"(?:monsters|creatures)/.*|.*(?: [>»›] |https?:|www\.|\.com\b|©).*"
    ),
    "a sentence": r"(?>.*? (?!of |the |and )(?-i:[a-z])){5}.*",
}
_JUDGED = {fault: re.compile(pattern, re.I) for fault, pattern in _FAULTS.items()}


@lru_cache(maxsize=4096)
def why_not_a_name(text: str) -> str:
    """What the text is instead, such as "a label", or nothing if it can be a name."""
    text = ascii_marks(text[:160]).strip("| ")
    return next((fault for fault, pattern in _JUDGED.items() if pattern.fullmatch(text)), "")


def clean_name(text: str) -> str:
    """The name without markup, old-school asterisks or all capitals."""
    name = one_line(plain(text[: limits.FIGURE_CHARS]).replace("*", ""))
    # A heading with a shadow is copied twice over.
    if (twice := re.fullmatch(r"(.{3,60}?)\1", name)) and (" " in twice[1] or twice[1].istitle()):
        name = twice[1]
    # Small capitals come out of a PDF as "DRAgOn".
    is_small_caps = re.search("[A-Z][a-z][A-Z]", name) and sum(map(str.isupper, name)) > 2 * sum(map(str.islower, name))
    if (name.isupper() or is_small_caps) and len(name) > 2:
        return re.sub(r"(?<![\w'’])\w", lambda initial: initial[0].upper(), name.lower())
    return name
