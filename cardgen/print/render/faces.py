"""What rendering yields: small pieces of PDF that can be cached, shared and placed."""

import hashlib
import zlib

from msgspec import msgpack
from msgspec.structs import force_setattr, replace

from cardgen.core.record import Record

BLEED = 9  # points drawn beyond a card's cut on each side
SCHEME = "part:"  # of the URLs by which HTML shows a layer


def deflated(operators: bytes) -> bytes:
    """zlib's usual level takes twice as long, to save a few bytes in a hundred."""
    return zlib.compress(operators, 4)


class Layer(Record):
    """A picture, or one page from WeasyPrint, without its fonts, which are embedded once for the whole PDF."""

    width: float
    height: float
    content: bytes  # deflated operators
    glyphs: dict[str, dict[int, str]]  # for each font, the text of each glyph used
    parts: dict[str, "Layer"]  # what the content draws by name
    # A one-page PDF whose resources the content needs, if any: the user's art, a gradient or a system font.
    resources: bytes = b""
    # Each font that another stood in for, with a letter that it lacks, or with none if the font itself is missing.
    substitutes: tuple[tuple[str, str], ...] = ()
    digest: str = ""  # of all that is drawn; always worked out anew

    def __post_init__(self) -> None:
        parts = {name: part.digest for name, part in self.parts.items()}
        outline = msgpack.encode((float(self.width), float(self.height), self.glyphs, parts))
        force_setattr(self, "digest", hashlib.sha256(outline + self.content + self.resources).hexdigest())

    def __repr__(self) -> str:
        """Short, and yet it identifies the layer, and so any face or page that holds it."""
        return f"Layer({self.digest})"

    def outline(self) -> "Layer":
        """An empty layer that takes the same room."""
        return Layer(self.width, self.height, b"", {"": {}} if self.has_text else {}, {})

    @property
    def has_text(self) -> bool:
        return bool(self.glyphs or self.resources) or any(part.has_text for part in self.parts.values())


class Face(Record):
    """One side of a card, or a page. Its layers are of one size, and lie one over another."""

    layers: tuple[Layer, ...]
    zoom: float = 1
    bleed: float = 0
    span: tuple[float, float] | None = None  # how far down a page its contents start and end, if it is the only one

    @property
    def width(self) -> float:
        return (self.layers[0].width - 2 * self.bleed) * self.zoom

    @property
    def height(self) -> float:
        return (self.layers[0].height - 2 * self.bleed) * self.zoom


class LayerPool:
    """Faces from workers or the cache each bring a copy of what they have in common. Here they come to share one."""

    def __init__(self) -> None:
        self._layers: dict[object, Layer] = {}

    def faces(self, faces: list[Face]) -> list[Face]:
        return [replace(face, layers=tuple(map(self._layer, face.layers))) for face in faces]

    def _layer(self, layer: Layer) -> Layer:
        layer.parts.update({name: self._layer(part) for name, part in layer.parts.items()})
        return self._layers.setdefault((layer.digest, layer.substitutes, *map(id, layer.parts.values())), layer)
