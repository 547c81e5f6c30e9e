"""HTTP on loopback, for this page alone."""

import sys
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import parse_qsl

from cardgen.preview.painter import Painter
from cardgen.preview.routes import Reply, Routes
from cardgen.preview.sources import Sources
from cardgen.problems import refusal

DEFAULT_PORT = 8642
_LOOPBACK = "127.0.0.1"
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_FORBIDDEN = Reply(b"Open the preview at the address that cardgen printed.\n", status=HTTPStatus.FORBIDDEN)


@contextmanager
def serving(sources: Sources, port: int | None = None) -> Iterator[str]:
    """Run the preview in the background, and give its address. With no port: the usual one, or else any."""
    painter = Painter(sources)
    server = _listen(port, Routes(painter))
    threading.Thread(target=server.serve_forever, args=(0.05,), name="server", daemon=True).start()
    painter.start()
    try:
        yield f"http://{_LOOPBACK}:{server.port}/"
    finally:
        server.shutdown()
        server.server_close()
        painter.stop()


def _listen(port: int | None, routes: Routes) -> "_Server":
    if port is None:
        with suppress(OSError):
            return _Server(DEFAULT_PORT, routes)
    try:
        return _Server(port or 0, routes)
    except OSError as error:
        advice = "Choose another with --port, or leave that out and a free one is found."
        raise refusal("", f"cannot use port {port or 0}: {error.strerror}", advice) from None


class _Server(ThreadingTCPServer):
    """Not `HTTPServer`, which looks up the machine's name and can stall on that."""

    daemon_threads = True
    request_queue_size = 64
    # On Windows this would take a port that is in use.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, port: int, routes: Routes) -> None:
        super().__init__((_LOOPBACK, port), _Handler)
        self.routes = routes
        self.port = self.server_address[1]
        names = (_LOOPBACK, "localhost")
        self.hosts = {f"{name}:{self.port}" for name in names} | set(names if self.port == 80 else ())

    def handle_error(self, request: Any, client_address: Any) -> None:
        # Browsers hang up all the time.
        if not isinstance(error := sys.exception(), ConnectionError):
            print(f"The preview could not answer a request: {error}", file=sys.stderr)


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    timeout = 30

    def do_GET(self) -> None:
        self._answer(self.server.routes.get)

    def do_POST(self) -> None:
        self._answer(self.server.routes.post)

    def log_message(self, format: str, *args: Any) -> None:
        pass

    def _answer(self, route: Callable[[str, Mapping[str, str]], Reply]) -> None:
        path, _, query = self.path.partition("?")
        reply = route(path, dict(parse_qsl(query))) if self._is_welcome(path) else _FORBIDDEN
        self.send_response(reply.status)
        described = {"Content-Type": reply.content_type, "Content-Length": str(len(reply.body))}
        for name, value in {**_HEADERS, **described, **reply.headers}.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reply.body)

    def _is_welcome(self, path: str) -> bool:
        """Another site can point its own name at loopback, or call this address outright. It may only link here."""
        hosts = self.headers.get_all("Host", [])
        is_ours = self.headers.get("Sec-Fetch-Site", "none") in ("same-origin", "none")
        return len(hosts) == 1 and hosts[0].lower() in self.server.hosts and (is_ours or path == "/")
