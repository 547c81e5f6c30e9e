"""Lines of Markdown or pasted text, each without its markup."""

import re
from collections.abc import Iterable

from cardgen.core.record import Record
from cardgen.games.calidar.convert.common.markup import has_open_bracket, one_line, plain, unwrap, without_html

_DECORATION = re.compile(
    r"[-_*=:|+ ]*|\{\{[^ ]*|\}\}|\\(?:page|column)\w*|`{3}[\w-]*|\^statblock|"
    r"=+ PAGE \d+ =+|<!--.*-->|table(?:\[H\])?|tabularx.*"
)
_LEGACY_BANNER = re.compile(r"\bLegacy This doesn.t reflect the latest rules and lore.*")
_SPAN = re.compile(r"\{\{[^ {}]{0,100} ([^{}]{1,200})\}\}")
_BOLD_LEAD = re.compile(r"(?:\*\*|__|[*_](?:\*\*|__))[*_]?([^*_]{1,120})[*_]{2,3}([.:]?)")
_BULLET = re.compile(r"[-*+] |[•▶►▪●] ?")
_STRAY_SPACE = re.compile(r"(?<=\() | (?=[),;]|:(?: |$))")
# Homebrewery's variables: "[name]: value" or "$[name](value)" sets one, and "$[name]" shows it.
_DEFINITION = re.compile(r"^\$?\[([\w -]{1,60})\]: ?(.{1,300})$", re.MULTILINE)
_VARIABLE = re.compile(r"\$\[([\w -]{1,60})\](?:\(([^()\n]{1,300})\))?")
_LEFT_OPEN = re.compile(r"""(?:^|[\s(>])[*_]{1,3}[^\s*_][^*_]*$|\[[^\[\]]*$|\]\([^()]*$""")
_CLOSES = re.compile(r"""[^*_]*[^\s*_][*_]{1,3}(?!\w)|[^\[\]]*\]\(|[^()]*"\)""")
_MARKUP_REACH = 5
# No page is this wide, so a longer line was not wrapped.
_WIDEST_PAGE = 160
# How many lines on each side show a page's width, and how much of it a wrapped line fills.
_NEIGHBOURS = 5
_FILL = 0.7


class Line(Record):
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
    stops_short: bool = False
    """Whether the next line's first word would have fitted, so that the break was meant."""


def read_lines(text: str) -> list[Line]:
    """The text's lines. Horizontal rules, page breaks and other decoration become empty lines."""
    raws = _with_variables(text).split("\n")
    widths = [len(raw.rstrip()) for raw in raws]
    lines: list[Line] = []
    was_quoted = False
    taken = -1
    for at, raw in enumerate(raws):
        if at <= taken:
            continue
        raw, taken = _with_markup_whole(raws, at)
        is_quoted, is_indented = raw.lstrip().startswith(">"), raw.startswith(("  ", "\t"))
        raw = raw.strip().lstrip("> ").removesuffix("\\")
        closes = raw == "}}" or (was_quoted and not is_quoted and not raw)
        was_quoted = is_quoted
        previous = lines[-1].text if lines else ""
        if _DECORATION.fullmatch(raw):
            lines.append(Line(at + 1, "", closes=closes))
            continue
        following = "".join(raws[taken + 1 : taken + 2]).strip().partition(" ")[0]
        page = max(widths[max(0, at - _NEIGHBOURS) : at + _NEIGHBOURS + 1])
        stops_short = page > _WIDEST_PAGE or widths[taken] + len(following) < _FILL * page
        lines.append(_line(at + 1, raw, previous, is_indented, stops_short))
    return lines


def text_of(lines: Iterable[Line]) -> str:
    """The lines as running text."""
    return unwrap([line.text for line in lines])


def _with_markup_whole(raws: list[str], at: int) -> tuple[str, int]:
    """A line with those below it that its emphasis or a link runs on to, and the index of the last."""
    raw, last = raws[at], at
    for below in range(at + 1, min(len(raws), at + _MARKUP_REACH**2)):
        if not _LEFT_OPEN.search(raw[-_WIDEST_PAGE:]):
            break
        rest = " ".join(line.strip().lstrip("> ") for line in raws[below : below + _MARKUP_REACH])
        if not raws[below].strip() or not _CLOSES.match(rest[: 2 * _WIDEST_PAGE]):
            break
        raw, last = unwrap([raw.rstrip(), raws[below].strip().lstrip("> ") or " "]), below
    return raw, last


def _line(number: int, raw: str, previous: str, is_indented: bool, stops_short: bool) -> Line:
    if "<" in raw:
        raw = without_html(re.sub(r"</?(?:strong|b)>", "**", raw)).strip()
    # Tabs part the columns of a table that was pasted from a word processor.
    raw = one_line(re.sub(r"\t+", " | ", raw))
    heading = len(raw) - len(raw.lstrip("#")) if re.match(r"#{1,6}(?!AT|at)[ \w*]", raw) else 0
    bullet = None if _continues_a_sum(previous, raw) else _BULLET.match(raw)
    raw = raw[bullet.end() if bullet else heading :].strip()
    if "{{" in raw:
        raw = _SPAN.sub(r"(\1)" if heading else r"\1", raw)
    if "Legacy This" in raw:
        raw = _LEGACY_BANNER.sub("", raw)
    bold = _BOLD_LEAD.match(raw)
    lead, words = plain(bold[1]) if bold else "", _STRAY_SPACE.sub("", plain(raw).replace(" :: ", " "))
    return Line(number, words, heading, lead, bool(bullet), bool(bullet) and is_indented, stops_short=stops_short)


def _continues_a_sum(previous: str, raw: str) -> bool:
    """After "(2d6", the line "+ 4)" starts with a sign and not with a bullet."""
    if raw[:2] not in ("+ ", "- ") or raw[2] in "*_":
        return False
    if has_open_bracket(previous[-200:]) and ")" in raw:
        return True
    is_number = raw[2].isdigit() and not re.match(r"\d+(?:/|st|nd|rd|th)", raw[2:])
    return is_number and bool(re.search(r"d\d+$", previous) or (raw[0] == "+" and previous[-1:] not in ".!"))


def _with_variables(text: str) -> str:
    if "$[" not in text:
        return text
    values = {name.lower(): value.strip() for name, value in _DEFINITION.findall(text)}

    def shown(found: re.Match[str]) -> str:
        if found[2]:
            values[found[1].lower()] = found[2]
        return str(values.get(found[1].lower(), found[0]))

    return _VARIABLE.sub(shown, _DEFINITION.sub("", text))
