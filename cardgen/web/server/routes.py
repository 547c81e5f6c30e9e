"""The server's addresses, and how a refusal is worded. No part of an address is ever used as a path."""

import hmac
from collections.abc import Callable
from http import HTTPStatus
from inspect import signature
from pathlib import Path
from typing import Any
from urllib.parse import quote

import msgspec
from flask import Flask, Response, abort, render_template_string, request

from cardgen.core.bundled import font_files
from cardgen.core.files import MEGABYTE
from cardgen.core.problems import CardgenError, OptionError, refusal
from cardgen.web.actions.consent import NeedsConsent
from cardgen.web.drawing.drawer import PIXELS_ACROSS
from cardgen.web.files.documents import Gone
from cardgen.web.files.store import ChangedElsewhere
from cardgen.web.forms.rewording import page_problems
from cardgen.web.replies import problems_view
from cardgen.web.server.actions import EDITING, READ_ONLY
from cardgen.web.state import State

SECRET_HEADER = "X-Cardgen-Secret"
_STATIC = Path(__file__).parent.with_name("static")
_MOST_JSON = 2 * MEGABYTE
# Not from `mimetypes`, which on Windows may call a script plain text.
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".ttf": "font/ttf"}
_DOWNLOADS = {".pdf": "application/pdf", ".zip": "application/zip"}
_STATUSES: dict[type, HTTPStatus] = {
    ChangedElsewhere: HTTPStatus.CONFLICT,
    Gone: HTTPStatus.NOT_FOUND,
    NeedsConsent: HTTPStatus.PRECONDITION_REQUIRED,
}
# The page lists their problems, each with a link to its form.
_LISTING_PROBLEMS = ("odds", "evening", "after_battle", "print", "task")


def web_app(state: State, secret: str) -> Flask:
    """Unless the server is read-only, every action needs the secret."""
    app = Flask(__name__, static_folder=None)
    app.url_map.merge_slashes = False
    actions = READ_ONLY if state.is_read_only else EDITING
    assets = {file.relative_to(_STATIC).as_posix(): file for file in _STATIC.rglob("*") if file.suffix in _TYPES}
    assets |= {f"fonts/{file.name}": file for file in font_files().values()}

    @app.get("/")
    def page() -> str:
        return render_template_string((_STATIC / "index.html").read_text("utf-8"), is_read_only=state.is_read_only)

    @app.get("/static/<path:name>")
    def asset(name: str) -> Response:
        file = assets.get(name) or abort(HTTPStatus.NOT_FOUND)
        return Response(file.read_bytes(), mimetype=_TYPES[file.suffix])

    @app.get("/faces/<key>/<size>/<int:number>.jpg")
    def face(key: str, size: str, number: int) -> Response:
        files = state.drawer.pictures(key, size) if size in PIXELS_ACROSS else []
        if number >= len(files):
            abort(HTTPStatus.NOT_FOUND)
        return Response(files[number], mimetype="image/jpeg", headers={"Cache-Control": "private, max-age=3600"})

    @app.get("/made/<id_>")
    def made(id_: str) -> Response:
        outcome = state.tasks.named(id_).outcome
        if not (outcome.done() and (file := outcome.result().file)):
            abort(HTTPStatus.NOT_FOUND)
        kind = _DOWNLOADS.get(Path(file.name).suffix, "application/octet-stream")
        headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(file.name)}"}
        return Response(file.content, content_type=kind, headers=headers)

    @app.post("/api/<name>")
    def act(name: str) -> Response:
        if state.is_read_only:
            if name not in actions:
                return _refused(HTTPStatus.FORBIDDEN, "the preview changes no file", "Run cardgen edit for that.")
        elif not hmac.compare_digest(request.headers.get(SECRET_HEADER, "").encode(), secret.encode()):
            return _refused(HTTPStatus.FORBIDDEN, "open the editor at the address that cardgen printed")
        action = actions.get(name) or abort(HTTPStatus.NOT_FOUND)
        return _json(action(state, *_arguments(action)))

    @app.errorhandler(CardgenError)
    def refused(error: CardgenError) -> Response:
        status = _STATUSES.get(type(error), HTTPStatus.UNPROCESSABLE_ENTITY)
        if state.is_read_only:  # its user works with the files and the command line, which the messages speak of
            return _json(problems_view(error.problems), status)
        is_listed = (request.view_args or {}).get("name") in _LISTING_PROBLEMS
        return _json((state.files.last().linked if is_listed else page_problems)(error.problems), status)

    @app.errorhandler(OptionError)
    def mistaken(error: OptionError) -> Response:
        return _refused(HTTPStatus.BAD_REQUEST, str(error))

    @app.errorhandler(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
    def too_large(_error: Exception) -> Response:
        message = f"this is over the limit of {(request.max_content_length or 0) // MEGABYTE} MB"
        return _refused(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, message, "Use a smaller file.")

    @app.errorhandler(HTTPStatus.INTERNAL_SERVER_ERROR)
    def failed(error: Any) -> Response:
        message = f"unexpected {type(error.original_exception).__name__}: {error.original_exception}"
        return _refused(HTTPStatus.INTERNAL_SERVER_ERROR, message, "This is a fault in cardgen: please report it.")

    return app


def _arguments(action: Callable[..., object]) -> list[Any]:
    """The body is a line of JSON, and after it the bytes of any file."""
    line, _, file = request.get_data().partition(b"\n")
    parameters = list(signature(action).parameters.values())[1:]
    if not parameters:
        return []
    if len(line) > _MOST_JSON:
        raise OptionError(f"a request is at most {_MOST_JSON // MEGABYTE} MB")
    try:
        return [msgspec.json.decode(line, type=parameters[0].annotation), file][: len(parameters)]
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise OptionError(f"this request cannot be read: {error}") from None


def _json(reply: object, status: HTTPStatus = HTTPStatus.OK) -> Response:
    return Response(msgspec.json.encode(reply), status, mimetype="application/json")


def _refused(status: HTTPStatus, message: str, hint: str = "") -> Response:
    return _json(page_problems(refusal("", message, hint).problems), status)
