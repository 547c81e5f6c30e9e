import json
from pathlib import Path

import pytest

from cardgen.web.server.actions import EDITING
from tests.support import ship
from tests.web.client import files_in


@pytest.fixture
def client(start, write):
    write("cardgen.yaml", "title: Fleet")
    write("ships/heron.yaml", ship())
    return start()


def test_answers_only_to_its_own_names(client):
    own = f"127.0.0.1:{client.port}"
    for hosts in [[], ["other.test"], [f"other.test:{client.port}"], [f"{own}.other.test"], [own, "other.test"]]:
        for method, path in [("GET", "/"), ("POST", "/api/gallery"), ("POST", "/api/in_view")]:
            assert client.get(path, [("Host", host) for host in hosts], method).status == 403
    assert client.get("/", [("Host", f"LocalHost:{client.port}")]).status == 200


def test_another_site_may_only_link_to_the_page(client):
    headers = [("Host", f"127.0.0.1:{client.port}"), ("Sec-Fetch-Site", "cross-site")]
    asked = [("GET", "/"), ("POST", "/api/gallery"), ("GET", "/made/any")]
    assert [client.get(path, headers, method).status for method, path in asked] == [200, 403, 403]


def test_serves_only_its_own_routes(client):
    key = client.until()["cards"][0]["key"]
    paths = ["/ships/heron.yaml", "/cardgen.yaml", "/static/", "/static/../state.py", "/static/%2e%2e/state.py"]
    paths += ["/static/index.html", "/faces//small/0.jpg", f"/faces/{key}/huge/0.jpg", f"/faces/{key}/small/2.jpg"]
    assert {client.get(path).status for path in paths} == {404}
    assert client.post("download", id="none").status == 422
    assert client.get("/").headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")


def test_downloads_are_what_the_commands_write(write, run, start):
    write("cardgen.yaml", "{title: Grey Fleet, print: {paper: a4, layout: fold}}")
    write("ships/fleet.yaml", ship() + "---\n" + ship(name="Egret"))
    run("build", "-o", "grey-fleet.pdf")
    run("sheet", "--only", "Egret", "-o", "egret-sheet.pdf")
    client = start()
    egret = client.until()["cards"][1]
    for card, name in [(None, "grey-fleet.pdf"), (egret, "egret-sheet.pdf")]:
        answer = client.download(card)
        assert answer.headers["Content-Disposition"].endswith(name)
        assert answer.body == Path(name).read_bytes()


@pytest.mark.parametrize("slip", [{"length": "long"}, {"expect": {"sr": 1}}])
def test_an_error_stops_the_deck_and_that_cards_sheet_but_no_other(start, write, slip):
    write("ships/heron.yaml", ship())
    write("ships/others.yaml", ship(name="Other") + "---\n" + ship(name="Third"))
    client = start()
    heron, other, third = client.until()["cards"]
    write("ships/others.yaml", ship(name="Other", **slip) + "---\n" + ship(name="Third"))
    for card in (None, other):
        answer = client.download(card)
        assert (answer.status, json.loads(answer.body)[0]["file"]) == (422, str(Path("ships/others.yaml")))
    assert [client.download(card).body[:4] for card in (heron, third)] == [b"%PDF", b"%PDF"]


def test_every_change_is_refused(client, write):
    write("ships/tern.yaml", ship(name="Tern"))
    before = files_in()
    wanted = {"game": "calidar", "kind": "ship", "name": "Tern", "file": "ships/tern.yaml"}
    for action in EDITING.keys() - {"wait", "status", "task"}:
        answer = client.post(action, **wanted)
        assert (answer.status, json.loads(answer.body)[0]["message"]) == (403, "the preview changes no file"), action
    asked = [("GET", "/api/gallery"), ("PUT", "/"), ("DELETE", "/api/gallery")]
    assert {client.get(path, method=method).status for method, path in asked} == {405}
    cards = client.until_cards(Heron="current", Tern="current")["cards"]
    assert [client.download(card).status for card in (None, *cards)] == [200] * 3
    assert files_in() == before


def test_the_working_gives_figures_and_tables(client):
    lines = {line["name"]: line for line in client.ask("working", id=client.until()["cards"][0]["id"])}
    assert (lines["sr"]["figure"], lines["mv_table"]["table"]["rows"][0][0]) == ("120", "Light")
