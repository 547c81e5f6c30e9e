"""From a save to new pictures, through the real watcher, renderer and server."""

import io
import threading
import time
from pathlib import Path

import pytest
from openpyxl import Workbook
from PIL import Image

from cardgen.core import bundled
from cardgen.print.render.renderer import Renderer
from cardgen.web.files.sources import Sources
from cardgen.web.gallery import redrawing
from tests.support import monster, ship
from tests.web.live import PATIENCE

ART = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9" fill="{}"/></svg>'


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("ships/heron.yaml", ship(art="heron.svg", length=90)),
        ("cardgen.yaml", "rules: {hulls: {standard: {ar: 25}}}"),
        ("cardgen.yaml", "print: {theme: ink-saver}"),
        ("ships/heron.svg", ART.format("blue")),
        ("own/themes/color.css", ".subtitle { color: lime }"),
    ],
    ids=["definition", "house rule", "printing", "picture", "template"],
)
def test_a_save_redraws(start, write, file, text):
    write("ships/heron.yaml", ship(art="heron.svg"))
    write("ships/heron.svg", ART.format("red"))
    Path("own").mkdir()
    client = start(templates=Path("own"))
    (before,) = client.until_cards(Heron="current")["cards"]
    picture = client.face(before)
    write(file, text)
    (after,) = client.until(lambda state: state["cards"][0]["key"] != before["key"])["cards"]
    assert client.face(after) != picture


def test_in_a_large_deck_the_saved_card_is_redrawn_before_the_rest_are_read(start, write, monkeypatch):
    monkeypatch.setattr(redrawing, "_LARGE_DECK", 1)
    write("ships/heron.yaml", ship())
    write("monsters/shrike.yaml", monster())
    client, load, may_read_all = start(), Sources.load, threading.Event()
    before = client.until_cards(Heron="current", Shrike="current")["cards"][0]
    monkeypatch.setattr(Sources, "load", lambda self: (self.paths or may_read_all.wait(PATIENCE * 2)) and load(self))
    write("ships/heron.yaml", ship(length=90))
    early = client.until(lambda state: state["cards"][0]["key"] != before["key"])
    may_read_all.set()
    assert client.until(lambda state: state["version"] != early["version"])["cards"] == early["cards"]


def test_starts_broken_and_recovers_when_the_picture_appears(start, write):
    write("ships/heron.yaml", ship(art="../art/heron.svg"))
    client = start()
    assert [problem["place"] for problem in client.until_cards()["problems"]] == [f"{Path('ships/heron.yaml')}:5:6"]
    write("art/heron.svg", ART.format("red"))
    assert client.until_cards(Heron="current")["problems"] == []


def test_a_broken_template_holds_up_only_its_own_cards(start, write):
    write("ships/heron.yaml", ship())
    write("monsters/shrike.yaml", monster())
    client = start(templates=Path("own"))
    assert client.until_cards()["problems"][0]["message"] == "no such folder of templates"
    template = write("own/calidar/ship.html", "\n{{ nonsense }}")
    assert client.until_cards(Heron="problem", Shrike="current")["problems"][0]["place"] == f"{template}:1"
    template.write_bytes((bundled.TEMPLATES / "calidar/ship.html").read_bytes())
    client.until_cards(Heron="current", Shrike="current")
    write(template, "{% if %}")
    assert client.face(client.until_cards(Heron="out-of-date", Shrike="current")["cards"][0])
    assert client.download().status == 422


def test_an_unforeseen_failure_is_shown_and_outlived(start, write, monkeypatch):
    write("ships/heron.yaml", ship())
    with monkeypatch.context() as patch:
        patch.setattr(Renderer, "render", lambda *_: 1 / 0)
        client = start()
        assert "ZeroDivisionError" in client.until_cards(Heron="problem")["problems"][0]["message"]
    write("ships/heron.yaml", ship())
    client.until_cards(Heron="current")


def test_every_face_of_a_long_card_is_shown_at_the_chosen_size(start, write):
    write("ships/heron.yaml", ship(abilities=[{"name": f"Trick {n}", "text": "Long words. " * 30} for n in range(5)]))
    client = start(size="tarot")
    (card,) = client.until_cards(Heron="current")["cards"]
    assert card["faces"] == 4
    assert Image.open(io.BytesIO(client.face(card, 2, "large"))).size == (900, 1555)


def keys_of(state):
    return {card["name"]: card["key"] for card in state["cards"]}


