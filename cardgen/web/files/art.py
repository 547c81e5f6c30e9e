"""The user's pictures, on their way into the project and out to the page."""

import base64
import hashlib
import io

from PIL import Image

from cardgen.core.files import safe_name
from cardgen.core.problems import refusal
from cardgen.read import limits
from cardgen.read.art import pixels as art
from cardgen.read.art import raster
from cardgen.read.art.errors import Unreadable
from cardgen.read.art.picture import Art

FOLDER = "art"
_MOST_SIDE = 4200  # pixels, which leaves a poker card 300 to the inch at the greatest zoom
_SHOWN_SIDE = 1400  # for choosing a crop


def imported(data: bytes, card_name: str) -> tuple[str, bytes]:
    """A name for it in the project, and its file. It is drawn afresh, so a photograph's place and time are gone."""
    try:
        raster.vet(data, "this file")
        image = raster.decoded(data, "this file", _MOST_SIDE)
    except Unreadable as error:
        raise refusal("", *error.args) from None
    suffix, content = _saved(image, _MOST_SIDE)
    # A grainy picture may grow when it is drawn afresh.
    while len(content) > limits.ART_BYTES:
        suffix, content = _saved(image, max(image.size) * 3 // 4)
    return f"{FOLDER}/{safe_name(card_name)}-{mark_of(content)}.{suffix}", content


def mark_of(content: bytes) -> str:
    """The name of a picture that the editor has added ends in this."""
    return hashlib.sha256(content).hexdigest()[:8]


def for_cropping(picture: Art) -> str:
    """The whole of a card's picture, in base 64."""
    try:
        return base64.b64encode(_saved(art.opened(picture, _SHOWN_SIDE), _SHOWN_SIDE)[1]).decode()
    except Unreadable as error:
        raise refusal("", *error.args) from None


def _saved(image: Image.Image, most_side: int) -> tuple[str, bytes]:
    image.thumbnail((most_side, most_side), Image.Resampling.LANCZOS)
    file = io.BytesIO()
    if image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255):
        image.save(file, "png")
        return "png", file.getvalue()
    image.convert("RGB").save(file, "jpeg", quality=92, subsampling=0)
    return "jpg", file.getvalue()
