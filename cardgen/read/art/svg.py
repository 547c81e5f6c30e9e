"""SVG through resvg. It is handed a document with every linked picture inside, so it opens no file but fonts."""

import base64
import binascii
import io
import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import unquote, unquote_to_bytes
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import resvg_py
from PIL import Image

from cardgen.core.files import real_path
from cardgen.read.art import raster, typefaces
from cardgen.read.art.errors import Unreadable
from cardgen.read.spelling import quote

NAMESPACE = "http://www.w3.org/2000/svg"
_CSS_REFERENCE = re.compile(r"""url\(\s*["']?([^"')]*)|@import\s+["']([^"']*)""")
_COLORED = {"style", "fill", "stroke", "color", "stop-color", "flood-color"}
_LONGEST_SIDE = 4000  # pixels
_LINKED_PIXELS = 2000
_MOST_PICTURES = 200


def is_svg(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


def local_name(name: str) -> str:
    return name.rpartition("}")[2]


def parsed(data: bytes, name: str) -> Element:
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise Unreadable(f"{name} is not valid SVG: {error}", "Export it again.") from None
    if local_name(root.tag) != "svg":
        raise Unreadable(f"{name} is not an SVG picture", "Export it again.")
    if root.tag == "svg":  # written by hand, without xmlns
        for element in root.iter():
            element.tag = element.tag if "}" in element.tag else f"{{{NAMESPACE}}}{element.tag}"
    return root


def styling(element: Element) -> Iterator[str]:
    """Its attributes as declarations, and any CSS that it holds."""
    for name, value in element.attrib.items():
        if name == "style":
            yield value
        elif "}" not in name and name not in ("href", "d", "id", "class"):
            yield f"{name}:{value}"
    if local_name(element.tag) == "style":
        yield element.text or ""


def linked_files(root: Element) -> list[str]:
    found = []
    for element in root.iter():
        if local_name(element.tag) != "a":
            found += [value for name, value in element.attrib.items() if local_name(name) == "href"]
        found += ["".join(groups) for groups in _CSS_REFERENCE.findall(" ".join(styling(element)))]
    return [file for link in found if (file := _file_of(link)) and file[:5] != "data:"]


def standalone(path: Path, allowed: Collection[Path]) -> Element:
    """With the pictures that it shows inside it. They must be among the `allowed` files."""
    return _Embedder(allowed).document(raster.read(path), path, ())


def drawn(root: Element, pixels: int) -> Image.Image:
    """With `pixels` on its short side, unless it is very long."""
    tags = {local_name(element.tag) for element in root.iter()}
    fonts: dict[str, Any] = typefaces.options() if "text" in tags else {"skip_system_fonts": True}

    def within(side: int) -> Image.Image:
        png = resvg_py.svg_to_bytes(svg_string=text, width=side, height=side, dpi=96, **fonts)
        return Image.open(io.BytesIO(png)).convert("RGBA")

    try:
        text = ElementTree.tostring(root, encoding="unicode")
        small = within(64)
        if pixels <= min(small.size):
            return small
        pixels *= 2 if "pattern" in tags else 1  # a pattern's tiles meet at whole pixels, and leave seams
        return within(min(_LONGEST_SIDE, pixels * max(small.size) // min(small.size)))
    except BaseException as error:
        # A panic in resvg is no Exception.
        if not isinstance(error, ValueError | RecursionError) and type(error).__name__ != "PanicException":
            raise
        cause = "its groups are nested too deeply" if isinstance(error, RecursionError) else error
        raise Unreadable(f"this SVG cannot be drawn: {cause}", "Export it again, or as PNG.") from None


def _respell(element: Element) -> None:
    """Where resvg would read it otherwise than a browser does."""
    if family := element.get("font-family"):
        element.set("font-family", typefaces.standard_names(family))
    for name in element.attrib.keys() & _COLORED:
        element.set(name, _in_plain_css(element.attrib[name]))
    if local_name(element.tag) == "feDisplacementMap":
        with suppress(ValueError):  # resvg multiplies by the scale twice
            element.set("scale", str(abs(float(element.get("scale", 0))) ** 0.5))
    if local_name(element.tag) == "style":
        element.text = _in_plain_css(element.text or "")


def _in_plain_css(css: str) -> str:
    css = re.sub(r"(?:^|[;{])\s*[A-Za-z-]+(?=\s*:)", lambda name: name[0].lower(), css)
    css = re.sub(r"(font-family\s*:)([^;}]*)", lambda rule: rule[1] + typefaces.standard_names(rule[2]), css)
    return re.sub(r"(?i)(?<![\w.#-])rebeccapurple\b", "#663399", css)


def _file_of(link: str) -> str:
    return unquote(link.partition("#")[0].strip())


class _Embedder:
    def __init__(self, allowed: Collection[Path]) -> None:
        self._allowed = allowed
        self._count = 0

    def document(self, data: bytes, path: Path, around: Sequence[Path]) -> Element:
        root = parsed(data, path.name)
        for element in root.iter():
            _respell(element)
            if local_name(element.tag) in ("image", "feImage"):
                names = sorted(name for name in element.attrib if local_name(name) == "href")
                links = [element.attrib.pop(name).strip() for name in names]
                if links and (link := self._link(links[0], element, root, path, around)):
                    element.set("href", link)
        return root

    def _link(self, link: str, element: Element, root: Element, path: Path, around: Sequence[Path]) -> str:
        if not _file_of(link):
            # resvg would take any other fragment for the name of a file.
            is_part = local_name(element.tag) == "feImage" and any(part.get("id") == link[1:] for part in root.iter())
            return link if is_part and re.fullmatch(r"#[\w-]+", link) else ""
        self._count += 1
        if self._count > _MOST_PICTURES:
            raise Unreadable(f"{path.name} holds over {_MOST_PICTURES} pictures", "Export it as PNG.")
        if link.startswith("data:"):
            kind, _, payload = link.partition(",")
            name, source, is_vector = f"a picture inside {path.name}", path, "svg" in kind
            try:
                data = unquote_to_bytes(payload)
                data = base64.b64decode(data + b"==") if kind.endswith(";base64") else data
            except binascii.Error:
                raise Unreadable(f"{name} is damaged", "Export it again.") from None
        else:
            source = real_path(path.parent / _file_of(link))
            if source not in self._allowed:
                raise Unreadable(f"{path.name} links to {quote(link)}, which it may not", "Embed that picture in it.")
            if source in (*around, path):
                raise Unreadable(f"{source.name} shows itself", "Remove that link from it.")
            name, data, is_vector = source.name, raster.read(source), is_svg(source)
        if is_vector:
            return _data_url("svg+xml", ElementTree.tostring(self.document(data, source, (*around, path))))
        # Without both sides given, its size in pixels is its size in the drawing.
        is_sized = {"width", "height"} <= element.attrib.keys()
        picture = raster.decoded(data, name, _LINKED_PIXELS if is_sized else 2**16)
        picture.save(file := io.BytesIO(), "PNG", compress_level=0)
        return _data_url("png", file.getvalue())


def _data_url(kind: str, data: bytes) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"
