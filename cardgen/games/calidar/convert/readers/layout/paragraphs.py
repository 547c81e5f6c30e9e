"""The named paragraphs among lines of Markdown or pasted text."""

import re
from itertools import pairwise

from cardgen.games.calidar.convert.attacks.described import ATTACK_HEAD, OPENING
from cardgen.games.calidar.convert.common.markup import LIST_ITEM, unwrap
from cardgen.games.calidar.convert.common.model import ACTION, MULTIATTACK, TRAIT, Paragraph
from cardgen.games.calidar.convert.readers.layout.lines import Line
from cardgen.read.spelling import sentence

ENDS_SENTENCE = re.compile(r"""(?:[.!?]["'”’)]{0,2}|\b[a-z]+:|\bdamage)$""")
_WORD = (
    r"(?:(?:[A-Z\dÀ-Þ]|\+(?=\d(?! to hit|,| \()))[\w'’/+-]*|of|into|as|the|and|or|in|on|to|from|with|a|an|by|for|at|&)"
)
TITLE = rf"(?=[A-Z]){_WORD}(?:[,:]? {_WORD}){{0,6}}(?: ?\([^()]{{1,80}}\)| \[[^\[\]]{{1,80}}\])?"
# Where a name has no full stop, the sentence after it shows where it ends.
_SENTENCE = r"(?:The|This|It|Its|If|When|While|Each) [a-z]"
_SENTENCE_AHEAD = rf"(?::| [-–—])? (?={_SENTENCE})"
_TITLE_LEAD = re.compile(rf"({TITLE})(?:[.!] (?=\S)|\.$|{_SENTENCE_AHEAD})")
_COLON_LEAD = re.compile(r"([A-Z][\w'’;/ -]{1,40}): ")
# Shorthand: "Claw: 1d6+3", "Tail (+5, 2d4)" or "Spit +4 to hit".
_TERSE_LEAD = re.compile(
    rf"(?!Melee|Ranged|Hit|Miss|Failure|Success|Attack|Weapon|Spell|Roll|DC|Damage)({TITLE})"
    r"(?:(?::| [-–—]) (?=(?:\d+ \()?\d*d\d)| (?=\(?[-+]\d+(?: to hit|, |\) ?\(?\d*d\d| \(\d*d\d)|\(\d*d\d[^()]*\)\.?$))"
)
_ATTACK_LEAD = re.compile(
    rf"([A-Z][^.:]{{1,80}}|[a-z]+)[.:] (?={ATTACK_HEAD})|"
    rf"(?!Melee|Ranged)([A-Z]\w+(?: [A-Z]\w+){{0,2}}?)(?<! or) ?(?={ATTACK_HEAD} ?[-+])|"
    rf"(?!Melee\b|Ranged\b|Hit\b)({TITLE})(?<!Attack)(?<!Roll)(?:[.:]| [-–—]) (?=(?i:{OPENING}))"
)
# Names that start a paragraph even if the sentence above lost its full stop.
_SURE_LEAD = re.compile(
    rf"({MULTIATTACK}(?: \([^()]*\))?)(?:(?:[.:]| [-–—]) |[.:]?$| (?=[A-Z\d]|two|three|four))|"
    rf"(?=[^()]{{1,60}}[(\[](?:Recharge|Costs|\d/Day))({TITLE})(?:(?:[.:]| [-–—]) |{_SENTENCE_AHEAD})|"
    r"([A-Za-z]+(?: [a-z]+){0,2} \(recharge [\d–-]+\)): "
)
_SECTION = re.compile(
    r"(?P<traits>(?:special )?traits|special (?:attacks|defen[sc]es|features|abilities))|"
    r"(?P<name>(?:(?:bonus|legendary|mythic|lair|villain) )?action|reaction|regional effect)s",
    re.I,
)
_NOT_A_NAME = re.compile(r"at will|cantrips|\d|hit\b|miss\b|(?:first |second )?failure|success|trigger|response", re.I)


