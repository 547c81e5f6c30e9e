"""Fitting a picture to its place: cropped to cover it, or whole within it."""

from PIL import Image, ImageFilter, ImageOps, ImageStat

from cardgen.core.record import Record
from cardgen.read.art.picture import Art
from cardgen.rules.looks import Box, Frame

# Pixels for each point of a poker card. Enlarged to a jumbo card, the higher figure still gives over 340 dpi.
LEAST_DENSITY, MOST_DENSITY = 300 / 72, 450 / 72
_HEAD_HEIGHT = 0.35  # how far down an upright picture its subject usually is
_CLEAR_SHARE = 0.01  # less than this is only rounded corners, or a ragged edge
_PLAIN_EDGE = 6  # the deviation, in levels of 255, of an edge that is of one colour


class Framed(Record):
    image: Image.Image
    box: Box


def framed(picture: Image.Image, art: Art, frame: Frame) -> Framed:
    picture = _without_needless_alpha(picture)
    is_opaque = picture.mode == "RGB"
    # Unless the user asks for a crop, only an opaque picture without text gets one, lest it cut off a wing or a word.
    covers = art.fit == "cover" if art.fit else bool(art.focus) or art.zoom > 1 or (is_opaque and not art.has_text)
    if not (covers or is_opaque) and frame.is_trimmed:
        picture = picture.crop(picture.getchannel("A").getbbox())
    room = frame.cover if covers else frame.whole
    scale = art.zoom * (max if covers else min)(room.width / picture.width, room.height / picture.height)
    width, height = picture.width * scale, picture.height * scale
    across, down = art.focus or (0.5, _HEAD_HEIGHT if covers and height >= width else 0.5)
    left, top = room.left + _offset(room.width, width, across), room.top + _offset(room.height, height, down)
    lies, density = Box(left, top, width, height), min(max(1 / scale, LEAST_DENSITY), MOST_DENSITY)
    if not covers and not (is_opaque and frame.is_filled):
        return Framed(picture.resize(_pixels(lies, density), Image.Resampling.LANCZOS), lies)

    size = _pixels(frame.painted, density)
    part, (x, y) = _visible_part(picture, lies, frame.painted, size)
    image = Image.new(picture.mode, size) if covers else _surround(picture, size, is_upright=part.width < size[0])
    image.paste(part, (x, y))
    if covers:
        _mirror_outward(image, x, y, part.width, part.height)
    return Framed(image, frame.painted)


def _offset(room: float, length: float, focus: float) -> float:
    """A crop is centred on the focus, as far as the picture reaches. A smaller picture is pushed toward it."""
    if length <= room:
        return (room - length) * focus
    return min(0, max(room - length, room / 2 - focus * length))


def _pixels(box: Box, density: float) -> tuple[int, int]:
    return max(1, round(box.width * density)), max(1, round(box.height * density))


def _without_needless_alpha(picture: Image.Image) -> Image.Image:
    if picture.mode == "RGB":
        return picture
    # An SVG's edge seldom falls on a whole pixel.
    inside = ImageOps.crop(picture, 2) if min(picture.size) > 100 else picture
    if sum(inside.getchannel("A").histogram()[:250]) > _CLEAR_SHARE * inside.width * inside.height:
        return picture
    if picture.getchannel("A").getextrema()[0] == 255:
        return picture.convert("RGB")
    return Image.alpha_composite(Image.new("RGBA", inside.size, "white"), inside).convert("RGB")


def _visible_part(
    picture: Image.Image, lies: Box, painted: Box, size: tuple[int, int]
) -> tuple[Image.Image, tuple[int, int]]:
    """What falls within `painted`, which is `size` pixels, and where among those it starts."""

    def span(start: float, length: float, extent: float, pixels: int, source: int) -> tuple[int, int, float, float]:
        start, length = start * pixels / extent, length * pixels / extent
        first = min(max(0, round(start)), pixels - 1)
        last = max(min(pixels, round(start + length)), first + 1)
        begin, end = (min(max(0, (edge - start) / length), 1) * source for edge in (first, last))
        return first, last, begin, end

    x, right, *across = span(lies.left - painted.left, lies.width, painted.width, size[0], picture.width)
    y, bottom, *down = span(lies.top - painted.top, lies.height, painted.height, size[1], picture.height)
    crop = (across[0], down[0], across[1], down[1])
    return picture.resize((right - x, bottom - y), Image.Resampling.LANCZOS, crop, reducing_gap=3), (x, y)


def _mirror_outward(image: Image.Image, x: int, y: int, width: int, height: int) -> None:
    """Where the picture ends at the cut, its reflection is the bleed."""
    across = ImageOps.mirror(image.crop((x, y, x + width, y + height)))
    for left in (x - width, x + width):
        image.paste(across, (left, y))
    down = ImageOps.flip(image.crop((0, y, image.width, y + height)))
    for top in (y - height, y + height):
        image.paste(down, (0, top))


def _surround(picture: Image.Image, size: tuple[int, int], *, is_upright: bool) -> Image.Image:
    """A background for an opaque picture that is shown whole: its edges' colour if they have one, or a blur of it."""
    small = picture.resize((100, 100), Image.Resampling.BOX)
    edges = Image.new("L", small.size, 255)
    edges.paste(0, (1, 0, 99, 100) if is_upright else (0, 1, 100, 99))
    if max((colors := ImageStat.Stat(small, edges)).stddev) < _PLAIN_EDGE:
        return Image.new("RGB", size, tuple(colors.median))
    blurred = ImageOps.fit(picture, (96, max(1, 96 * size[1] // size[0])), Image.Resampling.BOX)
    blurred = blurred.filter(ImageFilter.GaussianBlur(5)).point(lambda level: level * 0.7)
    return blurred.resize(size, Image.Resampling.BICUBIC)
