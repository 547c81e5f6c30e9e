"""Putting pages together as one PDF. Whatever repeats is stored once, and the same pages give the same bytes."""

import hashlib
import io
from collections.abc import Iterable, Iterator, Sequence

import pikepdf
from pikepdf import Array, Dictionary, Name, Object, OutlineItem, Pdf

from cardgen.core.cache import Cache
from cardgen.language.messages import spoken
from cardgen.print.pages.embedding import embed_font
from cardgen.print.pages.imposition import Line, Page, Placement
from cardgen.print.render.faces import Layer

MANIFEST_KEY = "/CardgenManifest"  # in the catalog: see revisions/manifest.py
_OVERHANG = 20  # points that a label may stand out from its picture
_DUPLEX = {"duplex": Name.DuplexFlipLongEdge, "duplex-short": Name.DuplexFlipShortEdge}


def assemble(
    pages: Sequence[Page],
    cache: Cache,
    *,
    title: str = "",
    layout: str = "",
    manifest: bytes = b"",
    whole_fonts: bool = False,
) -> bytes:
    with pikepdf.new() as pdf:
        assembly = _Assembly(pdf, pages, cache, whole_fonts)
        for page in pages:
            assembly.add_page(page)
        pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"), Duplex=_DUPLEX.get(layout, Name.Simplex))
        pdf.docinfo.Creator = "cardgen"
        if title:
            pdf.docinfo.Title = title
            pdf.Root.ViewerPreferences.DisplayDocTitle = True
            pdf.Root.Lang = spoken().tag
            _add_outline(pdf, pages, title)
        if manifest:
            pdf.Root[MANIFEST_KEY] = pdf.make_stream(manifest)
        pdf.save(
            file := io.BytesIO(),
            deterministic_id=True,
            min_version="1.7",
            object_stream_mode=pikepdf.ObjectStreamMode.generate,
            stream_decode_level=pikepdf.StreamDecodeLevel.none,
        )
    return file.getvalue()


def _add_outline(pdf: Pdf, pages: Sequence[Page], title: str) -> None:
    """Names stand under the part that they are in, where there are parts."""

    def item(label: str, number: int) -> OutlineItem:
        return OutlineItem(label, Array([targets[number], Name.Fit]))

    targets = [page.obj for page in pdf.pages]
    with pdf.open_outline() as outline:
        level = outline.root
        for number, page in enumerate(pages):
            if page.part:
                outline.root.append(part := item(page.part, number))
                level = part.children
            level.extend(item(name, number) for name in page.names)
        if not outline.root:
            outline.root.append(item(title, 0))


