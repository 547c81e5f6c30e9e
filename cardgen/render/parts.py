"""What a template makes beside its HTML: pictures, passages and collages, each placed as an image is."""

import hashlib
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.drawing.canvas import Canvas
from cardgen.render.faces import Layer, Picture

SCHEME = "part:"


class Passage(NamedTuple):
    """HTML that many cards have alike. It is laid out once, by itself."""

    html: str
    width: float


class Collage(NamedTuple):
    """Other parts at fixed places. To WeasyPrint it is one box, and boxes are what its time goes on."""

    width: float
    height: float
    pieces: tuple[tuple[str, float, float, float], ...]  # each a part's URL, left, top and scale

    def layer(self, parts: Sequence[Picture | Layer]) -> Layer:
        content, named = [], {}
        for (url, left, top, scale), part in zip(self.pieces, parts, strict=True):
            named[name := url.removeprefix(SCHEME)] = part
            # A picture's y points down, and a layer's up.
            down, bottom = (-scale, top) if isinstance(part, Picture) else (scale, top + part.height * scale)
            content.append(f"q {scale:.4f} 0 0 {down:.4f} {left:.2f} {self.height - bottom:.2f} cm /{name} Do Q")
        return Layer(self.width, self.height, zlib.compress("\n".join(content).encode()), {}, named)


@dataclass
class Filled:
    """A filled template. Templates call these methods, which return a URL for an `img`."""

    line_art: bool
    html: str = ""
    parts: dict[str, Picture | Passage | Collage] = field(default_factory=dict)

    def embed(self, canvas: Canvas) -> str:
        return self._add(Picture(canvas.width, canvas.height, zlib.compress(canvas.operators(line_art=self.line_art))))

    def share(self, html: str, width: float) -> str:
        return self._add(Passage(str(html), width))

    def collage(self, width: float, height: float, pieces: Sequence[tuple[str, float, float, float]]) -> str:
        if strangers := [url for url, *_ in pieces if url not in self.parts]:
            raise ValueError(f"a collage takes only what embed, share or collage returned, not {strangers[0]!r}")
        return self._add(
            Collage(width, height, tuple((url, float(x), float(y), float(by)) for url, x, y, by in pieces))
        )

    def _add(self, part: Picture | Passage | Collage) -> str:
        self.parts[url := f"{SCHEME}P{hashlib.sha256(repr(part).encode()).hexdigest()[:14]}"] = part
        return url
