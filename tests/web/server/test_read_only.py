import json
from pathlib import Path

import pytest

from tests.support import ship


@pytest.fixture
def client(start, write):
    write("cardgen.yaml", "title: Fleet")
    write("ships/heron.yaml", ship())
    return start()


def test_answers_only_to_its_own_names(client):
    own = f"127.0.0.1:{client.port}"
    for hosts in [[], ["other.test"], [f"other.test:{client.port}"], [f"{own}.other.test"], [own, "other.test"]]:
        for method, path in [("GET", "/"), ("GET", "/state"), ("POST", "/in-view")]:
            assert client.get(path, [("Host", host) for host in hosts], method).status == 403
    assert client.get("/", [("Host", f"LocalHost:{client.port}")]).status == 200


def test_another_site_may_only_link_to_the_page(client):
    headers = [("Host", f"127.0.0.1:{client.port}"), ("Sec-Fetch-Site", "cross-site")]
    assert [client.get(path, headers).status for path in ("/", "/state", "/deck.pdf")] == [200, 403, 403]


def test_serves_only_its_own_routes(client):
    key = client.until()["cards"][0]["key"]
    paths = ["/ships/heron.yaml", "/cardgen.yaml", "/static/", "/static/../server.py", "/static/%2e%2e/server.py"]
    paths += ["/cards/none/sheet.pdf", "/faces//small/0.png", f"/faces/{key}/huge/0.png", f"/faces/{key}/small/2.png"]
    assert {client.get(path).status for path in paths} == {404}
    assert client.get("/").headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")


def test_downloads_are_what_the_commands_write(write, run, start):
    write("cardgen.yaml", "{title: Grey Fleet, print: {paper: a4, layout: fold}}")
    write("ships/fleet.yaml", ship() + "---\n" + ship(name="Egret"))
    run("build", "-o", "grey-fleet.pdf")
    run("sheet", "--only", "Egret", "-o", "egret-sheet.pdf")
    client = start()
    egret = client.until()["cards"][1]
    for path, name in [("/deck.pdf", "grey-fleet.pdf"), (f"/cards/{egret['id']}/sheet.pdf", "egret-sheet.pdf")]:
        answer = client.get(path)
        assert answer.headers["Content-Disposition"].endswith(name)
        assert answer.body == Path(name).read_bytes()


@pytest.mark.parametrize("slip", [{"length": "long"}, {"expect": {"sr": 1}}])
def test_an_error_stops_the_deck_and_that_cards_sheet_but_no_other(start, write, slip):
    write("ships/heron.yaml", ship())
    write("ships/others.yaml", ship(name="Other") + "---\n" + ship(name="Third"))
    client = start()
    heron, other, third = (f"/cards/{card['id']}/sheet.pdf" for card in client.until()["cards"])
    write("ships/others.yaml", ship(name="Other", **slip) + "---\n" + ship(name="Third"))
    for path in ("/deck.pdf", other):
        answer = client.get(path)
        assert (answer.status, json.loads(answer.body)[0]["file"]) == (409, str(Path("ships/others.yaml")))
    assert [client.get(path).body[:4] for path in (heron, third)] == [b"%PDF", b"%PDF"]


def test_the_released_keys_and_statuses_stand(client):
    state = client.until()
    (card,) = state["cards"]
    assert state.keys() >= {"version", "loaded", "title", "bundled", "cards", "problems"}
    assert card.keys() >= {"id", "name", "game", "copies", "file", "line", "status", "key", "faces", "failures"}
    stats = {stat["name"]: stat for stat in json.loads(client.get(f"/cards/{card['id']}/explanation").body)}
    assert stats["sr"].keys() >= {"name", "label", "value", "rows", "working", "standing", "verdict"}
    assert (stats["sr"]["value"], stats["mv_table"]["rows"][0][0]) == ("120", "light")
    asked = [("POST", "/in-view"), ("GET", "/in-view"), ("POST", "/state"), ("PUT", "/"), ("DELETE", "/state")]
    assert [client.get(path, method=method).status for method, path in asked] == [200, 404, 404, 501, 501]
