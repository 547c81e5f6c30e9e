"""The grammar of a list of attacks. Each item of the list, such as "2 claws (1d4)", is a `Blow`."""

import re

from msgspec.structs import replace
from parsy import regex, seq

from cardgen.core.record import Mutable
from cardgen.games.calidar.convert.attacks.damage import DICE
from cardgen.games.calidar.convert.common.values import NUMBER_WORDS, joined
from cardgen.games.calidar.convert.figures.grammar import BRACKET, read_whole, token

# A number after the sign is a bonus, unless it counts something else: "1d6 + 1 level", "1d4 + 1d4/round".
# One that stands apart may also have a condition: "1d6+1 +2 against elves".
_CONDITIONAL = r" [-+] ?\d+ (?:vs|versus|against|if|when|while)\b"
_EXTRA = rf"(?!{_CONDITIONAL})" r" ?[-+] ?(?:\d{1,3}(?![\dd%]|/[a-z]| level| per)|\d{0,3}d\d{1,3}(?= ?[-+] ?\d|$))"
DAMAGE = re.compile(
    r"(?:(?P<low>\d{1,3}) ?(?:-|to) ?(?P<high>\d{1,3})(?![\dd])"
    rf"|(?P<sum>(?:\d{{0,3}}[dD])?\d{{1,4}}(?:{_EXTRA}){{0,5}}))(?: ?(?:hp|hit points?)\b)?"
)
CRITICAL = re.compile(r"(?:/(?:1\d-20|[x×]\d))+")
_AVERAGE = re.compile(r"(?<![\w+-])\d{1,3} ?\((\d{0,3}d\d{1,3}(?: ?[-+] ?\d{1,3})?)\)")
_BONUSES = r"[-+]\d{1,2}(?:/[-+]\d{1,2})*"
_TO_HIT_INSIDE = re.compile(rf"^({_BONUSES})(?: to hit|(?=[,;]|$))[,;:]? ?|[,;] ({_BONUSES}) to hit$", re.I)
_RANGE = re.compile(
    r"(?:(?:close|(?:double )?near|far)/?)+|(?:range:? )[\d/]+ ?(?:'|ft\.?)|[\d/]+ ?(?:'|ft\.?) range", re.I
)


class Blow(Mutable):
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


def read_blows(line: str) -> list[Blow] | None:
    """The items of a list of attacks, or None if any of the line cannot be read."""
    line = re.sub(r"\b([a-z]+)-\1(?:-[a-z]+)*", lambda blows: blows[0].replace("-", "/"), _one_bracket(line))
    # The third edition's short form names the weapon last: "+9 melee (1d6+2, 2 claws)".
    line = re.sub(rf"(^|, |and |or )({_BONUSES} [a-z ]+) \(([^()]+), ([^,()]+)\)", r"\1\4 \2 (\3)", line)
    line = line.strip() + ")" * (line.count("(") - line.count(")"))
    if (found := read_whole(_blows, line) if line else []) is None:
        return None
    blows = (
        replace(blow, joint=joint, text=line[start[1] : end[1]].strip(" .")) for joint, (start, blow, end) in found
    )
    return [blow for blow in blows if not re.match(r"see (?:below|above|text)", blow.text, re.I)]


def read_damages(line: str) -> list[str] | None:
    """The entries of a line of damage, such as "1d4/1d4/2d8 + poison"."""
    entries: list[str] | None = read_whole(_damages, _AVERAGE.sub(r"\1", _one_bracket(line)))
    return entries


def _one_bracket(line: str) -> str:
    """The line with round brackets only. Square ones that follow no word merely group blows, and are dropped."""
    line = re.sub(r"(?<=\w)(?<!\bor)(?<!\band) ?\[([^\[\]]*[a-z][^\[\]]*)\]", r" (\1)", line)
    return re.sub(r"\[([^\[\]]*[a-z][^\[\]]*)\]", r"\1", line)


