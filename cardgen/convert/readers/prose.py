"""Lines of Markdown or pasted text, and the named paragraphs among them."""

import re
from dataclasses import dataclass

from cardgen.convert.attacks import ATTACK_HEAD
from cardgen.convert.markup import one_line, plain, unwrap, without_html
from cardgen.convert.model import ACTION, TRAIT, Paragraph
from cardgen.definitions.spelling import sentence

_FURNITURE = re.compile(
    r"[-_*=:|+ ]*|\{\{[^ ]*|\}\}|\\(?:page|column)\w*|`{3}[\w-]*|\^statblock|"
    r"=+ PAGE \d+ =+|<!--.*-->|table(?:\[H\])?|tabularx.*"
)
_LEGACY_BANNER = re.compile(r"\bLegacy This doesn.t reflect the latest rules and lore.*")
_SPAN = re.compile(r"\{\{[^ {}]{0,100} ([^{}]{1,200})\}\}")
_BOLD_LEAD = re.compile(r"(?:\*\*|__|[*_](?:\*\*|__))[*_]?([^*_]{1,120})[*_]{2,3}([.:]?)")
_WORD = r"(?:[A-Z\d+][\w'’/+-]*|of|the|and|or|in|on|to|from|with|a|an|by|for|at|&)"
_TITLE = rf"(?=[A-Z]){_WORD}(?:[,:]? {_WORD}){{0,6}}(?: ?\([^()]{{1,80}}\))?"
_TITLE_LEAD = re.compile(rf"({_TITLE})[.!] (?=\S)|({_TITLE})\.$")
_COLON_LEAD = re.compile(r"([A-Z][\w'’;/ -]{1,40}): ")
_ATTACK_LEAD = re.compile(rf"([A-Z][^.:]{{1,80}})[.:] (?={ATTACK_HEAD})|({_TITLE})(?<!Attack)[.:] (?=\+\d+ to hit)")
# Names that start a paragraph even if the sentence above lost its full stop.
_SURE_LEAD = re.compile(rf"(Multiattack)[.:] |(?=[^()]{{1,60}}\((?:Recharge|\d/Day))({_TITLE})[.:] ")
_SECTION = re.compile(
    r"(?P<traits>(?:special )?traits|special (?:attacks|defen[sc]es|features|abilities))|"
    r"(?P<name>(?:(?:bonus|legendary|mythic|lair|villain) )?action|reaction|regional effect)s",
    re.I,
)
_NOT_A_NAME = re.compile(r"at will|cantrips|\d|hit\b|miss\b|(?:first |second )?failure|success|trigger|response", re.I)


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    text: str
    heading: int = 0
    """The level of a Markdown heading."""
    lead: str = ""
    """The bold words that the line starts with."""
    bullet: bool = False
    nested: bool = False
    closes: bool = False
    """Whether a Homebrewery frame ends here."""


def read_lines(text: str) -> list[Line]:
    """Each line without its markup. Rules and page furniture become empty lines."""
    lines = []
    was_quoted = False
    for number, raw in enumerate(text.split("\n"), 1):
        is_quoted = raw.lstrip().startswith(">")
        is_indented = raw.startswith(("  ", "\t"))
        raw = raw.strip().lstrip("> ").removesuffix("\\")
        closes = raw == "}}" or (was_quoted and not is_quoted and not raw)
        was_quoted = is_quoted
        if _FURNITURE.fullmatch(raw):
            lines.append(Line(number, "", closes=closes))
            continue
        if "<" in raw:
            raw = without_html(re.sub(r"</?(?:strong|b)>", "**", raw)).strip()
        # Tabs part the columns of a table that was pasted from a word processor.
        raw = one_line(re.sub(r"\t+", " | ", raw))
        heading = len(raw) - len(raw.lstrip("#")) if re.match(r"#{1,6}(?!AT|at)[ \w*]", raw) else 0
        bullet = re.match(r"(?:[-*+] |[•▶►▪●] ?)", raw)
        raw = raw[bullet.end() if bullet else heading :].strip()
        if "{{" in raw:
            raw = _SPAN.sub(r"(\1)" if heading else r"\1", raw)
        if "Legacy This" in raw:
            raw = _LEGACY_BANNER.sub("", raw)
        words = plain(raw).replace(" :: ", " ")
        bold = _BOLD_LEAD.match(raw)
        lead = plain(bold[1]) if bold else ""
        lines.append(Line(number, words, heading, lead, bool(bullet), bool(bullet) and is_indented))
    return lines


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
    elif found := (_sure_lead(line) or (colons and _COLON_LEAD.match(line.text)) or _TITLE_LEAD.match(line.text)):
        name, rest = found[found.lastindex or 1], line.text[found.end() :]
    else:
        return None
    return None if _NOT_A_NAME.match(name) and not name.istitle() else (name.rstrip(".: "), rest)


def _sure_lead(line: Line) -> re.Match[str] | None:
    return _ATTACK_LEAD.match(line.text) or _SURE_LEAD.match(line.text)


def read_paragraphs(lines: list[Line], section: str = TRAIT, *, colons: bool = False) -> list[Paragraph]:
    """Paragraphs under their names. One that has no name is left without."""
    is_marked = any(line.lead for line in lines)
    drafts: list[tuple[str, str, list[str]]] = []
    previous, is_open = "", False
    for line in lines:
        if opened := section_of(line):
            section, previous, is_open = opened, "", False
            continue
        if line.text.isdecimal() and previous.endswith(".") and not previous.endswith(" ft."):
            # A page number, which would otherwise end the paragraph above as if it were a figure.
            continue
        lead = lead_of(line, colons=colons)
        current = drafts[-1][0] if is_open else ""
        if lead and is_open and not _starts_paragraph(line, lead[0], previous, current, is_marked):
            lead = None
        if lead or line.heading:
            name, text = lead or (line.text, "")
            drafts.append((name, section, [text]))
            is_open = True
        elif is_open:
            drafts[-1][2].append(f"• {line.text}" if line.bullet else line.text)
        elif line.text:
            drafts.append(("" if section in (TRAIT, ACTION) else f"{section}s", TRAIT, [line.text]))
            is_open = True
        previous = line.text
    return [Paragraph(name, unwrap(texts), section) for name, section, texts in drafts]


def _starts_paragraph(line: Line, name: str, previous: str, current: str, is_marked: bool) -> bool:
    if _ATTACK_LEAD.match(line.text) or (not is_marked and _SURE_LEAD.match(line.text)):
        return True
    if line.nested or (_NOT_A_NAME.match(name) and line.text[len(name) :].startswith(":")):
        return False
    if line.lead or line.bullet:
        return True
    # A wrapped line can start with a capital and a full stop too, but not after a finished sentence.
    return not is_marked and (not previous or previous[-1] in ".!" or "spellcasting" in current.lower())