class _Assembly:
    def __init__(self, pdf: Pdf, pages: Sequence[Page], cache: Cache, whole_fonts: bool) -> None:
        self._pdf = pdf
        self._forms: dict[object, Object] = {}
        glyphs: dict[str, dict[int, str]] = {}
        for layer in _all_layers(layer for page in pages for placed in page.placements for layer in placed.face.layers):
            for font, used in layer.glyphs.items():
                glyphs.setdefault(font, {}).update(used)
        fonts = {f"/{name}": embed_font(pdf, name, glyphs[name], cache, whole=whole_fonts) for name in sorted(glyphs)}
        self._fonts = pdf.make_indirect(Dictionary(fonts))
        self._text_only = pdf.make_indirect(Dictionary(Font=self._fonts))

    def add_page(self, page: Page) -> None:
        forms: dict[str, Object] = {}
        # Dashes go under the cards, so that only their ends show.
        content = [_strokes(page.dashes, page, "0 G 0.5 w [2 2] 0 d")]
        content += [self._place(placement, page, forms) for placement in page.placements]
        content.append(_strokes(page.cut_marks, page, "0 G 0.4 w"))
        # A pale cross under a dark one shows on any colour.
        content += [_strokes(page.crosses, page, pen) for pen in ("1 G 0.8 w", "0 G 0.3 w")]
        width, height = (page.height, page.width) if page.is_turned else (page.width, page.height)
        if page.is_turned:
            content = [f"q {_numbers(0, 1, -1, 0, width, 0)} cm", *content, "Q"]
        whole, trimmed = (
            [round(edge, 3) for edge in (inset, inset, width - inset, height - inset)] for inset in (0, page.bleed)
        )
        sheet = Dictionary(
            Type=Name.Page,
            MediaBox=whole,
            BleedBox=whole,
            TrimBox=trimmed,
            Resources=Dictionary(XObject=Dictionary(forms)),
            Contents=self._pdf.make_stream("\n".join(filter(None, content)).encode()),
        )
        self._pdf.pages.append(pikepdf.Page(self._pdf.make_indirect(sheet)))

    def _place(self, placement: Placement, page: Page, forms: dict[str, Object]) -> str:
        face, (left, top, right, bottom) = placement.face, placement.bleed
        x, y = placement.x, page.height - placement.y - face.height
        clip = _numbers(x - left, y - bottom, face.width + left + right, face.height + top + bottom)
        zoom = -face.zoom if placement.upside_down else face.zoom
        origin = (x + face.width, y) if placement.upside_down else (x, y + face.height)
        pivot = page.height - placement.y
        turn = f"{_numbers(0, 1, -1, 0, x + pivot, pivot - x)} cm " if placement.sideways else ""
        content = [f"q {turn}{clip} re W n {_numbers(zoom, 0, 0, zoom, *origin)} cm"]
        content.append(f"1 0 0 1 {_numbers(-face.bleed, face.bleed - face.layers[0].height)} cm")
        for layer in face.layers:
            forms[name := f"/L{len(forms)}"] = self._stored(layer)
            content.append(f"{name} Do")
        return " ".join([*content, "Q"])

    def _stored(self, layer: Layer) -> Object:
        if layer.digest not in self._forms:
            parts = {f"/{name}": self._stored(part) for name, part in layer.parts.items()}
            self._forms[layer.digest] = (self._imported if layer.resources else self._form)(layer, parts)
        return self._forms[layer.digest]

    def _form(self, layer: Layer, parts: dict[str, Object]) -> Object:
        return self._pdf.make_stream(
            layer.content,
            Filter=Name.FlateDecode,
            Subtype=Name.Form,
            BBox=[-_OVERHANG, -_OVERHANG, int(layer.width + _OVERHANG), int(layer.height + _OVERHANG)],
            Resources=Dictionary(Font=self._fonts, XObject=parts) if parts else self._text_only,
        )

    def _imported(self, layer: Layer, parts: dict[str, Object]) -> Object:
        with pikepdf.open(io.BytesIO(layer.resources)) as source:
            page = source.pages[0]
            form = self._pdf.make_stream(
                layer.content, Filter=Name.FlateDecode, Subtype=Name.Form, BBox=list(page.MediaBox)
            )
            form.Resources = self._pdf.copy_foreign(page.Resources)
            self._adopt(form.Resources, layer, parts, set())
        return form

    def _adopt(self, resources: Object, layer: Layer, parts: dict[str, Object], seen: set[tuple[int, int]]) -> None:
        """Point imported resources at the document's own fonts and parts, and at images that it already holds."""
        for font in layer.glyphs:
            if "/Font" in resources:
                resources.Font[f"/{font}"] = self._fonts[f"/{font}"]
        for name, drawn in list(resources.get("/XObject", Dictionary()).items()):
            if drawn.get("/Subtype") == Name.Image:
                mask = drawn.SMask.read_raw_bytes() if "/SMask" in drawn else b""
                key = (name, hashlib.sha256(drawn.read_raw_bytes() + mask).digest())
                resources.XObject[name] = self._forms.setdefault(key, drawn)
            elif "/Resources" in drawn and drawn.objgen not in seen:
                seen.add(drawn.objgen)
                self._adopt(drawn.Resources, layer, parts, seen)
        resources.XObject = Dictionary({**dict(resources.get("/XObject", Dictionary()).items()), **parts})


def _all_layers(layers: Iterable[Layer]) -> Iterator[Layer]:
    for layer in layers:
        yield layer
        yield from _all_layers(layer.parts.values())


def _strokes(lines: list[Line], page: Page, pen: str) -> str:
    path = " ".join(f"{_numbers(a, page.height - b)} m {_numbers(c, page.height - d)} l" for a, b, c, d in lines)
    return f"q {pen} {path} S Q" if lines else ""


def _numbers(*values: float) -> str:
    return " ".join(f"{value:.4f}".rstrip("0").rstrip(".") for value in values)
