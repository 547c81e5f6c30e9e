"""Reading real PDFs, and making small definitions."""

import json
import math
from contextlib import closing
from ctypes import c_double
from functools import cache
from typing import NamedTuple

import pypdfium2
from pypdfium2 import raw

import cardgen
from cardgen.core import bundled


class Letter(NamedTuple):
    """Its ink, in points from the top left of the page."""

    text: str
    left: float
    top: float
    right: float
    bottom: float
    size: float


class PdfPage(NamedTuple):
    width: float
    height: float
    text: str  # with each run of white space as one space
    letters: list[Letter]

    def find(self, words):
        """The left, top, right and bottom of the first place where these words stand."""
        wanted = "".join(words.split())
        start = "".join(letter.text for letter in self.letters).index(wanted)
        _, lefts, tops, rights, bottoms, _ = zip(*self.letters[start : start + len(wanted)], strict=True)
        return min(lefts), min(tops), max(rights), max(bottoms)


def read_pdf(path):
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        return [_read_page(page) for page in pdf]


def pdf_text(path):
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        return " ".join(_words(page.get_textpage()) for page in pdf)


def page_image(path, number=0, scale=2):
    with closing(pypdfium2.PdfDocument(path)) as pdf:
        return pdf[number].render(scale=scale).to_pil().convert("RGB")


def as_yaml(**fields):
    return "".join(
        f"{name}: {json.dumps(value, ensure_ascii=False)}\n" for name, value in fields.items() if value is not None
    )


def ship(**fields):
    """A plain galleon. A field set to None is left out."""
    return as_yaml(**{"kind": "ship", "name": "Heron", "length": 120, "sails": {"sets": 3, "masts": 3}, **fields})


def monster(**fields):
    source = {"system": "5e", "life_points": 91, "ac": 12, "fly": 80}
    return as_yaml(**{"kind": "monster", "name": "Shrike", "size": "horse", "source": source, **fields})


def fleet(**fields):
    return as_yaml(**{"kind": "fleet", "name": "Red", "units": ["Petrel"]} | fields)


def scenario(**fields):
    return as_yaml(**{"kind": "scenario", "name": "Clash", "sides": ["Petrel", "Roc"]} | fields)


def only_card(path, **options):
    (card,) = cardgen.load(path, **options)
    return card


@cache
def bundled_cards(game):
    return tuple(cardgen.load(bundled.DEFINITIONS, game=game))


def _read_page(page):
    width, height = page.get_size()
    text, matrix, letters = page.get_textpage(), raw.FS_MATRIX(), []
    handle, (left, right, bottom, top) = text.raw, (c_double() for _ in range(4))
    for index in range(text.count_chars()):
        # PDFium turns a hyphen at the end of a line into a control character.
        character = chr(raw.FPDFText_GetUnicode(handle, index)).replace("\x02", "-")
        if not character.isspace():
            raw.FPDFText_GetCharBox(handle, index, left, right, bottom, top)
            raw.FPDFText_GetMatrix(handle, index, matrix)
            size = raw.FPDFText_GetFontSize(handle, index) * math.hypot(matrix.a, matrix.b)
            letters.append(Letter(character, left.value, height - top.value, right.value, height - bottom.value, size))
    return PdfPage(width, height, _words(text), letters)


def _words(text):
    return " ".join(text.get_text_range().replace("\ufffe", "-").split())
