"""A dropped picture, cut to the part that the user chose."""

import hashlib
import io
import warnings

from PIL import Image, ImageOps

from cardgen.definitions import limits
from cardgen.files import safe_name
from cardgen.problems import OptionError, refusal
from cardgen.record import Record

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_MOST_PIXELS_ACROSS = 1400  # 400 dpi on the largest card


class Crop(Record):
    """As shares of the picture's width and height, once it is upright."""

    left: float = 0
    top: float = 0
    right: float = 1
    bottom: float = 1


def cropped(data: bytes, crop: Crop, card_name: str) -> tuple[str, bytes]:
    """A name for it in the project, and its file. It is drawn afresh, so a photograph's place and time are gone."""
    if not (0 <= crop.left < crop.right <= 1 and 0 <= crop.top < crop.bottom <= 1):
        raise OptionError("the crop must lie inside the picture")
    image = _opened(data)
    left, top = int(crop.left * image.width), int(crop.top * image.height)
    right, bottom = max(left + 1, round(crop.right * image.width)), max(top + 1, round(crop.bottom * image.height))
    image = image.crop((left, top, right, bottom))
    image.thumbnail((_MOST_PIXELS_ACROSS, _MOST_PIXELS_ACROSS), Image.Resampling.LANCZOS)
    profile, image.info = image.info.get("icc_profile"), {}
    file = io.BytesIO()
    if image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255):
        image.save(file, suffix := "png", icc_profile=profile)
    else:
        image.convert("RGB").save(file, "jpeg", quality=92, subsampling=0, icc_profile=profile)
        suffix = "jpg"
    content = file.getvalue()
    return f"art/{safe_name(card_name)}-{hashlib.sha256(content).hexdigest()[:8]}.{suffix}", content


def _opened(data: bytes) -> Image.Image:
    too_large = refusal("", f"this picture is over the limit of {limits.ART_PIXELS:,} pixels", "Save a smaller copy.")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=_FORMATS) as file:
            if file.width * file.height > limits.ART_PIXELS:
                raise too_large
            image = ImageOps.exif_transpose(file)
        # WeasyPrint tells Pillow to make do with a file that is cut short.
        with Image.open(io.BytesIO(data), formats=_FORMATS) as file:
            file.verify()
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        message = "this file is damaged, or is not a PNG, JPEG, WebP or GIF picture"
        raise refusal("", message, "Save it again in one of those formats.") from None
    if image.mode not in ("RGB", "RGBA", "P"):
        image.info.pop("icc_profile", None)  # it describes inks or greys
    if image.mode.startswith("I"):
        # Pillow would clip 16-bit greys to white rather than scale them.
        image = image.convert("I").point(lambda grey: grey / 257).convert("L")
    return image.convert("RGBA" if image.has_transparency_data else "RGB")
