"""The numbered picture of docs/guide/cards.md. Each number finds its words in the PDF, so it follows the layout."""

import tempfile
from contextlib import closing
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw, ImageFont

from cardgen.cli import main
from cardgen.core import bundled
from cardgen.core.bundled import font_files

SCALE, MARGIN, RADIUS = 9, 150, 44  # drawn at three times its final size
INK, GOLD = "#1c2530", "#c9972c"
# In the order of the page's table: the face, words on it, and the edge at which the number stands.
PARTS = [
    (0, "B", "right"),
    (0, "points", "left"),
    (0, "rev ", "right"),
    (0, "AFT 5", "left"),
    (0, "SR", "bottom"),
    (0, "AR ", "bottom"),
    (0, "MV under sail", "bottom"),
    (1, "Run", "right"),
    (1, "Turn", "left"),
    (1, "Ballista", "right"),
    (1, "swivels", "left"),
]


def box_of(page, words):
    """Its left, top, right and bottom, in pixels."""
    text = page.get_textpage()
    start, count = text.search(words, match_case=True, match_whole_word=words.isalpha()).get_next()
    lefts, bottoms, rights, tops = zip(*(text.get_charbox(start + index) for index in range(count)), strict=True)
    height = page.get_height()
    return [SCALE * own for own in (min(lefts), height - max(tops), max(rights), height - min(bottoms))]


def labelled_card() -> Image.Image:
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "card.pdf")
        card = bundled.DEFINITIONS[0] / "star-phoenix.yaml"
        main(["build", str(card), "--layout", "cards", "-o", str(output)], standalone_mode=False)
        with closing(pypdfium2.PdfDocument(output)) as pdf:
            faces = [page.render(scale=SCALE).to_pil() for page in pdf]
            boxes = [box_of(pdf[face], words) for face, words, _ in PARTS]
    width, height = faces[0].size
    image = Image.new("RGB", (2 * width + 4 * MARGIN, height + MARGIN + RADIUS), "#dfe3e8")
    corners = [(MARGIN + face * (width + 2 * MARGIN), RADIUS) for face in (0, 1)]
    for face, corner in zip(faces, corners, strict=True):
        image.paste(face, corner)
    pen, font = ImageDraw.Draw(image), ImageFont.truetype(font_files()["FiraSansCondensed-SemiBold"], 54)
    for number, ((face, _, edge), (left, top, right, bottom)) in enumerate(zip(PARTS, boxes, strict=True), 1):
        x, y, inset = (left + right) / 2, (top + bottom) / 2, 7 * SCALE
        ends = {
            "left": [(inset, y), (-MARGIN / 2, y)],
            "right": [(width - inset, y), (width + MARGIN / 2, y)],
            "bottom": [(x, height - inset), (x, height + MARGIN / 2)],
        }
        start, (x, y) = ((own + corners[face][0], down + corners[face][1]) for own, down in ends[edge])
        pen.line([start, (x, y)], GOLD, 7)
        pen.circle(start, 10, GOLD)
        pen.circle((x, y), RADIUS, INK, GOLD, 6)
        pen.text((x, y), str(number), "white", font, "mm")
    return image.reduce(3)
