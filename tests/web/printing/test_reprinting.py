"""A house rule that touches the bundled cards in a fleet."""

import pytest

from tests.support import fleet, pdf_text, scenario, ship

CLASH = [{"game": "calidar", "kind": "scenario", "name": "Clash"}]
QUICK = {"without": ["briefing", "rosters", "aid", "tiles", "counters", "map"]}


@pytest.fixture(autouse=True)
def _battle(project, write):
    write("ships/heron.yaml", ship())
    write("fleets/red.yaml", fleet(units=["Heron", {"card": "Petrel", "names": ["Hammer"], "experience": "veteran"}]))
    write("scenarios/clash.yaml", scenario(sides=["Red", "Roc"]))


def change_the_scorpion(editor):
    """The Petrel has one, and neither the Heron nor the Roc has."""
    editor.save("cardgen.yaml", ("set", ["rules", "weapons", "scorpion", "range"], "0-9"))


def test_the_effects_list_the_bundled_card(editor):
    change_the_scorpion(editor)
    (card,) = editor.ask("effects")["cards"]
    assert (card["name"], "0–9" in [change["new"] for change in card["changes"]]) == ("Petrel", True)


def test_the_effects_list_a_vessel_that_changes_though_her_card_does_not(editor):
    editor.save("cardgen.yaml", ("set", ["rules", "experience", "veteran"], "33"))
    assert [card["name"] for card in editor.ask("effects")["cards"]] == ["Hammer of Red"]


def test_a_deck_s_reprint_names_and_holds_the_bundled_card(editor):
    earlier = editor.printed("deck")[1].read_bytes()
    change_the_scorpion(editor)
    words, pdf = editor.printed("changed", earlier)
    assert words.startswith("1 card on 2 Letter pages: Petrel.")
    assert [own in pdf_text(pdf) for own in ("Petrel", "0–9", "Heron")] == [True, True, False]


@pytest.mark.parametrize("product", ["changed", "changed-sheets", "changed-kit"])
def test_a_kit_is_brought_up_to_date_whatever_is_wrong_elsewhere(editor, write, product):
    earlier = editor.printed("kit", only=CLASH, options=QUICK)[1].read_bytes()
    write("ships/egret.yaml", ship(name="Egret", hull="clippr"))
    assert editor.printed(product, earlier, options=QUICK)[1] is None
    change_the_scorpion(editor)
    text = pdf_text(editor.printed(product, earlier, options=QUICK)[1])
    assert [own in text for own in ("Hammer", "0–9", "120 ft")] == [True, True, False]


def test_a_kit_of_fleets_is_brought_up_to_date_in_a_project_with_no_cards(editor, write, project):
    for file in ("ships/heron.yaml", "scenarios/clash.yaml"):
        (project / file).unlink()
    write("fleets/red.yaml", fleet())
    red = [{"game": "calidar", "kind": "fleet", "name": "Red"}]
    earlier = editor.printed("kit", only=red, options=QUICK)[1].read_bytes()
    change_the_scorpion(editor)
    assert editor.printed("changed", earlier)[0].startswith("1 card on 2 Letter pages: Petrel of Red.")


def test_only_a_kit_can_be_brought_up_to_date_as_one(editor):
    task = editor.ask("print", editor.printed("deck")[1].read_bytes(), product="changed-kit")["task"]
    assert editor.refusal("task", id=editor.finished(task)) == "this PDF is not a kit"
