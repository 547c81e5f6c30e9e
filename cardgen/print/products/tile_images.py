"""Tiles as pictures for a virtual tabletop, which fit the hexes of a map's picture."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress

from PIL import Image, ImageDraw

from cardgen.core.printing import INCH, Printing
from cardgen.core.problems import CardgenError
from cardgen.draw.tile import EDGE
from cardgen.print.pages.images import face_images, png_bytes
from cardgen.print.products.cards import vessels_to_print
from cardgen.print.products.export import Exported, file_stems, leftovers, suffixes
from cardgen.print.products.table_map import USUAL_PIXELS
from cardgen.print.products.tokens import USUAL_TILE, tile_copies, tile_jobs
from cardgen.print.render.jobs import Job
from cardgen.print.render.renderer import Renderer
from cardgen.rules.card import Card
from cardgen.write.disk.folder import File, publish_folder
from cardgen.write.disk.target import Target

_ENDING = "-tile.png"
_FINER = 4  # the outline is drawn this many times too large and then reduced, which smooths its slanting sides


def tile_image_size(pixels: int) -> tuple[int, int]:
    """From corner to corner, and from side to side."""
    return round(2 * pixels / math.sqrt(3)), pixels


def export_tiles(
    cards: Sequence[Card], folder: Target, printing: Printing, renderer: Renderer, pixels: int = USUAL_PIXELS
) -> Exported:
    """A picture for each copy of each vessel, `pixels` from side to side, and clear outside its hex."""
    cards = vessels_to_print(cards, "a tile")
    laid_out = [_laid_out(card, printing) for card in cards]
    drawn, outline = renderer.render([job for job, _ in laid_out], printing.templates), _outline(pixels)

    def files() -> Iterator[File]:
        for stem, (_, across), faces in zip(file_stems(cards), laid_out, drawn, strict=True):
            copies, dpi = tile_copies(*faces), pixels * INCH / across
            images = face_images(copies, dpi, renderer.cache, bleed=-EDGE)
            for copy, image in zip(suffixes("copy", len(copies)), images, strict=True):
                image.putalpha(outline)
                yield f"{stem}{copy}{_ENDING}", png_bytes(image, dpi)

    names = publish_folder(folder.sparing(cards), files())
    return Exported(len(names), names, leftovers(folder.path, names, [f"*{_ENDING}"]))


def _laid_out(card: Card, printing: Printing) -> tuple[Job, float]:
    """A name that is too long for the usual tile is set on a larger one. Every picture is the same size."""
    with suppress(CardgenError):
        return tile_jobs([card], printing, USUAL_TILE)[0], USUAL_TILE
    return tile_jobs([card], printing, 2 * USUAL_TILE)[0], 2 * USUAL_TILE


def _outline(pixels: int) -> Image.Image:
    width, height = (_FINER * side for side in tile_image_size(pixels))
    corners = [(0, 0.5), (0.25, 0), (0.75, 0), (1, 0.5), (0.75, 1), (0.25, 1)]
    mask = Image.new("L", (width, height))
    ImageDraw.Draw(mask).polygon([(x * width, y * height) for x, y in corners], fill=255)
    return mask.reduce(_FINER)
