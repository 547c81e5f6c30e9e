"""Cutting translated heads short, over columns that cannot grow."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping

from cardgen.core.language import PLAIN_ENGLISH
from cardgen.draw.text_width import is_mark, width_of
from cardgen.language.messages import speaking, spoken

_FIRST_WORD = re.compile(r"^(\w)\w*[\s-]+(?=\w)")


def shortened(
    wording: Callable[[], Mapping[str, str]], rooms: Mapping[str, float], size: float, *, bold: bool = False
) -> dict[str, str]:
    """The heads that `wording` gives, each within its room in points. A full stop shows where one is cut.

    Each column was made for its English head, so a head that is no wider than that stays whole.
    """
    heads = wording()
    if spoken() == PLAIN_ENGLISH:
        return dict(heads)
    with speaking(PLAIN_ENGLISH):
        english = wording()

    def width(text: str) -> float:
        return width_of(text, size, bold=bold)

    def fitted(name: str, head: str) -> str:
        room = max(rooms[name], width(english[name]))
        if width(head) <= room or any(map(str.isdigit, head)):  # a figure that is cut would be a wrong one
            return head
        forms = [head, *_abbreviations(head, {*heads.values()} - {head})]
        return next((form for form in forms if width(form) <= room), min(forms, key=width))

    return {name: fitted(name, head) for name, head in heads.items()}


def _abbreviations(head: str, others: Collection[str]) -> Iterator[str]:
    """Only those that could stand for none of the others: "V.deb." and "V.arr.", and never "Vent." for both."""
    yield from _cuts(head, others)
    if (brief := _with_initial(head)) != head and brief not in (rivals := [*map(_with_initial, others)]):
        yield from (brief, *_cuts(brief, rivals))


def _with_initial(head: str) -> str:
    return _FIRST_WORD.sub(r"\1.", head)


def _cuts(head: str, others: Collection[str]) -> Iterator[str]:
    """The longest first. To put a full stop for just one letter would gain nothing."""
    for end in range(len(head) - 2, 0, -1):
        stem = head[:end].rstrip(" .-\N{NBSP}")
        if stem and not is_mark(head[end]) and not any(own.casefold().startswith(stem.casefold()) for own in others):
            yield f"{stem}."
