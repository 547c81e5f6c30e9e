"""Serving a Flask app to this computer's browser, and to no other site."""

import logging
import socket
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from http import HTTPStatus
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Request, Response
from waitress import wasyncore
from waitress.server import create_server

from cardgen.core.problems import refusal

_LOOPBACK = "127.0.0.1"
# A page that waits for a change holds a thread, and goes on holding it for a while after it is reloaded.
_THREADS = 32
_LONGEST_REQUEST = 60  # seconds
# A reply may set its own value for any of these.
HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    # Under `no-referrer`, a browser may give the page's own requests the origin "null".
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


@contextmanager
def listening(app: Flask, port: int | None, *, body_limit: int, usual_port: int = 0) -> Iterator[str]:
    """Serve an app in the background, and give its address. With no port: the usual one, or else any.

    A request's body may have `body_limit` bytes. The app's handler for 413 words the refusal of a longer one.
    """
    app.config["MAX_CONTENT_LENGTH"] = body_limit
    # Its warnings, such as that a request had to queue, are nothing that a user can act on.
    logging.getLogger("waitress").setLevel(logging.ERROR)
    listener = _listener(port, usual_port)
    port = listener.getsockname()[1]
    channels: dict[int, Any] = {}
    server: Any = create_server(
        _guarded(app, port),
        map=channels,
        sockets=[listener],
        threads=_THREADS,
        ident="cardgen",
        log_socket_errors=False,
        # Waitress refuses by hanging up, which a page cannot explain, so it sees only to what is far too long.
        max_request_body_size=4 * body_limit + 1,
    )
    stopping, closed = threading.Event(), threading.Event()
    threading.Thread(target=_serve, args=(server, channels, stopping, closed), name="server", daemon=True).start()
    try:
        yield f"http://{_LOOPBACK}:{port}/"
    finally:
        stopping.set()
        closed.wait(_LONGEST_REQUEST)


def _listener(port: int | None, usual_port: int) -> socket.socket:
    if port is None:
        with suppress(OSError):
            return socket.create_server((_LOOPBACK, usual_port))
    try:
        return socket.create_server((_LOOPBACK, port or 0))
    except OSError as error:
        cause = (error.strerror or "").partition(" (while attempting")[0]
        advice = "Choose another with --port, or leave that out and a free one is found."
        raise refusal("", f"cannot use port {port or 0}: {cause}", advice) from None


def _serve(server: Any, channels: dict[int, Any], stopping: threading.Event, closed: threading.Event) -> None:
    """Waitress's own `run` can only be ended by a signal, and leaves its connections open."""
    while not stopping.is_set():
        wasyncore.loop(timeout=0.1, map=channels, count=1)
    wasyncore.dispatcher.close(server)
    for channel in list(server.active_channels.values()):
        channel.handle_close()
    closed.set()
    # Requests that are still being answered may yet use the trigger, which wakes the loop.
    server.task_dispatcher.shutdown(timeout=_LONGEST_REQUEST)
    server.trigger.close()


def _guarded(app: Flask, port: int) -> WSGIApplication:
    """Outside the app, so that none of its routes or hooks can come first."""
    names = (_LOOPBACK, "localhost")
    hosts = {f"{name}:{port}" for name in names} | set(names if port == 80 else ())

    def answer(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        def start(status: str, headers: list[tuple[str, str]], error: Any = None) -> Any:
            own = {name.lower() for name, _ in headers}
            return start_response(status, headers + [it for it in HEADERS.items() if it[0].lower() not in own], error)

        if _is_welcome(Request(environ, populate_request=False), hosts):
            return app(environ, start)
        words = "Open this page at the address that cardgen printed.\n"
        return Response(words, HTTPStatus.FORBIDDEN, mimetype="text/plain")(environ, start)

    return answer


def _is_welcome(request: Request, hosts: set[str]) -> bool:
    """Another site can point its own name at loopback, or call this address outright. It may only link here."""
    host = request.headers.get("Host", "").lower()
    is_ours = (
        request.headers.get("Sec-Fetch-Site", "none") in ("same-origin", "none")
        and request.headers.get("Origin", f"http://{host}").lower() == f"http://{host}"
    )
    return host in hosts and (is_ours or (request.method, request.path) == ("GET", "/"))
