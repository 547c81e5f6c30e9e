"""PNG, JPEG, WebP and GIF, of any depth and colour space, to the pixels that a browser would show."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from PIL import Image, ImageMath, ImageOps

from cardgen.core.files import read_limited
from cardgen.core.problems import CardgenError
from cardgen.read import limits
from cardgen.read.art.errors import Unreadable

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
# Other formats that people save pictures in, recognised by their first bytes.
_OTHER_FORMATS = {
    "a HEIC picture": (b"ftyphei", b"ftypmif"),
    "an AVIF picture": (b"ftypavi",),
    "a TIFF picture": (b"II*\0", b"MM\0*"),
    "a Photoshop file": (b"8BPS",),
    "a GIMP file": (b"gimp xcf",),
    "a compressed file, such as SVGZ": (b"\x1f\x8b\x08",),
    "a PDF": (b"%PDF",),
    "a web page": (b"<!DOCTYPE h", b"<!doctype h", b"<html"),
}
_SAVE_AGAIN = "Save it again as PNG, JPEG, WebP, GIF or SVG."


def read(path: Path) -> bytes:
    try:
        return read_limited(path, limits.ART_BYTES, "Save a smaller copy: 1,500 pixels across is plenty.")
    except CardgenError as error:
        raise Unreadable(f"{path.name}: {error.problems[0].message}", error.problems[0].hint) from None


def vet(data: bytes, name: str) -> None:
    """Check the picture without decoding all of it, which is much quicker."""
    with _opening(data, name) as image:
        if image.format == "PNG":
            image.verify()
        else:
            image.draft(None, (64, 64))
            image.load()


def decoded(data: bytes, name: str, pixels: int) -> Image.Image:
    """An animation gives its first frame. A large picture is shrunk, but not below `pixels` on its short side."""
    with _opening(data, name) as file:
        file.draft(None, (pixels, pixels))
        profile = file.info.get("icc_profile")
        _rescale_clear_color(file, data)
        file.load()
        image: Image.Image = file
        with suppress(Exception):  # Pillow raises anything at damaged EXIF, which browsers ignore
            image = ImageOps.exif_transpose(file)
        image = _in_srgb(_eight_bit(image), profile)
    return image.reduce(factor) if (factor := min(image.size) // pixels) > 1 else image


@contextmanager
def _opening(data: bytes, name: str) -> Iterator[Image.Image]:
    too_large = Unreadable(f"{name} is over the limit of {limits.ART_PIXELS:,} pixels", "Save a smaller copy.")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            if image.width * image.height > limits.ART_PIXELS:
                raise too_large
            yield image
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError, EOFError, IndexError):
        for kind, marks in _OTHER_FORMATS.items():
            if any(mark in data[:16] for mark in marks):
                raise Unreadable(f"{name} is {kind}, which cardgen cannot read", _SAVE_AGAIN) from None
        raise Unreadable(f"{name} is damaged, or is not a PNG, JPEG, WebP, GIF or SVG picture", _SAVE_AGAIN) from None


def _rescale_clear_color(image: Image.Image, data: bytes) -> None:
    """A PNG may name one colour as transparent. Pillow brings the pixels to 8 bits, but not that colour."""
    if image.format != "PNG" or (clear := image.info.get("transparency")) is None:
        return
    depth = data[24]
    if image.mode == "RGB" and depth == 16:
        image.info["transparency"] = tuple(channel >> 8 for channel in clear)
    elif image.mode == "L" and clear < 2**depth:
        image.info["transparency"] = clear * 255 // (2**depth - 1)


def _eight_bit(image: Image.Image) -> Image.Image:
    """Converting 16-bit grey would clip it, not scale it."""
    if not image.mode.startswith("I"):
        return image
    wide, clear = image.convert("I"), image.info.get("transparency")
    grey = wide.point(lambda level: level / 257 + 0.5).convert("L")
    grey.info = {}
    if clear is not None:
        grey.putalpha(ImageMath.lambda_eval(lambda of: (of["wide"] != clear) * 255, wide=wide).convert("L"))
    return grey


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    plain = image.convert("RGBA" if image.has_transparency_data else "RGB")
    plain.info = {}
    if not profile:
        return plain
    from PIL import ImageCms

    # A profile that is damaged, or is for other pixels than these, is ignored, as in a browser.
    with suppress(ImageCms.PyCMSError, OSError):
        mode = {"CMYK": "CMYK", "L": "L", "LA": "L"}.get(image.mode, "RGB")
        source, target = ImageCms.ImageCmsProfile(io.BytesIO(profile)), ImageCms.createProfile("sRGB")
        colors = image if mode == "CMYK" else plain.convert(mode)
        if managed := ImageCms.profileToProfile(colors, source, target, outputMode="RGB"):
            managed.info = {}
            if plain.mode == "RGBA":
                managed.putalpha(plain.getchannel("A"))
            return managed
    return plain
