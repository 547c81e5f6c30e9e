"""What the editor's page can ask for. All that reads or changes the project needs this run's secret."""

import hmac
from collections.abc import Callable
from http import HTTPStatus
from inspect import signature
from pathlib import Path
from typing import Any

import msgspec
from flask import Blueprint, Response, abort, jsonify, request

from cardgen.core.files import MEGABYTE
from cardgen.core.problems import CardgenError, OptionError, refusal
from cardgen.core.record import Record
from cardgen.web.actions import battles, effects, house_rules, stat_blocks, trash
from cardgen.web.actions import creating as making
from cardgen.web.actions import editing as drafts
from cardgen.web.actions import overview as shelf
from cardgen.web.actions.consent import NeedsConsent
from cardgen.web.files.documents import Gone
from cardgen.web.files.store import ChangedElsewhere, Step
from cardgen.web.forms.notes import linked_problems
from cardgen.web.forms.rewording import page_problems
from cardgen.web.gallery.pictures import PIXELS_ACROSS
from cardgen.web.gallery.routes import attachment, file_reply
from cardgen.web.printing import requests as print_shop
from cardgen.web.state import Reply, Workshop

SECRET_HEADER = "X-Cardgen-Secret"
_STATIC = Path(__file__).parent.with_name("static")
_MOST_JSON = 2 * MEGABYTE
_STATUSES: dict[type, HTTPStatus] = {
    ChangedElsewhere: HTTPStatus.CONFLICT,
    Gone: HTTPStatus.NOT_FOUND,
    NeedsConsent: HTTPStatus.PRECONDITION_REQUIRED,
}
_LISTING_PROBLEMS = ("odds", "print", "errand")  # the page lists theirs, each with a link to its form
_DOWNLOADS = {".pdf": "application/pdf", ".zip": "application/zip"}


class OfErrand(Record):
    id: str
    cancel: bool = False


def _errand(shop: Workshop, wanted: OfErrand) -> Reply:
    errand = shop.errands.named(wanted.id)
    errand.is_cancelled |= wanted.cancel
    if not errand.outcome.done():
        return {"done": errand.done, "total": errand.total}
    outcome = errand.outcome.result()
    return {"report": outcome.report, "file": outcome.file.name if outcome.file else ""}


def _taken_back(step: Step | None) -> Reply:
    return {"label": step.label if step else ""}


# Each takes the workshop; then the request, as the record that it names; then any file that came with that.
ACTIONS: dict[str, Callable[..., Reply]] = {
    "pulse": shelf.pulse,
    "project": shelf.project,
    "bundled": shelf.bundled_cards,
    "open": drafts.open_form,
    "try": drafts.try_draft,
    "save": drafts.save_draft,
    "merge": drafts.merge_draft,
    "keep": drafts.keep_draft,
    "picture": drafts.add_picture,
    "crop": drafts.own_picture,
    "create": making.create,
    "delete": trash.delete,
    "trash": trash.contents,
    "restore": trash.restore,
    "empty": trash.empty,
    "convert": stat_blocks.review,
    "monsters": stat_blocks.add,
    "odds": battles.start_odds,
    "undo": lambda shop: _taken_back(shop.store.undo()),
    "redo": lambda shop: _taken_back(shop.store.redo()),
    "tables": house_rules.tables,
    "effects": effects.of_house_rules,
    "edition": effects.of_next_edition,
    "products": print_shop.catalogue,
    "print": print_shop.start,
    "errand": _errand,
}


def editor_routes(shop: Workshop, secret: str) -> Blueprint:
    routes = Blueprint("editor", __name__)

    @routes.get("/")
    def page() -> Response:
        return file_reply(_STATIC / "index.html")

    # The address is the preview's, so that the pages can share their scripts.
    @routes.get("/faces/<key>/<size>/<int:number>.png")
    def face(key: str, size: str, number: int) -> Response:
        files = shop.studio.pictures(key, size) if size in PIXELS_ACROSS else []
        if number >= len(files):
            abort(HTTPStatus.NOT_FOUND)
        return Response(files[number], mimetype="image/jpeg", headers={"Cache-Control": "private, max-age=3600"})

    @routes.get("/made/<id_>")
    def made(id_: str) -> Response:
        outcome = shop.errands.named(id_).outcome
        if not (outcome.done() and (file := outcome.result().file)):
            abort(HTTPStatus.NOT_FOUND)
        return attachment(file, _DOWNLOADS.get(Path(file.name).suffix, "application/octet-stream"))

    @routes.post("/api/<name>")
    def act(name: str) -> Response | tuple[Response, int]:
        if not hmac.compare_digest(request.headers.get(SECRET_HEADER, "").encode(), secret.encode()):
            return _refused(refusal("", "open the editor at the address that cardgen printed"), HTTPStatus.FORBIDDEN)
        if name not in ACTIONS:
            abort(HTTPStatus.NOT_FOUND)
        return jsonify(ACTIONS[name](shop, *_arguments(ACTIONS[name])))

    @routes.errorhandler(CardgenError)
    def refused(error: CardgenError) -> tuple[Response, int]:
        if (request.view_args or {}).get("name") in _LISTING_PROBLEMS:
            listed = linked_problems(error.problems, shop.library.last().entries)
            return jsonify(listed), HTTPStatus.UNPROCESSABLE_ENTITY
        return _refused(error, _STATUSES.get(type(error), HTTPStatus.UNPROCESSABLE_ENTITY))

    @routes.errorhandler(OptionError)
    def mistaken(error: OptionError) -> tuple[Response, int]:
        return _refused(refusal("", str(error)), HTTPStatus.BAD_REQUEST)

    @routes.errorhandler(HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
    def too_large(_error: Exception) -> tuple[Response, int]:
        message = f"this is over the limit of {(request.max_content_length or 0) // MEGABYTE} MB"
        return _refused(refusal("", message, "Use a smaller file."), HTTPStatus.REQUEST_ENTITY_TOO_LARGE)

    @routes.errorhandler(HTTPStatus.INTERNAL_SERVER_ERROR)
    def failed(error: Any) -> tuple[Response, int]:
        cause = error.original_exception
        fault = refusal(
            "", f"unexpected {type(cause).__name__}: {cause}", "This is a fault in cardgen: please report it."
        )
        return _refused(fault, HTTPStatus.INTERNAL_SERVER_ERROR)

    return routes


def _arguments(action: Callable[..., Reply]) -> list[Any]:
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


def _refused(error: CardgenError, status: HTTPStatus) -> tuple[Response, int]:
    return jsonify(page_problems(error.problems)), status