def _blow(count: int, name: str, parts: list[tuple[str, str]]) -> Blow:
    blow = Blow(name, count)
    for kind, text in parts:
        if kind == "times":
            blow.count *= int(text)
        elif kind == "to hit":
            blow.to_hit = f"{text.replace(' to hit', '').replace('*', '')} to hit"
        elif kind == "style" and blow.to_hit:
            blow.to_hit = blow.to_hit.replace(" to hit", f" {text} to hit")
        elif kind == "damage":
            _take_bracket(blow, text.strip())
        else:
            blow.aside = joined(", ", blow.aside, text)
    blow.is_ranged = "ranged" in blow.to_hit
    if blow.to_hit and (critical := CRITICAL.search(blow.damage)):
        blow.damage = blow.damage.replace(critical[0], "")
        blow.to_hit += f", critical {critical[0][1:]}"
    # A blow is struck once for each of its bonuses: "+12/+7" is twice.
    blow.count *= 1 + len(re.findall(r"/[-+]", blow.to_hit))
    return blow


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


_ROLL = r"(?:\d{0,3}d\d|\d{1,3}-\d)"
_SLASH = r"/(?!r(?:ou)?nd|rd|turn|day|level|[-+]\d)"
_CUT = rf"[,;]|{_SLASH}|(?<= )(?:and|or|and/or|&|-) "
_UNBRACKETED = rf"(?:{_ROLL}|(?<=: )\d)(?:{CRITICAL.pattern}|(?!{_CUT}| \+ \d+ [a-z]+ ?\(|\().)*"
_joint = (
    token(r"(?:[,;] ?)?(?:and/)?or\b").result("or")
    | token(r"(?:[,;] ?)?(?:and\b|&)|[,;]").result("")
    | token(r"\+|plus\b").result("plus")
    | token(rf"{_SLASH}|-").result("")
)
_count = token(r"(\d{1,2})(?: ?[x×](?![a-z]{2})|(?= (?![-+] ?\d|to \d)|[,;/(]|$))", 1).map(int) | token(
    rf"(?:{'|'.join(NUMBER_WORDS)}|an?)(?= )"
).map(lambda word: NUMBER_WORDS.get(word.lower(), 1))
# A name may start with a magic bonus or with dice that count it: "+1 axe", "1d6 darts".
_word = token(r"(?!(?:and|or|plus)\b|for \d|x ?\d|d\d)[^\W\d](?:[^\W\d]|['*.]|-(?=[a-z]))*+(?:(?<=\D):(?= [a-z]))?")
_lead = token(rf"(?:\+\d|{_ROLL}\d*|\d+ to \d+)(?= (?!or |and |plus |hp|each|dam)[a-z])")
_name = (_lead.at_most(1) + _word.at_least(1)).map(lambda words: " ".join(words).replace(":", "").rstrip("."))
_part = (
    token(r"\(?[x×] ?(\d{1,2})\b\)?", 1).tag("times")
    | token(BRACKET, 1).tag("damage")
    | token(
        rf"(?:[:-] )?({_BONUSES}\*?(?: (?:melee|ranged|touch|incorporeal|to hit))*)(?= ?[(,;/]|$| (?:\d*d\d|or |and ))",
        1,
    ).tag("to hit")
    | token(r"(?:melee|ranged)(?: touch)?\b").tag("style")
    | token(rf"(?:[:@=-] ?|for |(?<=to hit), )?({_UNBRACKETED})", 1).tag("damage")
    | token(r"\d ?/ ?(?:day|hour)|each\b|\*+|\[\d+\]").tag("aside")
)
# In "lion: 1 × bite", the head goes before the name.
_counted = seq(token(r"([a-z ]+): (?=\d+ ?[x× ])", 1).optional(""), _count, _name.optional(""), _part.many()).combine(
    lambda head, count, name, parts: _blow(count, joined(" ", head, name), parts)
)
_uncounted = seq(_name, _part.many()).combine(lambda name, parts: _blow(1, name, parts))
_unnamed = _part.at_least(1).map(lambda parts: _blow(1, "", parts))
_one = (_counted | _uncounted | _unnamed).mark()
# Where a bracket closes, the next blow needs no joint.
_next = seq(_joint | regex(r"(?<=\) )(?=[\dA-Z])"), _one)
_blows = token("(?:-+ |-(?=[a-z]))?") >> (seq(_one).map(lambda one: [["", *one]]) + _next.many()) << token(r"[-.,; ]*")
_damage = token(rf"\(({_ROLL}[^()]*)\)(?= ?(?:{_CUT}|$))", 1) | token(rf"(?:{BRACKET}|(?!{_CUT})[^()])+").map(
    lambda text: text.strip(" .")
)
_damages = (
    token("(?:-+ )?")
    >> _damage.sep_by(_joint).map(lambda all: [text.removesuffix(" -") for text in all])
    << token(r"[,;]?")
)
