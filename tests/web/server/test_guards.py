"""The editor can write, so only its own page may ask it to, and only inside the project."""

import json
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from cardgen.core.files import MEGABYTE
from cardgen.web.server.actions import EDITING
from cardgen.web.server.app import editing
from tests.support import ship
from tests.web.client import files_in

NEW_SHIP = json.dumps({"game": "calidar", "kind": "ship", "name": "Heron"})


def send(address, path, body, headers):
    with closing(HTTPConnection(urlsplit(address).netloc)) as connection:
        connection.request("POST" if body is not None else "GET", path, body, headers)
        reply = connection.getresponse()
        return reply.status, reply.read().decode()


def test_only_this_runs_page_can_change_anything(project):
    with editing(project, 0) as earlier:
        pass
    with editing(project, 0) as address:
        secret, old = (url.partition("#secret=")[2] for url in (address, earlier))
        assert urlsplit(address).hostname == "127.0.0.1"
        assert secret not in send(address, "/", None, {})[1]
        known = {"X-Cardgen-Secret": secret}
        strangers = [{}, {"X-Cardgen-Secret": old}, {"X-Cardgen-Secret": "é"}]
        strangers += [known | {"Host": "example.test"}, known | {"Origin": "http://example.test"}]
        for headers in strangers:
            assert {send(address, f"/api/{action}", NEW_SHIP, headers)[0] for action in EDITING} == {403}
        assert send(address, "/api/create", None, known)[0] == 405
        status, words = send(address, "/api/picture", b"x" * 21 * MEGABYTE, known)
        assert (status, json.loads(words)[0]["message"]) == (413, "this is over the limit of 20 MB")
        assert list(files_in()) == ["cardgen.yaml"]
        assert send(address, "/api/create", NEW_SHIP, known)[0] == 200


@pytest.mark.parametrize(
    "name", ["../out.yaml", "ships/../../out.yaml", "..\\out.yaml", "C:out.yaml", ".git/a.yaml", ""]
)
def test_no_name_leads_outside(editor, write, name):
    outside = write("../out.yaml", ship()).resolve()
    name = name or str(outside)
    assert "outside" in editor.refusal("open", file=name)
    assert "outside" in editor.refusal("delete", file=name, name="Heron")
    assert "outside" in editor.refusal("save", file=name, version="", edits=[])
    assert outside.read_text() == ship()


def test_no_link_leads_outside(editor, write):
    write("../outside/heron.yaml", ship())
    for name in ("ships", "art", "tts"):
        Path(name).symlink_to("../outside")
    Path("monsters").mkdir()
    Path("monsters/shrike.yaml").symlink_to("../../outside/none.yaml")
    assert "Heron" not in str(editor.ask("project"))
    assert "outside" in editor.refusal("delete", file="ships/heron.yaml", name="Heron")
    assert "outside" in editor.refusal("create", game="calidar", kind="ship", name="Egret")
    gif = b"GIF89a\x01\x00\x01\x00\x00\x00\x00,\x00\x00\x00\x00\x01\x00\x01\x00\x00\x02\x02D\x01\x00;"
    assert "outside" in editor.refusal("picture", gif, file="a.yaml", name="A")
    assert editor.ask("create", game="calidar", kind="monster", name="Shrike")["file"] == "monsters/shrike-2.yaml"
    only = [{"game": "calidar", "kind": "monster", "name": "Shrike"}]
    assert "outside" in editor.refusal(
        "task", id=editor.finished(editor.ask("print", product="tts", only=only)["task"])
    )
    assert list(files_in("../outside")) == ["heron.yaml"]


@pytest.mark.parametrize(("name", "file"), [("../../x", "x"), ("CON", "con-card"), ("cardgen", "cardgen-card")])
def test_a_cards_name_makes_a_safe_file_name(editor, name, file):
    assert editor.ask("create", game="calidar", kind="ship", name=name)["file"] == f"ships/{file}.yaml"


@pytest.mark.parametrize(
    "edit",
    [
        ("set", [], 1),
        ("set", ["nonsense"], 1),
        ("set", ["length", "deeper"], 1),
        ("set", ["weapons", 5, "at"], "aft"),
        ("remove", ["weapons", -1]),
        ("insert", ["length"], 1),
        ("move", ["weapons", 0], "up"),
        ("burn", ["name"]),
    ],
)
def test_a_senseless_edit_is_refused_in_words(editor, write, edit):
    path = write("ships/heron.yaml", text := ship(weapons=[{"type": "ram", "at": "fore"}]))
    assert editor.refusal("save", status=400, **editor.request("ships/heron.yaml", edit))
    assert path.read_text() == text


@pytest.mark.parametrize(
    ("file", "place"), [("ships/x.txt", "ships/x.txt"), ("Ships/x.yaml", "Ships"), ("../x.yaml", "ships/x.yaml")]
)
def test_a_file_that_is_not_read_is_a_problem_and_no_card(editor, write, file, place):
    write("ships/heron.yaml", ship())
    if place == "Ships" and Path(place).exists():
        pytest.skip("this file system ignores capitals")
    assert editor.ask("project")["problems"] == []
    path = write(file, ship(name="Stray"))
    if file.startswith(".."):
        Path(place).symlink_to(path.resolve())
    shown = editor.ask("project")
    assert [entry["name"] for entry in shown["entries"]] == ["Heron"]
    assert [problem["place"] for problem in shown["problems"]] == [place]
