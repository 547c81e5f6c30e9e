"""Galleries of all that a game's `picture` can ask for, for make_images.py."""

import io
import math
from contextlib import closing
from typing import NamedTuple, get_args

import pikepdf
import pypdfium2
from PIL import Image, ImageDraw, ImageFont

from cardgen.core.bundled import font_files
from cardgen.draw.canvas import Canvas
from cardgen.draw.scenery import backdrop
from cardgen.print.views.pictures import side_view
from cardgen.rules.looks import BODIES, CARD_EMBLEMS, SCENERIES, CreatureLook, EmblemLook, Hull, ShipLook

GAP, CAPTION = 12, 24  # pixels
GROUND = "#eef2f6"


class Gallery(NamedTuple):
    across: int
    width: int  # of each drawing, in pixels
    drawings: dict[str, Canvas]


SAILED = {"standard": 3, "clipper": 3, "warship": 3, "longship": 1, "martian": 2}
SHIPS = {
    **{f"hull: {hull}": ShipLook(hull, sets=SAILED.get(hull, 0)) for hull in get_args(Hull)},
    "length: 30": ShipLook(length=30, sets=1),
    "sets: 3, masts: 3": ShipLook(sets=3, masts=3),
    "cut: triangular": ShipLook(sets=2, cut="triangular"),
    "oars: war, ram: true": ShipLook(sets=1, oars="war", ram=True),
    "engine: paddle": ShipLook(engine="paddle"),
    "engine: screw, armor: metal": ShipLook(engine="screw", armor="metal"),
    "magic: true": ShipLook(magic=True),
    "afloat: true": ShipLook(sets=3, afloat=True),
    **{
        f"starship, role: {role}": ShipLook("starship", role=role)
        for role in ("fighter", "corvette", "cruiser", "dreadnought", "carrier", "freighter", "station")
    },
}
GALLERIES = {
    "drawings-hulls": Gallery(6, 190, {name: side_view(look) for name, look in SHIPS.items()}),
    "drawings-creatures": Gallery(6, 170, {body: side_view(CreatureLook(body)) for body in BODIES}),
    "drawings-sceneries": Gallery(4, 240, {name: backdrop(180, 110, name) for name in SCENERIES}),
    "drawings-emblems": Gallery(9, 120, {name: side_view(EmblemLook(name, "#1f4468")) for name in CARD_EMBLEMS}),
}


def gallery(own: Gallery) -> Image.Image:
    pictures = {name: photograph(canvas, own.width) for name, canvas in own.drawings.items()}
    across, down = own.width + GAP, max(picture.height for picture in pictures.values()) + CAPTION + GAP
    image = Image.new("RGB", (GAP + own.across * across, GAP + math.ceil(len(pictures) / own.across) * down), GROUND)
    font = ImageFont.truetype(font_files()["FiraSansCondensed-SemiBold"], 15)
    for number, (name, picture) in enumerate(pictures.items()):
        left, top = GAP + number % own.across * across, GAP + number // own.across * down
        image.paste(picture, (left, top))
        ImageDraw.Draw(image).text((left + own.width / 2, top + picture.height + 3), name, "#1c2530", font, "ma")
    return image


def photograph(canvas: Canvas, width: int) -> Image.Image:
    with pikepdf.new() as pdf:
        page = pdf.add_blank_page(page_size=(canvas.width, canvas.height))
        page.contents_add(f"1 0 0 -1 0 {canvas.height} cm ".encode() + canvas.operators())
        pdf.save(file := io.BytesIO())
    with closing(pypdfium2.PdfDocument(file)) as drawn:
        bitmap = drawn[0].render(scale=4 * width / canvas.width, fill_color=(*bytes.fromhex(GROUND[1:]), 255))
        return bitmap.to_pil().convert("RGB").reduce(4)
