"""Talking to a running preview without a browser."""

import http.client
import json
import time
from contextlib import closing
from typing import NamedTuple
from urllib.parse import urlsplit

import pytest

PATIENCE = 60  # seconds; only a failing test waits this long


class Answer(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes


class Client:
    """Asks a running preview what the page would."""

    def __init__(self, address):
        self.address = address
        self.port = urlsplit(address).port

    def get(self, path, headers=None, method="GET", body=b""):
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)) as connection:
            connection.putrequest(method, path, skip_host=True)
            for name, value in [("Host", f"127.0.0.1:{self.port}")] if headers is None else headers:
                connection.putheader(name, value)
            connection.putheader("Content-Length", len(body))
            connection.endheaders(body)
            reply = connection.getresponse()
            return Answer(reply.status, reply.headers, reply.read())

    def states(self):
        deadline, state = time.monotonic() + PATIENCE, {"version": ""}
        while time.monotonic() < deadline:
            yield (state := json.loads(self.get(f"/state?after={state['version']}").body))
        pytest.fail(f"the preview never got past {state}")

    def until(self, condition=lambda _state: True):
        """The first state that has nothing left to draw and meets the condition."""
        drawn = (state for state in self.states() if all(card["status"] != "drawing" for card in state["cards"]))
        return next(state for state in drawn if state["loaded"] and condition(state))

    def until_cards(self, **statuses):
        return self.until(lambda state: {card["name"]: card["status"] for card in state["cards"]} == statuses)

    def face(self, card, number=0, size="small"):
        answer = self.get(f"/faces/{card['key']}/{size}/{number}.png")
        assert answer.status == 200
        return answer.body
