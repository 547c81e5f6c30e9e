"""Faces as pictures of an exact size."""

import io
from collections.abc import Iterator, Sequence
from contextlib import closing

import pypdfium2
from PIL import Image
from pypdfium2 import raw

from cardgen.core.cache import Cache
from cardgen.core.printing import INCH
from cardgen.print.pages.assembly import assemble
from cardgen.print.pages.imposition import Page
from cardgen.print.render.faces import Face

DPI = 300  # what print shops ask for, and enough to read 6 pt type
_WHITE = (255, 255, 255, 255)


def face_images(faces: Sequence[Face], dpi: float, cache: Cache, bleed: float = 0) -> Iterator[Image.Image]:
    """An RGB image of each face, showing `bleed` points beyond the cut. PDFium allows one thread at a time."""
    if not faces:
        return
    pages = [Page.of(face, bleed) for face in faces]
    content = assemble(pages, cache, whole_fonts=True)
    with closing(pypdfium2.PdfDocument(content)) as pdf:
        for number, page in enumerate(pages):
            with closing(pdf[number]) as drawn:
                image = _rasterized(drawn, pixels(page.width, dpi), pixels(page.height, dpi))
            yield image


def pixels(points: float, dpi: float) -> int:
    return max(1, round(points * dpi / INCH))


def png_bytes(image: Image.Image, dpi: float = DPI) -> bytes:
    image.save(file := io.BytesIO(), "PNG", dpi=(dpi, dpi))
    return file.getvalue()


def _rasterized(page: pypdfium2.PdfPage, width: int, height: int) -> Image.Image:
    """`page.render` takes a scale and rounds up, which makes 2.75 in 826 pixels at 300 dpi."""
    with closing(pypdfium2.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGR)) as bitmap:
        bitmap.fill_rect(_WHITE, 0, 0, width, height)
        raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, 0, 0)
        image: Image.Image = bitmap.to_pil().convert("RGB")
    return image
