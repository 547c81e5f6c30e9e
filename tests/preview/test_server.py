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


def test_downloads_refuse_a_deck_with_errors(client, write):
    (card,) = client.until()["cards"]
    write("ships/other.yaml", ship(name="Other", length="long"))
    for path in ("/deck.pdf", f"/cards/{card['id']}/sheet.pdf"):
        answer = client.get(path)
        assert (answer.status, json.loads(answer.body)[0]["file"]) == (409, str(Path("ships/other.yaml")))
