"""A deck for Tabletop Simulator: grids of faces, and the saved object that cuts cards from them."""

import hashlib
import json
import math
from collections.abc import Collection, Iterator, Sequence
from itertools import count, islice
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from PIL import Image

from cardgen.core.files import real_path, safe_name
from cardgen.core.printing import INCH
from cardgen.core.problems import OptionError
from cardgen.core.record import Record
from cardgen.print.pages.images import DPI, pixels, png_bytes
from cardgen.print.pages.imposition import Leaf
from cardgen.print.render.faces import Face
from cardgen.write.disk.folder import File

_MOST_PIXELS = 4096
_MOST_CELLS = (10, 7)
_IDS_IN_A_SHEET = 100
# Clear of the low numbers that decks made in the simulator have. A card's id stays exact even as a 32-bit float.
_SHEETS = range(10_000, 2**24 // _IDS_IN_A_SHEET)
_FACE_UP = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0, "scaleX": 1, "scaleY": 1, "scaleZ": 1}


class NamedCard(Record):
    name: str
    leaf: Leaf
    copies: int


def image_address(folder: Path, base_url: str | None) -> str:
    """What stands before each image's name."""
    if base_url is None:
        # The simulator wants the plain path, without percent signs.
        return f"file:///{real_path(folder).as_posix().strip('/')}/"
    try:
        parts = urlsplit(base_url)
        sound = parts.scheme in ("http", "https") and parts.hostname
    except ValueError:
        sound = False
    if not sound or any(letter in "?#" or letter.isspace() for letter in base_url):
        raise OptionError(
            f"the base URL cannot be {base_url!r}: give the web address of a folder, without ?, # or spaces, "
            "such as https://example.com/fleet"
        )
    return base_url.rstrip("/") + "/"


def dpi_for(face: Face) -> float:
    """Less than usual only for cards so large that two would not fit across a grid."""
    return min(DPI, _MOST_PIXELS // 2 * INCH / max(face.width, face.height))


def deck_files(cards: Sequence[NamedCard], images: Iterator[Image.Image], title: str, address: str) -> Iterator[File]:
    """The grids, and last the saved object. `images` are each card's front and back in turn."""
    face, title = cards[0].leaf[0], title or "Deck"
    cell = pixels(face.width, dpi_for(face)), pixels(face.height, dpi_for(face))
    most_columns, most_rows = (min(most, _MOST_PIXELS // side) for most, side in zip(_MOST_CELLS, cell, strict=True))
    lone = sum(card.copies for card in cards) == 1
    sheets: dict[str, dict[str, Any]] = {}
    objects = []
    for number, start in enumerate(range(0, len(cards), most_columns * most_rows), 1):
        own = cards[start : start + most_columns * most_rows]
        # The simulator's own form for a deck allows no grid under two by two.
        least = 1 if lone else 2
        rows = max(least, math.ceil(len(own) / most_columns))
        columns = max(least, math.ceil(len(own) / rows))
        sheet: dict[str, Any] = {"NumWidth": columns, "NumHeight": rows, "BackIsHidden": True, "UniqueBack": not lone}
        names = []
        grids = _grids(islice(images, 2 * len(own)), cell, columns, rows)
        for side, field, grid in zip(("faces", "backs"), ("FaceURL", "BackURL"), grids, strict=True):
            content = png_bytes(grid)
            # The simulator keeps an address's image for ever, so a changed image needs a new name.
            name = f"{side}-{number}-{hashlib.sha256(content).hexdigest()[:12]}.png"
            yield name, content
            sheet[field] = address + name
            names.append(name)
        key = _sheet_number(names, sheets)
        sheets[key] = sheet
        for slot, card in enumerate(own):
            identity = {"CardID": _IDS_IN_A_SHEET * int(key) + slot, "CustomDeck": {key: sheet}}
            objects += [_object("CardCustom" if lone else "Card", card.name) | identity] * card.copies
    contents = {"DeckIDs": [card["CardID"] for card in objects], "CustomDeck": sheets, "ContainedObjects": objects}
    state = objects[0] if lone else _object("DeckCustom", title) | contents
    saved = json.dumps({"SaveName": title, "ObjectStates": [state]}, indent=2)
    yield f"{safe_name(title)}.json", f"{saved}\n".encode()


def _sheet_number(names: list[str], taken: Collection[str]) -> str:
    """The simulator tells sheets apart by number, so two decks on one table must not both count from 1."""
    number = int(hashlib.sha256(" ".join(names).encode()).hexdigest(), 16)
    return next(key for step in count() if (key := str(_SHEETS[(number + step) % len(_SHEETS)])) not in taken)


def _grids(images: Iterator[Image.Image], cell: tuple[int, int], columns: int, rows: int) -> list[Image.Image]:
    """A card has the same slot in both grids."""
    grids = [Image.new("RGB", (columns * cell[0], rows * cell[1]), "white") for _ in range(2)]
    for index, image in enumerate(images):
        row, column = divmod(index // 2, columns)
        grids[index % 2].paste(image, (column * cell[0], row * cell[1]))
    return grids


def _object(kind: str, nickname: str) -> dict[str, Any]:
    return {"Name": kind, "Nickname": nickname, "Transform": _FACE_UP}
