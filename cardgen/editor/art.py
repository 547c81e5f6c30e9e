"""The user's pictures, on their way into the project and out to the page."""

import base64
import hashlib
import io

from PIL import Image

from cardgen import art
from cardgen.art import raster
from cardgen.files import safe_name
from cardgen.problems import OptionError, refusal
from cardgen.record import Record
from cardgen.rules.card import Art

_PIXELS = 1400  # on the short side, which is 400 dpi on a jumbo card
_MOST_SIDES = (2 * _PIXELS, 2 * _PIXELS)


class Cut(Record):
    """The part to keep, as shares of the upright picture. Only zooming needs one, since `art_focus` does the rest."""

    left: float = 0
    top: float = 0
    right: float = 1
    bottom: float = 1


def kept(data: bytes, cut: Cut, card_name: str) -> tuple[str, bytes]:
    """A name for it in the project, and its file. It is drawn afresh, so a photograph's place and time are gone."""
    if not (0 <= cut.left < cut.right <= 1 and 0 <= cut.top < cut.bottom <= 1):
        raise OptionError("the crop must lie inside the picture")
    try:
        raster.vet(data, "this file")
        share = max(0.1, min(cut.right - cut.left, cut.bottom - cut.top))
        image = raster.decoded(data, "this file", round(_PIXELS / share))
    except art.Unreadable as error:
        raise refusal("", *error.args) from None
    left, top = int(cut.left * image.width), int(cut.top * image.height)
    right, bottom = max(left + 1, round(cut.right * image.width)), max(top + 1, round(cut.bottom * image.height))
    suffix, content = _saved(image.crop((left, top, right, bottom)))
    return f"art/{safe_name(card_name)}-{hashlib.sha256(content).hexdigest()[:8]}.{suffix}", content


def for_cropping(picture: Art) -> str:
    """A card's picture as it prints, in base 64."""
    try:
        return base64.b64encode(_saved(art.opened(picture, _PIXELS))[1]).decode()
    except art.Unreadable as error:
        raise refusal("", *error.args) from None


def _saved(image: Image.Image) -> tuple[str, bytes]:
    image.thumbnail(_MOST_SIDES, Image.Resampling.LANCZOS)
    file = io.BytesIO()
    if image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255):
        image.save(file, "png")
        return "png", file.getvalue()
    image.convert("RGB").save(file, "jpeg", quality=92, subsampling=0)
    return "jpg", file.getvalue()
