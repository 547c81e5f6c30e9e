"""The guards, around an app that would do anything it was asked."""

import socket

import pytest
from flask import Flask, request

from cardgen.web.server.loopback import listening
from tests.web.live import Client


@pytest.fixture
def client():
    app = Flask(__name__)
    app.route("/", methods=["GET", "POST"])(lambda: f"{len(request.data)} bytes")
    app.get("/kept", endpoint="kept")(lambda: ("", {"Cache-Control": "private"}))
    app.errorhandler(413)(lambda _: ("Too long.", 413))
    with listening(app, 0, body_limit=100) as address:
        yield Client(address)


@pytest.mark.parametrize(
    ("header", "value", "status"),
    [
        ("Origin", "http://127.0.0.1:{port}", 200),
        ("Origin", "http://127.0.0.1:1", 403),
        ("Origin", "http://other.test", 403),
        ("Origin", "null", 403),
        ("Sec-Fetch-Site", "same-origin", 200),
        ("Sec-Fetch-Site", "same-site", 403),
        ("Sec-Fetch-Site", "cross-site", 403),
    ],
)
def test_only_its_own_page_may_post(client, header, value, status):
    headers = [("Host", f"127.0.0.1:{client.port}"), (header, value.format(port=client.port))]
    assert client.get("/", headers, "POST").status == status


def test_the_app_words_the_refusal_of_a_long_body(client):
    assert client.get("/", method="POST", body=b"x" * 100).body == b"100 bytes"
    assert client.get("/", method="POST", body=b"x" * 101)[::2] == (413, b"Too long.")


def test_every_reply_has_the_headers_unless_it_sets_its_own(client):
    for answer in (client.get("/"), client.get("/missing"), client.get("/", [])):
        assert (answer.headers["X-Content-Type-Options"], answer.headers["Cache-Control"]) == ("nosniff", "no-store")
    assert client.get("/kept").headers.get_all("Cache-Control") == ["private"]


def test_stopping_hangs_up_and_frees_the_port():
    with listening(Flask(__name__), 0, body_limit=100) as address:
        client = Client(address)
        idle = socket.create_connection(("127.0.0.1", client.port))
        assert client.get("/").status == 404
    with idle, listening(Flask(__name__), client.port, body_limit=100) as again:
        assert (idle.recv(1), again) == (b"", address)


def test_a_busy_usual_port_gives_way_to_a_free_one():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        usual = busy.getsockname()[1]
        with listening(Flask(__name__), None, body_limit=100, usual_port=usual) as address:
            assert Client(address).port != usual
