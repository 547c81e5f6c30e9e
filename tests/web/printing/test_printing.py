import threading
import time
import zipfile
from pathlib import Path

import pytest

from cardgen.web.printing.products import PRODUCTS
from tests.support import fleet, monster, only_card, pdf_text, read_pdf, scenario, ship
from tests.web.client import SECRET

HERON = [{"game": "calidar", "kind": "ship", "name": "Heron"}]
RED = [{"game": "calidar", "kind": "fleet", "name": "Red"}]


@pytest.fixture(autouse=True)
def _cards(project, write):
    write("ships/heron.yaml", ship())
    write("monsters/shrike.yaml", monster())


def test_the_deck_is_what_build_prints(editor, run):
    words, pdf = editor.printed("deck", options={"paper": "a4", "back_offset": "1, 2"})
    run("build", "--paper", "a4", "--back-offset", "1,2", "-o", "../built.pdf")
    assert words.startswith("2 cards on 2 A4 pages.")
    assert (pdf.name, pdf.read_bytes()) == ("sky-lords-cards.pdf", Path("../built.pdf").read_bytes())


def test_only_changed_cards_are_printed_again(editor, write):
    earlier = editor.printed("deck")[1].read_bytes()
    assert editor.printed("changed", earlier) == ("No card needs replacing.", None)
    write("ships/heron.yaml", ship(length=150))
    text = pdf_text(editor.printed("changed", earlier)[1])
    assert ("150 ft" in text, "Horse" in text) == (True, False)
    task = editor.finished(editor.ask("print", b"no PDF", product="changed")["task"])
    assert editor.ask("task", status=422, id=task)[0]["place"] == ""


def test_only_changed_sheets_are_printed_again(editor, write):
    earlier = editor.printed("sheets")[1].read_bytes()
    assert editor.printed("changed-sheets", earlier) == ("No sheet needs replacing.", None)
    write("ships/heron.yaml", ship(length=150))
    (page,) = read_pdf(editor.printed("changed-sheets", earlier)[1])
    assert "150 ft" in page.text


def test_an_error_stops_only_what_it_bears_on(editor, write):
    write("monsters/shrike.yaml", monster(size="vast"))
    (problem,) = editor.ask("print", status=422, product="deck")
    assert ("vast" in problem["message"], problem["form"]["name"]) == (True, "Shrike")
    assert len(read_pdf(editor.printed("deck", only=HERON)[1])) == 2


def test_a_wrong_option_is_shown_at_its_field(editor):
    (note,) = editor.ask("print", product="deck", options={"back_offset": "40, 0"})["notes"]
    assert note["key"] == ["back_offset"]


@pytest.mark.parametrize(
    "name", [name for name, own in PRODUCTS.items() if name not in ("deck", "sheets") and not own.needs_earlier]
)
def test_everything_else_can_be_made(editor, write, name):
    write("scenarios/duel.yaml", "kind: scenario\nname: Duel\nsides: [Heron, Shrike]\nmap: {columns: 5, rows: 5}\n")
    only = [{"game": "calidar", "kind": "scenario", "name": "Duel"}] if PRODUCTS[name].chooses == "battles" else HERON
    _, file = editor.printed(name, only=only, options={"without": ["odds", "aid", "sheets", "map"]})
    if file.suffix == ".pdf":
        wanted = {"map": "0505", "aid": "Boarding", "first-battle": "roll by roll", "calibrate": "offset"}
        assert wanted.get(name, "Heron").lower() in pdf_text(file).lower()
    elif file.suffix == ".zip":
        with zipfile.ZipFile(file) as archive:
            ending = {"png": "heron-front.png", "tiles-png": "heron-tile.png"}.get(name, ".json")
            assert archive.namelist()[0].endswith(ending)
    elif file.suffix == ".png":
        assert file.read_bytes().startswith(b"\x89PNG")
    else:
        assert only_card(file).stats["sr"] == 120


def test_a_task_tells_its_progress_lets_edits_through_and_can_be_stopped(editor):
    begun = threading.Event()

    def endless(progress):
        while True:
            progress(3, 7)
            begun.set()
            time.sleep(0.01)

    task = editor.state.tasks.start(endless)
    begun.wait()
    assert editor.ask("check", **editor.request("ships/heron.yaml"))["card"]["faces"] == 2
    assert editor.ask("task", id=task) == {"done": 3, "total": 7}
    editor.http.post("/api/task", data=f'{{"id": "{task}", "cancel": true}}', headers={"X-Cardgen-Secret": SECRET})
    assert editor.refusal("task", id=editor.finished(task)) == "this was stopped"


@pytest.mark.parametrize("name", ["xlsx", "csv"])
def test_a_card_that_was_read_before_another_was_saved_can_be_exported(editor, name):
    editor.ask("project")
    editor.save("monsters/shrike.yaml", ("set", ["subtitle"], "Butcher bird"))
    assert only_card(editor.printed(name, only=HERON)[1]).stats["sr"] == 120


def test_a_fleet_can_be_chosen_wherever_cards_can(editor, write):
    write("fleets/red.yaml", fleet(units=[{"card": "Petrel", "count": 2}]))
    text = pdf_text(editor.printed("deck", only=[*HERON, *RED])[1])
    assert [name in text for name in ("Heron", "Petrel 1", "Petrel 2", "Shrike")] == [True, True, True, False]
    text = pdf_text(editor.printed("sheets", only=RED)[1])
    assert [name in text for name in ("Heron", "Petrel 1", "Petrel 2")] == [False, True, True]
    assert editor.printed("tiles", only=RED)[0].startswith("2 tiles")
    assert editor.printed("png", only=RED)[0].startswith("2 cards")
    assert editor.printed("tts", only=RED)[1]
    assert only_card(editor.printed("csv", only=RED)[1]).name == "Petrel"


def test_a_bundled_scenario_can_be_chosen_as_the_battle(editor):
    only = [{"game": "calidar", "kind": "scenario", "name": "A Matter of Honor"}]
    assert "A Matter of Honor" in pdf_text(editor.printed("map", only=only)[1])


def test_a_fleet_over_its_limit_is_printed_and_fought_with_a_warning(editor, write):
    write("fleets/red.yaml", fleet(limit=1))
    write("scenarios/clash.yaml", scenario(sides=["Red", "Roc"], rounds=1))
    clash = [{"game": "calidar", "kind": "scenario", "name": "Clash"}]
    for action, request in (("print", {"product": "tiles", "only": clash}), ("odds", {"names": ["Clash"]})):
        task = editor.finished(editor.ask(action, **request)["task"])
        (warning,) = editor.ask("task", id=task)["report"]["warnings"]
        assert "over its limit of 1" in warning["message"]


def test_a_broken_fleet_does_not_stop_the_cards(editor, write):
    write("fleets/red.yaml", fleet(units=["Nobody"]))
    assert editor.printed("deck")[0].startswith("2 cards")
    assert "Nobody" in editor.refusal("print", product="deck", only=RED)


def test_an_export_for_tabletop_simulator_spares_a_file_of_the_user_s(editor, write):
    own = write("tts/sky-lords.json", "my notes")
    task = editor.finished(editor.ask("print", product="tts")["task"])
    (problem,) = editor.ask("task", status=422, id=task)
    assert (problem["hint"].splitlines()[0], own.read_text()) == ("Move it, and try again.", "my notes")
