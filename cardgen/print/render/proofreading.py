"""Reading the words and pictures out of a filled template.

Nothing here knows a game or a template, so whatever any template prints is counted.
"""

import hashlib
import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from html import unescape
from pathlib import Path
from urllib.parse import urljoin

from markupsafe import Markup

from cardgen.core.cache import key_for
from cardgen.draw.canvas import NUDGE, Canvas, Inset
from cardgen.print.render.faces import SCHEME
from cardgen.print.render.filled import FilledTemplate, Passage
from cardgen.print.render.template_files import BASE_URL
from cardgen.print.render.wording import Wording
from cardgen.read.art.picture import identity_of

_PART = re.compile(rf'<img src="{SCHEME}(\d+)"[^>]*>')
_IMAGE_FILE = re.compile(r"""<(?:img|image|embed|object)\b[^>]*?\b(?:src|href|data)=("[^"]*"|'[^']*'|[^\s>]+)""", re.I)
_SVG = re.compile(r"<svg\b.*?</svg>", re.I | re.S)
_UNPRINTED = re.compile(r"<!--.*?-->|<(style|title)\b.*?</\1>", re.I | re.S)
_NEW_LINE = re.compile(r"</?(?:br|div|p|h\d|li|dt|dd|tr|caption|section|body)\b[^>]*>", re.I)
# Cards underline a figure to give it another meaning, so this markup alone counts. It is read as _4_.
_UNDERLINE = re.compile(r"</?u(?:\s[^>]*)?>", re.I)
_CELL = re.compile(r"<t[dh]\b[^>]*>", re.I)


def wording_of(filled: Sequence[FilledTemplate], color: str, locate: Callable[[str], Path | None]) -> Wording:
    """`color` is that of the card's bands, which count as a picture. `locate` finds the file for a URL."""
    lines: list[str] = []
    pictures = [color]
    for own in filled:
        html = _UNPRINTED.sub("", _with_parts(own.html, own.parts, pictures))
        pictures += [" ".join(svg.split()) for svg in _SVG.findall(html)]
        for url in (unescape(quoted.strip("\"'")) for quoted in _IMAGE_FILE.findall(html)):
            file = locate(urljoin(BASE_URL, url))
            pictures.append(identity_of([file]) if file else url)
        lines += _lines(html)
    return Wording(tuple(lines), key_for(pictures)[:32])


def _with_parts(html: str, parts: Sequence[Canvas | Passage], pictures: list[str]) -> str:
    """Puts each passage back in its place, and adds each drawing's digest to `pictures`."""

    def in_place(image: re.Match[str]) -> str:
        if (number := int(image[1])) >= len(parts):
            return ""
        if isinstance(part := parts[number], Passage):
            # A passage can show only parts that were made before it.
            return f"<div>{_with_parts(part.html, parts[:number], pictures)}</div>"
        labels = [f"{label.text} {label.x + NUDGE:.1f} {label.y + NUDGE:.1f}" for label in part.labels]
        pictures.append(hashlib.sha256(part.operators(inset=_art) + "\n".join(labels).encode()).hexdigest())
        return ""

    return _PART.sub(in_place, html)


def _art(inset: Inset) -> str:
    art = inset.art
    return f"{art.identity} {art.fit} {art.focus} {art.zoom:g}"


@lru_cache(maxsize=1024)
def _words(block: str) -> str:
    """A deck's cards have most of their lines in common."""
    return Markup(block).striptags()


def _lines(html: str) -> Iterator[str]:
    blocks = _NEW_LINE.split(_CELL.sub(" ", _UNDERLINE.sub("_", html)))
    return filter(None, (_words(block) for block in blocks if block and not block.isspace()))
