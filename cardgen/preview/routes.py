"""Everything that can be asked for. No part of a request is ever used as a path."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from http import HTTPStatus
from pathlib import Path
from typing import Any
from urllib.parse import quote

from cardgen.preview import views
from cardgen.preview.downloads import Download, deck_pdf, sheet_pdf
from cardgen.preview.painter import Painter
from cardgen.preview.pictures import PIXELS_ACROSS
from cardgen.problems import CardgenError
from cardgen.render.fonts import font_files

_STATIC = Path(__file__).with_name("static")
# Not from `mimetypes`, which on Windows may call a script plain text.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_LONGEST_WAIT = 20  # seconds


@dataclass(frozen=True)
class Reply:
    body: bytes
    content_type: str = "text/plain; charset=utf-8"
    status: HTTPStatus = HTTPStatus.OK
    headers: Mapping[str, str] = field(default_factory=dict)


NOT_FOUND = Reply(b"The preview has no such page.\n", status=HTTPStatus.NOT_FOUND)


class Routes:
    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._state = painter.state
        self._files = {f"/static/{file.name}": file for file in _STATIC.iterdir() if file.suffix in _TYPES}
        self._files |= {f"/fonts/{file.name}": file for file in font_files().values()}
        self._files["/"] = self._files.pop("/static/index.html")

    def get(self, path: str, query: Mapping[str, str]) -> Reply:
        if file := self._files.get(path):
            return Reply(file.read_bytes(), _TYPES[file.suffix])
        try:
            return self._of_the_deck(path, query)
        except CardgenError as error:
            return _json(views.problems_view(error.problems), HTTPStatus.CONFLICT)

    def post(self, path: str, query: Mapping[str, str]) -> Reply:
        if path != "/in-view":
            return NOT_FOUND
        self._state.in_view = query.get("cards", "").split(",")
        return _json({})

    def _of_the_deck(self, path: str, query: Mapping[str, str]) -> Reply:
        painter, slots = self._painter, self._state.now.slots
        match path.split("/"):
            case ["", "state"]:
                return _json(views.deck_view(self._state.after(query.get("after", ""), _LONGEST_WAIT)))
            case ["", "deck.pdf"]:
                # Built from the cache it takes a moment. Drawn in one go, it would hold up every edit.
                self._state.wait_until_drawn()
                return _attachment(painter.do(lambda: deck_pdf(painter.sources, painter.renderer)))
            case ["", "cards", id_, "sheet.pdf"] if id_ in slots:
                return _attachment(painter.do(lambda: sheet_pdf(painter.sources, painter.renderer, slots[id_].card)))
            case ["", "cards", id_, "explanation"] if id_ in slots:
                return _json(views.explanation_view(slots[id_].card))
            case ["", "faces", key, size, name] if size in PIXELS_ACROSS:
                return self._face(key, size, name)
        return NOT_FOUND

    def _face(self, key: str, size: str, name: str) -> Reply:
        faces = next((slot.faces for slot in self._state.now.slots.values() if slot.key == key), ())
        names = [f"{number}.png" for number in range(len(faces))]
        if name not in names:
            return NOT_FOUND
        pictures = self._painter.pictures
        files = pictures.ready(key, size) or self._painter.do(lambda: pictures.make(key, faces, size))
        return Reply(files[names.index(name)], "image/png", headers={"Cache-Control": "private, max-age=3600"})


def _json(data: Any, status: HTTPStatus = HTTPStatus.OK) -> Reply:
    return Reply(json.dumps(data).encode(), "application/json", status)


def _attachment(download: Download) -> Reply:
    disposition = f"attachment; filename*=UTF-8''{quote(download.name)}"
    return Reply(download.content, "application/pdf", headers={"Content-Disposition": disposition})
