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

    def post(self, action, **request):
        return self.get(f"/api/{action}", method="POST", body=json.dumps(request).encode())

    def ask(self, action, **request):
        answer = self.post(action, **request)
        assert answer.status == 200, answer.body
        return json.loads(answer.body)

    def download(self, card=None):
        """The deck or a card's record sheet, or else the refusal."""
        task = self.ask("download", id=card["id"] if card else "")["task"]
        deadline = time.monotonic() + PATIENCE
        while (answer := self.post("task", id=task)).status == 200 and "file" not in json.loads(answer.body):
            assert time.monotonic() < deadline, "the PDF was never made"
            time.sleep(0.02)
        return self.get(f"/made/{task}") if answer.status == 200 else answer

    def states(self):
        deadline, mark = time.monotonic() + PATIENCE, ""
        while time.monotonic() < deadline:
            mark = self.ask("wait", mark=mark)["mark"]
            yield (state := self.ask("status") | self.ask("gallery"))
        pytest.fail(f"the preview never got past {state}")

    def until(self, condition=lambda _state: True):
        """The first state that has nothing left to draw and meets the condition."""
        drawn = (state for state in self.states() if all(card["status"] != "drawing" for card in state["cards"]))
        return next(state for state in drawn if state["loaded"] and condition(state))

    def until_cards(self, **statuses):
        return self.until(lambda state: {card["name"]: card["status"] for card in state["cards"]} == statuses)

    def face(self, card, number=0, size="small"):
        answer = self.get(f"/faces/{card['key']}/{size}/{number}.jpg")
        assert answer.status == 200
        return answer.body
