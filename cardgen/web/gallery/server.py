"""The preview's own app: the shared routes and its page. It can change no file."""

from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

from flask import Flask, Response, request

from cardgen.core.files import MEGABYTE
from cardgen.web.files.sources import Sources
from cardgen.web.gallery.redrawing import Painter
from cardgen.web.gallery.routes import STATIC, asset_routes, deck_routes, file_reply
from cardgen.web.server.command import Run, as_run, name_the_port
from cardgen.web.server.loopback import DEFAULT_PORT, listening


@contextmanager
def serving(sources: Sources, port: int | None = None) -> Iterator[str]:
    """Run the preview in the background, and give its address. With no port: the usual one, or else any."""
    painter, run = Painter(sources), as_run()
    with painter, listening(_app(painter, run), port, body_limit=MEGABYTE) as address:
        name_the_port(run, address, port, DEFAULT_PORT)
        yield address


def _app(painter: Painter, run: Run) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.url_map.merge_slashes = False
    app.register_blueprint(asset_routes())
    app.register_blueprint(deck_routes(painter, run))

    @app.get("/")
    def page() -> Response:
        return file_reply(STATIC / "gallery/index.html")

    @app.errorhandler(HTTPStatus.NOT_FOUND)
    @app.errorhandler(HTTPStatus.METHOD_NOT_ALLOWED)
    def no_such_page(_error: Exception) -> Response:
        status = HTTPStatus.NOT_FOUND if request.method in ("GET", "HEAD", "POST") else HTTPStatus.NOT_IMPLEMENTED
        return Response("The preview has no such page.\n", status, mimetype="text/plain")

    return app
