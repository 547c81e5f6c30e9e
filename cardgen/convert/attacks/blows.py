"""A list of attacks taken apart into its blows, each with the words that give its damage."""

import re
from dataclasses import dataclass, replace

from cardgen.convert.attacks.damage import DICE
from cardgen.convert.attacks.reach import BREATH
from cardgen.convert.values import joined
from cardgen.rules.dice import SUM

DAMAGE = re.compile(
    r"(?:(?P<low>\d{1,3}) ?(?:-|to) ?(?P<high>\d{1,3})(?![\dd])"
    r"|(?P<sum>(?:\d{0,3}[dD])?\d{1,4}(?: ?[-+] ?\d{1,3}(?![\dd]|/[a-z]| level| per))?))(?: ?(?:hp|hit points?)\b)?"
)
_BRACKET = r"\(((?:[^()]|\([^()]*\))*+)\)"
_CUT = r" ?[,;] ?(?:(?:or|and) )?| ?/(?!r(?:ou)?nd|rd|turn|day|[-+]\d) ?| and | & | or |(?<=\)) (?=[\dA-Z])"
_DAMAGE_SEPARATOR = re.compile(rf"{_BRACKET}|(?P<cut>{_CUT})")
_SEPARATOR = re.compile(rf"{_BRACKET}|(?P<cut>{_CUT}| (?:\+|plus) (?=(?:\d+ (?:[x×] )?)?(?!d\d)[a-zA-Z]))")
_COUNTED = re.compile(r"(?:(?P<head>[a-z ]+): )?(?:(?P<count>\d{1,2})(?: ?[x×] ?| |$))?(?P<name>.*)", re.I)
_BONUSES = r"[-+]\d{1,2}(?:/[-+]\d{1,2})*"
_TO_HIT = re.compile(
    rf"(?<=[a-z)*]) ({_BONUSES})\*?((?: (?:melee|ranged|touch|incorporeal|to hit))*)(?= ?\(|$| \d*d\d)", re.I
)
_TO_HIT_INSIDE = re.compile(rf"^({_BONUSES})(?: to hit|(?=[,;]|$))[,;:]? ?|[,;] ({_BONUSES}) to hit$", re.I)
CRITICAL = re.compile(r"(?:/(?:1\d-20|[x×]\d))+")
_TIMES = re.compile(r"(.+?)(?: |(?<=[\d)]))\(?[x×] ?(\d{1,2})\)?")
_AVERAGE = re.compile(r"(?<![\w+-])\d{1,3} ?\((\d{0,3}d\d{1,3}(?: ?[-+] ?\d{1,3})?)\)")
_RANGE = re.compile(
    r"(?:(?:close|(?:double )?near|far)/?)+|(?:range:? )[\d/]+ ?(?:'|ft\.?)|[\d/]+ ?(?:'|ft\.?) range", re.I
)


@dataclass
class Blow:
    name: str
    count: int = 1
    damage: str = ""
    joint: str = ""
    """The word before it, if that is "or" or "plus"."""
    text: str = ""
    to_hit: str = ""
    aside: str = ""
    """A bracket that holds no damage, such as a range."""
    is_ranged: bool = False


def blows_in(line: str) -> list[Blow]:
    blows = [blow for joint, text in _split(line, _SEPARATOR) for blow in _blows(text, joint)]
    if len(blows) > 1 and _lists_damage_for_all(blows):
        return with_damage([replace(blow, damage="") for blow in blows], blows[-1].damage)
    for at in reversed(range(1, len(blows))):
        first, second = blows[at - 1 : at + 1]
        # "Spurs or bill (1d8)" gives one damage for either.
        is_choice = second.joint == "or" and not second.text[:1].isdigit() and not BREATH.search(second.name)
        if is_choice and first.name and not first.damage and not BREATH.search(first.name):
            first.damage = second.damage
    return blows


def _lists_damage_for_all(blows: list[Blow]) -> bool:
    """As in "claw/claw/bite (1d3/1d3/2d6)"."""
    *others, last = blows
    parts = [text for _, text in _split(last.damage, _DAMAGE_SEPARATOR)]
    fits = len(parts) in (len(blows), sum(blow.count for blow in blows)) and len(parts) != last.count
    return fits and all(map(DAMAGE.match, parts)) and not any(blow.damage for blow in others)


