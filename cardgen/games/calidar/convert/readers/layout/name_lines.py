"""Which of the lines above a block's figures is its name."""

import re
from collections.abc import Iterator
from itertools import takewhile

from msgspec.structs import replace

from cardgen.games.calidar.convert.common.names import NAME_LABEL, RATED, SIZE_AND_TYPE, SIZES, why_not_a_name
from cardgen.games.calidar.convert.readers.layout.labels import OLD_SCHOOL, labelled
from cardgen.games.calidar.convert.readers.layout.lines import Line
from cardgen.games.calidar.convert.readers.layout.paragraphs import section_of

_UNDER_A_NAME = re.compile(rf"(?:{SIZES}|{OLD_SCHOOL})\b", re.I)
_KIND = re.compile(r"Aberration|Beast|Celestial|Construct|Fiend|Humanoid|Monstrosity|Undead")
_END_OF_ANOTHER = re.compile(r"Level Adjustment|Base At|Melee|Full Attack|.*(?:\bHit:|to hit\b)")
# The values of these may wrap on to a line that looks like a name.
_FIRST_LABELS = re.compile(r"Climate|Frequency|Activity|Diet|Built By|Used Primarily", re.I)
# How many lines with words may part a name from its figures, and how many of those may be prose.
_REACH = 30
_PROSE = 12
_UNDER_A_HEADING = 4
# A shorter line is a heading, however narrow the page.
_FULL_LINE = 30


def is_title(text: str) -> bool:
    is_short = len(text) <= 80 and len(text.split()) <= 7
    return is_short and text[:1].isupper() and text[-1] not in ".,;-" and not re.search(r"[|&]|[.:] ", text)


def is_capitalized(text: str) -> bool:
    return is_title(text) and not any(word[0].islower() for word in text.split() if word not in ("of", "the", "and"))


def is_plural(text: str) -> bool:
    return bool(re.search(r"[^su]s$", text, re.I))


def with_names_whole(lines: list[Line]) -> list[Line]:
    """A long name fills its line and goes on in the next."""
    mended = list(lines)
    for at in range(len(lines) - 2):
        first, second, third = lines[at : at + 3]
        starts = not at or lines[at - 1].text[-1:] in ("", ".")
        if starts and not first.stops_short and _is_one_name(first, second) and _UNDER_A_NAME.match(third.text):
            whole = replace(first, text=f"{first.text} {second.text}", stops_short=True)
            mended[at : at + 2] = Line(first.number, ""), whole
    return mended


def _is_one_name(first: Line, second: Line) -> bool:
    if not second.text or second.heading or len(first.text) + len(second.text.split()[0]) < _FULL_LINE:
        return False
    if not (is_capitalized(first.text) and is_capitalized(f"A {second.text}")) or _KIND.fullmatch(second.text):
        return False
    is_other = any(_UNDER_A_NAME.match(n.text) or section_of(n) or why_not_a_name(n.text) for n in (first, second))
    return first.text.isupper() == second.text.isupper() and not is_other


def name_in(line: Line) -> str:
    """Without a label before it, or a challenge rating or a site's headings beside it."""
    text = line.text.strip("| ")
    text = text[label.end() :] if (label := NAME_LABEL.match(text)) else text.rstrip(":")
    first, *others = re.split(r" [-–—|] | ?\[(?=\w+\]$)", text)
    if others and all(why_not_a_name(other) == "a heading" for other in others):
        text = first
    return rated[1] if (rated := RATED.fullmatch(text)) else text


