"""What pages can ask for. No part of a request is ever used as a path."""

from http import HTTPStatus
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote

from flask import Blueprint, Response, abort, jsonify, request

from cardgen.core.problems import CardgenError
from cardgen.print.render.fonts import font_files
from cardgen.web.actions import gallery as views
from cardgen.web.gallery.downloads import Download, deck_pdf, sheet_pdf
from cardgen.web.gallery.pictures import PIXELS_ACROSS
from cardgen.web.gallery.redrawing import Painter
from cardgen.web.server.command import Run

Found = TypeVar("Found")

STATIC = Path(__file__).parent.with_name("static")
# Not from `mimetypes`, which on Windows may call a script plain text.
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_LONGEST_WAIT = 20  # seconds


def asset_routes() -> Blueprint:
    """The fonts, styles and scripts that pages share. The app must have no static folder of its own at /static."""
    routes = Blueprint("assets", __name__)
    static = {
        file.relative_to(STATIC).as_posix(): file
        for file in STATIC.rglob("*")
        if file.suffix in _TYPES and file.suffix != ".html"
    }
    fonts = {file.name: file for file in font_files().values()}

    @routes.get("/static/<path:name>")
    def static_file(name: str) -> Response:
        return file_reply(_found(static.get(name)))

    @routes.get("/fonts/<name>")
    def font(name: str) -> Response:
        return file_reply(_found(fonts.get(name)))

    return routes


def deck_routes(painter: Painter, run: Run) -> Blueprint:
    """The cards as they are now, with their pictures, workings and PDFs."""
    routes, state = Blueprint("deck", __name__), painter.state

    @routes.get("/state")
    def news() -> Response:
        now = state.after(request.args.get("after", ""), _LONGEST_WAIT)
        return jsonify(views.deck_view(now) | {"run": run})

    @routes.post("/in-view")
    def in_view() -> Response:
        state.in_view = request.args.get("cards", "").split(",")
        return jsonify({})

    @routes.get("/deck.pdf")
    def deck() -> Response:
        # Built from the cache it takes a moment. Drawn in one go, it would hold up every edit.
        state.wait_until_drawn()
        return attachment(painter.do(lambda: deck_pdf(painter.sources, painter.renderer)))

    @routes.get("/cards/<id_>/sheet.pdf")
    def sheet(id_: str) -> Response:
        card = _found(state.now.slots.get(id_)).card
        return attachment(painter.do(lambda: sheet_pdf(painter.sources, painter.renderer, card)))

    @routes.get("/cards/<id_>/explanation")
    def explanation(id_: str) -> Response:
        return jsonify(views.explanation_view(_found(state.now.slots.get(id_)).card))

    @routes.get("/faces/<key>/<size>/<name>")
    def face(key: str, size: str, name: str) -> Response:
        faces = next((slot.faces for slot in state.now.slots.values() if slot.key == key), ())
        names = [f"{number}.png" for number in range(len(faces))]
        if name not in names or size not in PIXELS_ACROSS:
            abort(HTTPStatus.NOT_FOUND)
        files = painter.pictures.ready(key, size) or painter.do(lambda: painter.pictures.make(key, faces, size))
        headers = {"Cache-Control": "private, max-age=3600"}
        return Response(files[names.index(name)], mimetype="image/png", headers=headers)

    @routes.errorhandler(CardgenError)
    def refused(error: CardgenError) -> tuple[Response, int]:
        return jsonify(views.problems_view(error.problems)), HTTPStatus.CONFLICT

    return routes


def file_reply(file: Path) -> Response:
    """One of cardgen's own files."""
    return Response(file.read_bytes(), content_type=_TYPES[file.suffix])


def attachment(download: Download, content_type: str = "application/pdf") -> Response:
    disposition = f"attachment; filename*=UTF-8''{quote(download.name)}"
    return Response(download.content, content_type=content_type, headers={"Content-Disposition": disposition})


def _found(thing: Found | None) -> Found:
    return abort(HTTPStatus.NOT_FOUND) if thing is None else thing
