"""The user's picture as a layer: cropped, no finer than print needs, and in a form that every PDF reader shows."""

import io
import zlib
from functools import lru_cache

import pikepdf
from pikepdf import Dictionary, Name
from PIL import Image

from cardgen.core.files import digest_of
from cardgen.core.record import Record
from cardgen.draw.framing import MOST_DENSITY, framed
from cardgen.print.render.faces import Layer, deflated
from cardgen.read.art.picture import Art
from cardgen.read.art.pixels import opened
from cardgen.rules.looks import Box, Frame

_QUALITY = 90
# Flat colour is kept exact while that takes no more than this many times the room of a JPEG.
_WORTH_EXACTNESS = 1.5


class ArtLayer(Record):
    layer: Layer  # one point square
    box: Box  # to stretch it over
    is_opaque: bool


def art_layer(art: Art, frame: Frame) -> ArtLayer:
    made = _made(art, frame)
    if digest_of(art.files) != art.digest:  # it was saved meanwhile
        _made.cache_clear()
    return made


@lru_cache(maxsize=16)
def _made(art: Art, frame: Frame) -> ArtLayer:
    pixels = round(max(frame.painted.width, frame.painted.height) * MOST_DENSITY * art.zoom)
    shown = framed(opened(art, pixels), art, frame)
    image, box = shown.image, shown.box
    with pikepdf.new() as pdf:
        drawn = _stream(pdf, _colors(image))
        if image.mode == "RGBA":
            drawn.SMask = _stream(pdf, image.getchannel("A"))
        page = pdf.add_blank_page()
        page.obj.MediaBox = [0, 0, 1, 1]
        page.obj.Resources = pdf.make_indirect(Dictionary(XObject=Dictionary(Art=drawn)))
        pdf.save(file := io.BytesIO(), deterministic_id=True, stream_decode_level=pikepdf.StreamDecodeLevel.none)
    return ArtLayer(Layer(1, 1, deflated(b"/Art Do"), {}, {}, file.getvalue()), box, image.mode == "RGB")


def _colors(image: Image.Image) -> Image.Image:
    """Readers smooth colour and transparency apart, so clear pixels take their neighbours' colour, not black."""
    if image.mode == "RGB":
        return image
    spread = image.reduce(8).resize(image.size, Image.Resampling.NEAREST).convert("RGB")
    return Image.composite(image.convert("RGB"), spread, image.getchannel("A").point(lambda alpha: 255 * (alpha > 8)))


def _stream(pdf: pikepdf.Pdf, image: Image.Image) -> pikepdf.Object:
    data, coding = zlib.compress(image.tobytes(), 1 if image.mode == "RGB" else 6), Name.FlateDecode
    if image.mode == "RGB":
        # Not optimized: for that Pillow allows a byte a pixel, and fails on a grainy picture.
        image.save(jpeg := io.BytesIO(), "JPEG", quality=_QUALITY, subsampling=0)
        if len(data) > _WORTH_EXACTNESS * jpeg.tell():
            data, coding = jpeg.getvalue(), Name.DCTDecode
    return pdf.make_stream(
        data,
        Filter=coding,
        Subtype=Name.Image,
        Width=image.width,
        Height=image.height,
        BitsPerComponent=8,
        ColorSpace=Name.DeviceRGB if image.mode == "RGB" else Name.DeviceGray,
    )