def titles_above(lines: list[Line], first: int, floor: int) -> list[int]:
    """The lines that could name the figures at `first`, the likeliest first. None lies above `floor`."""
    worded = (at for at in range(first - 1, max(floor, first - 3 * _REACH) - 1, -1) if lines[at].text)
    above = list(takewhile(lambda at: not _ends_another(lines[at]), worded))[:_REACH]
    own = list(takewhile(lambda at: not lines[at].text.endswith(".") or labelled(lines[at].text), above))
    if told := [
        at for at in takewhile(lambda at: not lines[at].heading, own) if NAME_LABEL.match(lines[at].text.strip("| "))
    ]:
        return told[:1]
    size = next((n for n, at in enumerate(own) if _is_size(lines[at])), None)
    under = list(_titles(lines, [at for at in above[:size] if not _is_size(lines[at])], floor))
    # In Markdown, a plain title may stand among the description below the true name.
    headings = [at for at in above[:size][:_UNDER_A_HEADING] if _heads_one(lines[at])]
    if under and not (lines[under[0]].heading or lines[under[0]].lead):
        under += [at for at in headings if at not in under and not why_not_a_name(name_in(lines[at]))]
    under.sort(key=lambda at: not _heads_one(lines[at]))
    over = [] if size is None else list(_titles(lines, above[size + 1 :], floor))
    titles = sorted(over + under, key=lambda at: not RATED.fullmatch(lines[at].text))
    if len(titles) == 1 and (level := lines[titles[0]].heading) and not floor:
        # An earlier heading that is no higher is no chapter's, and has no figures unless these are its own.
        earlier = (at for at in above if at < titles[0] and lines[at].heading >= level)
        titles += [at for at in earlier if not why_not_a_name(name_in(lines[at]))]
    return titles


def _ends_another(line: Line) -> bool:
    return bool(section_of(line) or _END_OF_ANOTHER.match(line.text))


def _is_size(line: Line) -> bool:
    return not line.heading and bool(SIZE_AND_TYPE.fullmatch(line.text) or re.match(r"\W*Size/Type", line.text))


def _heads_one(line: Line) -> bool:
    """A heading in the plural is a chapter's."""
    return bool(line.heading) and not is_plural(line.text)


def _titles(lines: list[Line], above: list[int], floor: int) -> Iterator[int]:
    """The nearest line that could be a name, and any others that could be taken for it."""
    prose, is_found = 0, False
    for at in above:
        line, name = lines[at], name_in(lines[at])
        fault = "" if line.heading and SIZE_AND_TYPE.fullmatch(name) else why_not_a_name(name)
        is_label = (labelled(line.lead or line.text) and name not in ("Fly", "Ram")) or _is_value(lines, at)
        if not is_label and not fault and (line.heading or _could_name(lines, at, not prose and not is_found)):
            if is_found and at and lines[at - 1].text[-1:].islower() and not lines[at - 1].stops_short:
                return
            is_found = True
            yield at
        elif fault == "a heading":
            # What lies beyond the text above a page's heading is no part of this block.
            prose = _PROSE
        elif is_found:
            if floor or not lines[at + 1].text:
                return
        elif not is_label and fault in ("", "a sentence") and (prose := prose + 1) > _PROSE:
            return


def _is_value(lines: list[Line], at: int) -> bool:
    pairs = labelled(lines[at - 1].text) if at and not lines[at].heading else []
    if not pairs or (why_not_a_name(lines[at - 1].text) == "a label" and ":" not in lines[at - 1].text):
        return False
    return lines[at - 1].text.endswith((":", ",")) or bool(_FIRST_LABELS.match(pairs[0][0]))


def _could_name(lines: list[Line], at: int, is_nearest: bool) -> bool:
    name = name_in(lines[at])
    if not is_nearest:
        return is_capitalized(name) or (
            is_title(name) and len(name.split()) <= 3 and not lines[at + 1].text[:1].islower()
        )
    # Right over its figures, a name may be in lower case or hold a full stop.
    is_alone = not at or lines[at - 1].text[-1:] in ("", ".") or not name[0].islower()
    small_words = sum(word[0].islower() for word in name.split() if word not in ("the", "and"))
    return is_alone and small_words <= 3 and name[-1] not in ".,;-" and not re.search(r"[|&]|: ", name)
