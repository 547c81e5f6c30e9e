"""Ranges of hexes and of a die's faces."""

import re

from cardgen.core.record import Notation

CONTACT = "contact"


class Reach(Notation):
    """How far a weapon carries. A lone figure is the far end."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.is_contact = text == CONTACT
        near, _, far = text.rpartition("–")
        self.near, self.far = (0, 0) if self.is_contact else (int(near or 0), int(far))


class Faces(Notation):
    """One face of a die, or a run of them."""

    def __init__(self, text: str) -> None:
        super().__init__(text)
        ends = [int(end) for end in re.findall(r"\d+", text)]
        self.faces = range(ends[0], ends[-1] + 1) if ends else range(0)


def ends_of(text: str) -> tuple[str, str] | None:
    """The near end, if there is one, and the far end of a range as people type it: 2-6, 2 to 6, or 6."""
    found = re.fullmatch(r"(?:(\d{1,3}) ?(?:[-–—−]|to|, ) ?)?(\d{1,3})", text, re.IGNORECASE)
    return (found[1] or "", found[2]) if found and int(found[1] or 0) <= int(found[2]) else None