def section_of(line: Line) -> str | None:
    """The section that a line such as "Legendary Actions" opens."""
    found = _SECTION.fullmatch(line.text.rstrip(":"))
    if not found or not line.text[0].isupper():
        return None
    return TRAIT if found["traits"] else sentence(found["name"].lower())


def lead_of(line: Line, *, colons: bool = False) -> tuple[str, str] | None:
    """A paragraph's name and the text after it, if the line looks like the start of one."""
    if line.lead and line.text.startswith(line.lead):
        name, rest = line.lead, line.text[len(line.lead) :]
        if limit := re.match(r" ?\([^()]{1,80}\)(?=[.:])", rest):
            name, rest = name + limit[0], rest[limit.end() :]
        rest = rest.lstrip(".: ")
    elif (terse := _TERSE_LEAD.match(line.text)) and not sure_lead(line):
        name, rest = terse[1], re.sub(r"^\(([^()]*)\)(?=\.?$)", r"\1", line.text[terse.end() :])
    elif found := (sure_lead(line) or (colons and _COLON_LEAD.match(line.text)) or _TITLE_LEAD.match(line.text)):
        name, rest = found[found.lastindex or 1], line.text[found.end() :]
    else:
        return None
    return None if _NOT_A_NAME.match(name) and not name.istitle() else (name.rstrip(".: "), rest)


def sure_lead(line: Line) -> re.Match[str] | None:
    return _ATTACK_LEAD.match(line.text) or _SURE_LEAD.match(line.text)


def read_paragraphs(lines: list[Line], section: str = TRAIT, *, colons: bool = False) -> list[Paragraph]:
    """Paragraphs under their names. One that has no name is left without."""
    is_marked = any(line.lead for line in lines)
    collected: list[tuple[str, str, list[str]]] = []
    previous, is_open, in_list = Line(0, ""), False, False
    for line, below in pairwise([*lines, previous]):
        if opened := section_of(line):
            section, previous, is_open = opened, Line(0, ""), False
            continue
        if line.text.isdecimal() and previous.text.endswith(".") and not previous.text.endswith(" ft."):
            # A page number, which would otherwise end the paragraph above as if it were a figure.
            continue
        lead = lead_of(line, colons=colons) or ((line.text, "") if _stands_over(line, below) else None)
        if lead and is_open and not _starts_paragraph(line, lead[0], previous, in_list, is_marked):
            lead = None
        if lead or line.heading:
            name, text = lead or (line.text, "")
            collected.append((name, section, [text]))
            is_open = True
        elif is_open:
            collected[-1][2].append(f"• {line.text}" if line.bullet else line.text)
        elif line.text:
            is_intro = section not in (TRAIT, ACTION)
            collected.append((f"{section}s" if is_intro else "", TRAIT if is_intro else section, [line.text]))
            is_open = True
        in_list = (in_list and not lead) or bool(LIST_ITEM.search(line.text))
        previous = line
    return [Paragraph(name, unwrap(texts), section) for name, section, texts in collected]


def _stands_over(line: Line, below: Line) -> bool:
    """Whether it is a name on a line of its own, with its text below."""
    is_name = line.stops_short and re.fullmatch(TITLE, line.text) and not _NOT_A_NAME.match(line.text)
    return bool(is_name and re.match(f"{_SENTENCE}|{ATTACK_HEAD}", below.text))


def _starts_paragraph(line: Line, name: str, previous: Line, in_list: bool, is_marked: bool) -> bool:
    if _ATTACK_LEAD.match(line.text) or (not is_marked and _SURE_LEAD.match(line.text)):
        return True
    if line.nested or (_NOT_A_NAME.match(name) and line.text[len(name) :].startswith(":")):
        return False
    if line.lead or line.bullet or (_TERSE_LEAD.match(line.text) and re.search(r"d\d[^,]{0,24}$", previous.text)):
        return True
    # A wrapped line can start with a capital and a full stop too, but only in mid-sentence. A list has no full stops.
    has_ended = not previous.text or ENDS_SENTENCE.search(previous.text) or previous.stops_short
    return not is_marked and bool(has_ended or in_list)
