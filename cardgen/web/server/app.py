"""Starting the server, for editing or read-only."""

import secrets
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path

from cardgen.core import bundled
from cardgen.core.files import MEGABYTE
from cardgen.core.printing import Printing
from cardgen.print.render.jobs import card_job
from cardgen.project.loading import load_deck
from cardgen.read import limits
from cardgen.web.command import name_the_port, start_command
from cardgen.web.drawing.drawer import Urgency
from cardgen.web.files.sources import Sources
from cardgen.web.server.loopback import listening
from cardgen.web.server.routes import web_app
from cardgen.web.state import State, running

PREVIEW_PORT, EDITOR_PORT = 8642, 8643
_BODY_LIMIT = limits.ART_BYTES + MEGABYTE // 2  # a picture, and the request that it comes with


@contextmanager
def editing(folder: Path, port: int | None = None) -> Iterator[str]:
    """Serves a project in the background, with its folder as the working directory, and gives the address.

    The secret is in the address's fragment, so another user of this computer cannot get it by asking for the page.
    """
    secret, sample = secrets.token_urlsafe(24), bundled.DEFINITIONS[0] / "star-phoenix.yaml"
    run = start_command()
    with chdir(folder), running(run) as state, _serving(state, secret, port, EDITOR_PORT) as address:
        state.drawer.warm_up(card_job(load_deck([sample]).cards[0], Printing()), None, Urgency.PICTURE)
        yield f"{address}#secret={secret}"


@contextmanager
def previewing(sources: Sources, port: int | None = None) -> Iterator[str]:
    """Serves cards read-only. That needs no secret, so an open page carries on when the command is run again."""
    with running(start_command(), sources) as state, _serving(state, "", port, PREVIEW_PORT) as address:
        yield address


@contextmanager
def _serving(state: State, secret: str, port: int | None, usual_port: int) -> Iterator[str]:
    with listening(web_app(state, secret), port, body_limit=_BODY_LIMIT, usual_port=usual_port) as address:
        name_the_port(state.run, address, port, usual_port)
        yield address
