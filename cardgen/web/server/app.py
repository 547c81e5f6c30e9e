"""The editor's app, on loopback."""

import secrets
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path

from flask import Flask

from cardgen.core import bundled
from cardgen.core.files import MEGABYTE
from cardgen.project.loading import load_deck
from cardgen.read import limits
from cardgen.web.drawing.drawer import Studio
from cardgen.web.gallery.routes import asset_routes
from cardgen.web.server.command import as_run, name_the_port
from cardgen.web.server.loopback import listening
from cardgen.web.server.routes import editor_routes
from cardgen.web.state import Workshop

USUAL_PORT = 8643
_BODY_LIMIT = limits.ART_BYTES + MEGABYTE // 2  # a picture, and the request that it comes with


@contextmanager
def editing(folder: Path, port: int | None = None) -> Iterator[str]:
    """Run the editor in the background, with the project as the working directory, and give its address.

    The secret is in the address's fragment, so another user of this computer cannot get it by asking for the page.
    """
    secret = secrets.token_urlsafe(24)
    run = as_run()
    with chdir(folder), Studio() as studio:
        app = editor_app(Workshop.of(Path(), studio, run), secret)
        with listening(app, port, body_limit=_BODY_LIMIT, usual_port=USUAL_PORT) as address:
            name_the_port(run, address, port, USUAL_PORT)
            studio.warm_up(lambda: load_deck([bundled.DEFINITIONS[0] / "star-phoenix.yaml"]).cards[0])
            yield f"{address}#secret={secret}"


def editor_app(shop: Workshop, secret: str) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.register_blueprint(asset_routes())
    app.register_blueprint(editor_routes(shop, secret))
    return app
