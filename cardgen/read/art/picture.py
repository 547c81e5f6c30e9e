"""A picture that a definition names, and how it is to be shown."""

import hashlib
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from cardgen.core.record import Record


class Art(Record):
    """The user's own picture."""

    files: tuple[Path, ...]  # the picture, then any that it loads
    digest: str  # of their bytes
    identity: str  # the same, however an SVG's lines end
    has_text: bool = False  # so it rests on this machine's fonts
    shortcomings: tuple[tuple[str, str], ...] = ()  # what will not print as drawn, and the fix
    fit: Literal["cover", "contain"] | None = None
    focus: tuple[float, float] | None = None  # across and down, from 0 to 1
    zoom: float = 1


def identity_of(files: Iterable[Path]) -> str:
    """A digest that is the same on every computer, though git may change how an SVG's lines end."""
    digest = hashlib.sha256()
    for path in files:
        data = path.read_bytes()
        digest.update(re.sub(rb"\r\n?", b"\n", data) if path.suffix.lower() == ".svg" else data)
    return digest.hexdigest()[:32]