def _split(text: str, separator: re.Pattern[str]) -> list[tuple[str, str]]:
    """Each piece, after the word that joins it to the one before."""
    text = re.sub(r"\[([^\[\]]*[a-z][^\[\]]*)\]", r"\1", text)
    pieces, start, joint = [], 0, ""
    for found in separator.finditer(text):
        if cut := found["cut"]:
            pieces.append((joint, text[start : found.start()]))
            start, joint = found.end(), "or" if " or " in f" {cut}" else "plus" if "+" in cut or "plus" in cut else ""
    pieces.append((joint, text[start:]))
    return [(joint, piece.strip(" .")) for joint, piece in pieces if piece.strip(" .")]


def _blows(text: str, joint: str) -> list[Blow]:
    blow = Blow("", joint=joint, text=text)
    if re.fullmatch(rf"(?=\d*[d-]){SUM}(?: ?\+ ?[a-z ]+)?", text):
        return [replace(blow, damage=text)]
    if re.match(r"see (?:below|above|text)", text, re.I):
        return []
    # The third edition's short form names the weapon last: "+9 melee (1d6+2, 2 claws)".
    text = re.sub(rf"^({_BONUSES} [a-z ]+) \((.+), ([^,()]+)\)$", r"\3 \1 (\2)", text)
    text = re.sub(r"( \([^()]+\))( melee| ranged)$", r"\2\1", text)
    if bonus := _TO_HIT.search(text):
        text = text[: bonus.start()] + text[bonus.end() :]
        blow.to_hit, blow.is_ranged = f"{bonus[1]}{bonus[2].replace(' to hit', '')} to hit", "ranged" in bonus[2]
    # "Claw x2" and "claw (×2)" are "2 claw".
    text = re.sub(r"^([a-z][a-z ]*) \(?[x×] ?(\d{1,2})\b\)?", r"\2 \1", text, flags=re.I)
    text += ")" * (text.count("(") - text.count(")"))
    for inside in re.findall(_BRACKET, text):
        _take_bracket(blow, inside.strip())
    found = _COUNTED.fullmatch(" ".join(re.sub(_BRACKET, " ", text).split()))
    assert found, "every part of the pattern is optional"
    blow.name, blow.count = joined(" ", found["head"] or "", found["name"]), int(found["count"] or 1)
    if not blow.damage and (unbracketed := re.fullmatch(r"(\D+?):? (\d*d\d.*|\d+-\d+)", blow.name)):
        blow.name, blow.damage = unbracketed[1], unbracketed[2]
    elif not blow.damage and found["head"] and DAMAGE.match(found["name"]):
        blow.name, blow.damage = found["head"], found["name"]
    if blow.to_hit and (critical := CRITICAL.search(blow.damage)):
        blow.damage = blow.damage.replace(critical[0], "")
        blow.to_hit += f", critical {critical[0][1:]}"
    # A blow is struck once for each of its bonuses: "+12/+7" is twice.
    blow.count *= 1 + len(re.findall(r"/[-+]", blow.to_hit))
    each = [piece.strip() for piece in blow.damage.split("/")]
    is_each = len(each) == blow.count > 1 and " or " not in blow.damage
    return [replace(blow, count=1, damage=piece) for piece in each] if is_each else [blow]


def _take_bracket(blow: Blow, inside: str) -> None:
    if bonus := _TO_HIT_INSIDE.search(inside):
        blow.to_hit, inside = f"{bonus[1] or bonus[2]} to hit", inside.replace(bonus[0], "")
    inside = _AVERAGE.sub(r"\1", inside)
    if not DAMAGE.match(inside) or re.match(r"\d+ ?(?:'|ft|-f)", inside):
        # The dice may come after a range or a save: "60' cone, 3d6".
        lead, comma, rest = inside.partition(", ")
        if comma and DICE.match(rest):
            blow.aside, inside = joined(", ", blow.aside, lead), rest
    if _RANGE.fullmatch(inside) or DAMAGE.match(blow.damage):
        blow.aside = joined(", ", blow.aside, inside)
    elif inside:
        blow.aside, blow.damage = joined(", ", blow.aside, blow.damage), inside


