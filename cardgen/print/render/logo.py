"""Reading a deck's logo, for its shape and colour."""

from functools import lru_cache
from pathlib import Path

from msgspec.structs import replace
from PIL import ImageStat

from cardgen.core.problems import Location, shown
from cardgen.print.views.logo import Logo
from cardgen.project.art import find_art
from cardgen.read.art.picture import Art
from cardgen.read.art.pixels import opened

_PIXELS = 64
_SOLID = 0.95  # the share of its box that a logo with a ground of its own covers


def logo_in(files: tuple[Path, ...]) -> Logo | None:
    """`files` are those of DeckLook.logo, which were seen to lie in the deck's folder."""
    if not files:
        return None
    return _measured(find_art(files[0].name, files[0].parent, Path(files[0].anchor), Location(shown(files[0]))))


@lru_cache(maxsize=4)
def _measured(art: Art) -> Logo:
    image = opened(art, _PIXELS).convert("RGBA")
    image = image.crop(image.getchannel("A").getbbox())
    cover = image.getchannel("A")
    color = "#" + bytes(map(round, ImageStat.Stat(image.convert("RGB"), cover).mean)).hex() if cover.getbbox() else None
    has_ground = ImageStat.Stat(cover).mean[0] > 255 * _SOLID
    return Logo(replace(art, fit="contain"), image.width / image.height, None if has_ground else color)