@pytest.mark.parametrize("paths", [[], [Path("ships/variants.yaml")]], ids=["project", "variants alone"])
def test_saving_a_base_redraws_its_variants(start, write, monkeypatch, paths):
    monkeypatch.setattr(redrawing, "_LARGE_DECK", 1)
    write("ships/heron.yaml", ship())
    write("ships/variants.yaml", "name: Egret\nlike: Heron\n---\nname: Crane\nlike: Egret\n")
    client = start(paths=paths)
    before = keys_of(client.until())
    assert {"Egret", "Crane"} <= before.keys()
    write("ships/heron.yaml", ship(length=90))
    after = client.until(lambda state: not keys_of(state).items() & before.items())
    assert client.ask("working", id=after["cards"][-1]["id"])[0]["figure"] == "90"


@pytest.mark.parametrize("listed", [False, True], ids=["named", "listed"])
@pytest.mark.parametrize("name", ["list.csv", "list.xlsx"])
def test_saving_a_spreadsheet_redraws(start, write, name, listed):
    def save(length):
        rows = [["kind", "name", "length", "sets", "masts"], ["ship", "Heron", length, 3, 3]]
        if name.endswith(".csv"):
            write(".draft", "\n".join(",".join(map(str, row)) for row in rows))
        else:
            book = Workbook()
            for row in rows:
                book.active.append(row)
            book.save(".draft")
        Path(".draft").replace(name)

    save(120)
    write("cardgen.yaml", f"spreadsheets: [{name}]" if listed else "title: Fleet")
    client = start(paths=[] if listed else [Path(name)])
    before = client.until_cards(Heron="current")
    assert "row 2" in before["cards"][0]["place"]
    save(90)
    assert client.until(lambda state: keys_of(state) != keys_of(before))["cards"][0]["status"] == "current"


def test_fleets_and_scenarios_show_their_problems_and_draw_no_card(start, write):
    write("ships/heron.yaml", ship())
    client = start()
    client.until_cards(Heron="current")
    write("fleets/red.yaml", "kind: fleet\nname: Red\nunits: [Herron]\n")
    write("scenarios/raid.yaml", "kind: scenario\nname: Raid\nsides: [Heron, Blue]\n")
    files = {str(Path("fleets/red.yaml")), str(Path("scenarios/raid.yaml"))}
    (card,) = client.until(lambda state: {problem["file"] for problem in state["problems"]} == files)["cards"]
    assert (card["status"], card["problems"]) == ("current", [])
    write("fleets/red.yaml", "kind: fleet\nname: Blue\nunits: [Heron]\n")
    assert len(client.until(lambda state: not state["problems"])["cards"]) == 1


def test_the_pictures_of_a_redrawn_card_are_let_go(start, write):
    write("ships/heron.yaml", ship())
    client = start()
    (old,) = client.until_cards(Heron="current")["cards"]
    assert client.face(old)
    write("ships/heron.yaml", ship(length=90))
    (new,) = client.until(lambda state: state["cards"][0]["key"] != old["key"])["cards"]
    assert client.face(new)
    assert client.get(f"/faces/{old['key']}/small/0.jpg").status == 404


def test_follows_the_projects_own_templates_and_lists_a_missing_font_once(start, write):
    write("cardgen.yaml", "templates: own")
    write("own/themes/color.css", '.face * { font-family: "Nonesuch Gothic" !important }')
    write("ships/fleet.yaml", ship() + "---\n" + ship(name="Egret"))
    client = start()
    before = client.until_cards(Heron="current", Egret="current")
    (warning,) = before["problems"]
    assert (warning["severity"], "Nonesuch Gothic" in warning["message"]) == ("warning", True)
    write("own/themes/color.css", ".subtitle { color: lime }")
    assert client.until(lambda state: not keys_of(state).items() & keys_of(before).items())["problems"] == []


def test_the_preview_outlasts_a_link_that_leads_back_to_itself(start, write):
    write("ships/heron.yaml", ship())
    client = start()
    client.until_cards(Heron="current")
    Path("cardgen.yaml").symlink_to("cardgen.yaml")
    state = client.until(lambda state: state["problems"])
    assert state["problems"][0]["message"] == "this link leads back to itself"
    Path("cardgen.yaml").unlink()
    write("ships/tern.yaml", ship(name="Tern"))
    assert client.until_cards(Heron="current", Tern="current")["problems"] == []


def test_a_record_sheet_does_not_wait_for_the_cards_to_be_drawn(start, write, monkeypatch):
    monkeypatch.setattr(redrawing.Redrawer, "_draw", lambda *_: time.sleep(0.05))  # so the drawing never ends
    write("ships/heron.yaml", ship())
    client = start()
    (card,) = next(state["cards"] for state in client.states() if state["loaded"])
    assert (card["status"], client.download(card).body[:4]) == ("drawing", b"%PDF")
