"""A picture that a definition names, and how it is to be shown."""

from pathlib import Path
from typing import Literal

from cardgen.core.record import Record


class Art(Record):
    """The user's own picture."""

    files: tuple[Path, ...]  # the picture, then any that it loads
    digest: str  # of their bytes
    identity: str  # the same, however an SVG's lines end
    aliases: tuple[str, ...] = ()  # what older PDFs may hold for it, since they recorded the bytes
    has_text: bool = False  # so it rests on this machine's fonts
    shortcomings: tuple[tuple[str, str], ...] = ()  # what will not print as drawn, and the fix
    fit: Literal["cover", "contain"] | None = None
    focus: tuple[float, float] | None = None  # across and down, from 0 to 1
    zoom: float = 1
