"""The print form's language and units."""

from pathlib import Path

import pytest

from cardgen.web.files.project_files import ProjectFiles
from cardgen.web.files.sources import Sources
from tests.support import pdf_text, scenario, ship

SPANISH = 'msgid "rev %(code)s"\nmsgstr "versión %(code)s"\n'
CLASH = [{"game": "calidar", "kind": "scenario", "name": "A Matter of Honor"}]
OPTIONS = {"language": "es", "units": "metric"}


@pytest.fixture(autouse=True)
def _cards(project, write):
    write("ships/heron.yaml", ship())
    write("scenarios/clash.yaml", scenario())
    write("locale/es.po", SPANISH)


def offers(editor):
    products = editor.ask("products")["products"]
    return {own["name"]: {field["name"]: field for field in own["fields"]} for own in products}


def test_all_but_spreadsheets_offer_each_language_by_its_own_name(editor, write):
    write("locale/elvish.po", "")
    write("cardgen.yaml", "language: French\n")
    products = offers(editor)
    assert [name for name, fields in products.items() if not {"language", "units"} <= fields.keys()] == ["xlsx", "csv"]
    labels = [own["label"] for own in products["deck"]["language"]["choices"]]
    assert labels == ["English", "Deutsch", "Français", "Elvish", "Español"]
    defaults = [products[name][field]["default"] for name in ("deck", "changed") for field in OPTIONS]
    assert defaults == ["fr", "imperial", "fr", None]


def test_cards_are_worked_out_in_the_chosen_language_and_a_reprint_follows(editor, write):
    earlier = editor.printed("deck", options=OPTIONS)[1]
    assert [own in pdf_text(earlier) for own in ("versión", "37 m")] == [True, True]
    assert editor.printed("changed", earlier.read_bytes())[0] == "No card needs replacing."
    assert editor.printed("changed", earlier.read_bytes(), options={"language": "en"})[1]
    assert "120 ft" in pdf_text(editor.printed("deck")[1])


def test_a_bundled_scenario_is_printed_in_it_with_one_warning(editor):
    without = ["briefing", "rosters", "aid", "tiles", "counters", "map", "sheets", "first-battle"]
    task = editor.finished(
        editor.ask("print", product="kit", only=CLASH, options=OPTIONS | {"without": without})["task"]
    )
    (warning,) = editor.ask("task", id=task)["report"]["warnings"]
    assert "Spanish lacks" in warning["message"]
    Path("../kit.pdf").write_bytes(editor.http.get(f"/made/{task}").data)
    assert "versión" in pdf_text("../kit.pdf")


def test_a_faulty_catalog_stops_only_its_own_language(editor, write):
    write("locale/es.po", "nonsense")
    assert "cannot read this line" in editor.refusal("print", product="deck", options=OPTIONS)
    assert "there is no language" in editor.refusal("print", status=400, product="deck", options={"language": "xx"})
    assert editor.printed("deck")[1]


def test_the_page_s_own_figures_stay_in_english(editor, write, own_games):
    def card():
        return editor.ask("check", **editor.request("ships/gull.yaml"))["card"]

    before = card()
    write("cardgen.yaml", Path("cardgen.yaml").read_text() + "words: {Jump: Leap, Asking price: Fee, Hull: Shell}\n")
    assert (card()["figures"], card()["working"]) == (before["figures"], before["working"])
    assert card()["key"] != before["key"]


@pytest.mark.parametrize("sources", [None, Sources()])
def test_the_cards_are_read_again_when_their_catalog_is_saved(project, write, sources):
    write("cardgen.yaml", "language: es\n")
    files = ProjectFiles(project, sources)
    before = [files.now(), files.now()][1].deck.cards[0].digest
    write("locale/es.po", SPANISH.replace("versión", "edición"))
    assert files.now().deck.cards[0].digest != before
