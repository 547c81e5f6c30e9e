"""A picture as pixels, whatever its format."""

from typing import TYPE_CHECKING

from cardgen.read.art.picture import Art

if TYPE_CHECKING:
    from PIL.Image import Image


def opened(art: Art, pixels: int) -> "Image":
    """Upright, in sRGB, as RGB or RGBA. Its short side has at least `pixels`, where the file has that many."""
    from cardgen.read.art import raster, svg

    path = art.files[0]
    if svg.is_svg(path):
        return svg.drawn(svg.standalone(path, art.files), pixels)
    return raster.decoded(raster.read(path), path.name, pixels)