def with_damage(blows: list[Blow], line: str) -> list[Blow]:
    """Pair blows with a separate damage line: by name where it has names, else by position."""
    line = CRITICAL.sub("", line) if any(blow.to_hit for blow in blows) else line
    damages = [text for _, text in _split(_AVERAGE.sub(r"\1", line), _DAMAGE_SEPARATOR)]
    # "1d4 (x2)" may double the damage instead, so it is a repeat only if the attacks then add up.
    repeats = [(found[1], int(found[2])) if (found := _TIMES.fullmatch(text)) else (text, 1) for text in damages]
    if sum(times for _, times in repeats) == sum(blow.count for blow in blows):
        damages = [text for text, times in repeats for _ in range(times)]
    # "Bite 1d8" is "1d8 bite".
    damages = [re.sub(r"^(?:\d+ (?!or |to ))?([a-z ]+):? (\d*d\d.*)", r"\2 \1", text, flags=re.I) for text in damages]
    rolled = [damage for damage in damages if DAMAGE.match(damage)]
    if not any(blow.name for blow in blows if blow.joint != "plus"):
        count = blows[0].count if blows and len(damages) == 1 else 1
        return [*(Blow("", count, damage) for damage in rolled), *(blow for blow in blows if blow.name)]
    names = stems(" ".join(blow.name for blow in blows))
    given: dict[int, list[str]] = {}
    used: set[str] = set()
    for at, blow in enumerate(blows):
        # The last word names the weapon; the others tell a lion's bite from a dragon's.
        noun, own = stems(blow.name.split(" ")[-1]), stems(blow.name)
        # In "1d6 + poison", the poison is a rider and names no attack of its own.
        matches = [d for d in rolled if noun & stems(d.partition("+ ")[0] if blow.joint == "plus" else d)]
        if matches:
            best = max(matches, key=lambda damage: (len(own & stems(damage)), damage not in used))
            given[at] = [_without(best, names)]
            used.add(best)
    rest = {at: blow for at, blow in enumerate(blows) if at not in given}
    left = [damage for damage in rolled if damage not in used] if given else damages
    given |= _by_position(rest, left, is_choice=bool(given) or any(blow.joint == "or" for blow in blows))
    return [
        replace(blow, count=blow.count if len(texts) == 1 else 1, damage=text)
        for at, blow in enumerate(blows)
        for texts in [given.get(at, [blow.damage])]
        for text in texts
    ]


def _by_position(blows: dict[int, Blow], damages: list[str], is_choice: bool) -> dict[int, list[str]]:
    for some in (blows, {at: blow for at, blow in blows.items() if blow.joint != "plus"}):
        if len(damages) == sum(blow.count for blow in some.values()):
            each = iter(damages)
            return {at: [next(each) for _ in range(blow.count)] for at, blow in some.items() if blow.count}
        if len(damages) == len(some):
            return {at: [damage] for at, damage in zip(some, damages, strict=True)}
    rolled = [damage for damage in damages if DAMAGE.match(damage)]
    if blows and len(rolled) == 1 and damages[0] == rolled[0] and (len(blows) == 1 or is_choice):
        return {next(iter(blows)): rolled}
    return {}


def stems(text: str) -> set[str]:
    found = re.findall(r"\d*d\d+|\d+|[a-z]+", text.lower().replace("hooves", "hoof"))
    return {re.sub(r"(?<=\w{3})(?:ers?|es|s|e)$", "", word) for word in found}


def _without(damage: str, names: set[str]) -> str:
    """Under the name Sting, "1d6 + poison sting" is "1d6 + poison"."""
    outside = re.sub(r" ?\(.*", "", damage)
    kept = " ".join(word for word in outside.split() if not (stems(word) and stems(word) <= names))
    return re.sub(r" (?:\+|per)$", "", kept)
