import json
import re

import pytest

from cardgen.core.language import Language
from cardgen.draw.arcs import arc_diagram
from cardgen.draw.canvas import Canvas
from cardgen.language.messages import speaking
from cardgen.print.render.filler import Filler
from cardgen.print.render.jobs import sheet_wording_job
from cardgen.print.render.template_files import TemplateFiles
from cardgen.print.views.regions import RegionPlan
from cardgen.rules.looks import Quarter
from tests.support import as_yaml, only_card, pdf_text, read_pdf

GUN = {"name": "Rail gun", "accuracy": 1, "damage": 3, "range": 8, "arcs": ["fore"]}
PUBLISHED = [
    ("−1 accuracy", "next round"),
    ("No attacks", "next round"),
    ("No move, no attacks", "next round"),
    ("Turning cost +1", "the battle"),
    ("−1 accuracy", "the battle"),
    ("Thrust −1", "the battle"),
    ("Lose a system or weapon", "the battle"),
    ("Thrust 0", "the battle"),
    ("1 extra damage", ""),
    ("2 extra damage", ""),
]


def starship(**fields):
    figures = {"hull": 12, "threshold": 4, "thrust": 5, "turning_cost": 2, "target_number": 7}
    return as_yaml(**{"game": "sword-of-terra", "name": "Tern", **figures, **fields})


def effects(card):
    """As the card's template words them."""
    html = Filler(TemplateFiles(None)).pages(sheet_wording_job(card, TemplateFiles(None)), RegionPlan(None))
    text = " ".join([html.html, *(getattr(part, "html", "") for part in html.parts)])
    rows = re.findall(r'<td><b>([^<]*)</b></td><td class="left">([^<]*)</td>\s*<td class="left lasts">([^<]*)', text)
    return {rolls: (words, lasts) for rolls, words, lasts in rows}


def test_five_figures_make_a_ship(write, run):
    (row,) = json.loads(run("stats", write("a.yaml", starship()), "--format", "json").stdout)
    assert row["stats"] == {
        "hull": 12,
        "threshold": 4,
        "thrust": 5,
        "turning_cost": 2,
        "target_number": 7,
        "armor": {"fore": 0, "port": 0, "starboard": 0, "aft": 0},
        "effect_modifier": 0,
    }


@pytest.mark.parametrize(
    ("typed", "meant"),
    [(2, [2, 2, 2, 2]), ({"front": 3, "sides": 2, "rear": 1}, [3, 2, 2, 1]), ({"left": 4, "all": 1}, [1, 4, 1, 1])],
)
def test_armor_by_arc(write, typed, meant):
    armor = only_card(write("a.yaml", starship(armor=typed))).stats["armor"]
    assert [armor[arc] for arc in ("fore", "port", "starboard", "aft")] == meant


@pytest.mark.parametrize(
    ("modifier", "rolls", "results"),
    [
        (0, "1 2 3 4 5 6 7 8 9 10", slice(0, 10)),
        (2, "1 2 3 4 5 6 7 8–10", slice(2, 10)),
        (-1, "1–2 3 4 5 6 7 8 9 10", slice(0, 9)),
        (20, "1–10", slice(9, 10)),
    ],
)
def test_the_table_is_shifted_by_the_modifier(write, modifier, rolls, results):
    card = only_card(write("a.yaml", starship(effect_modifier=modifier)))
    assert effects(card) == dict(zip(rolls.split(), PUBLISHED[results], strict=True))
    assert list(card.small_print.house_defaults) == (["rolls off the table"] if modifier else [])


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"threshold": 12}, "threshold 12 is not less than hull 12"),
        ({"override": {"hull": {"value": 4, "why": "Hulk"}}}, "threshold 4 is not less than hull 4"),
        ({"thrust": None}, "has no 'thrust'"),
        ({"weapons": [GUN | {"arcs": ["dorsal"]}]}, "cannot be 'dorsal'"),
        ({"weapons": [GUN | {"damage": "lots"}]}, "'lots' is not dice"),
        ({"weapons": [GUN | {"range": "8-2"}]}, "'8-2' is not a range"),
        ({"expect": {"armor": {"aft": 1}}}, "expected armor aft 1, but the rules give 0"),
    ],
)
def test_refusals(write, run, fields, message):
    assert message in run("check", write("a.yaml", starship(**fields)), code=1).output


def test_each_arc_lists_the_weapons_that_bear(write):
    guns = [GUN, GUN | {"arcs": ["left", "rear"]}, GUN | {"arcs": "all"}]
    arcs = only_card(write("a.yaml", starship(weapons=guns))).model.outline.diagram.quarters
    bearing = {name: list(arc.weapons) for name, arc in arcs.items()}
    assert bearing == {"fore": [1, 3], "port": [2, 3], "starboard": [3], "aft": [2, 3]}


@pytest.mark.parametrize("count", [0, 4, 9, 40])
def test_the_diagram_shows_every_weapon_or_counts_them(count):
    numbers = list(range(1, count + 1))
    arcs = {name: Quarter(77, tuple(numbers)) for name in ("fore", "port", "starboard", "aft")}
    labels = arc_diagram(Canvas(10, 10), "#26356b", arcs, 162, 61).labels
    texts = [label.text for label in labels]
    assert texts.count("77") == 4
    assert all(texts.count(str(number)) + texts.count(f"{count} mounts") == 4 for number in numbers)
    assert all(4 < label.x < 158 and 4 < label.y < 57 for label in labels)


@pytest.mark.parametrize("count", [0, 2, 4])
def test_a_long_name_of_an_arc_stays_within_a_small_diagram(count):
    arcs = {name: Quarter(7, tuple(range(1, count + 1))) for name in ("fore", "port", "starboard", "aft")}
    with speaking(Language("fr")):
        labels = arc_diagram(Canvas(10, 10), "#26356b", arcs, 108, 53).labels
    # Half of the name is 9 points wide, and half of a shield 6.
    assert [label.x > 9 for label in labels if label.text == "POUPE"] == [True]
    assert [label.x < 102 for label in labels if label.text == "7"] == [True] * 4


def test_card_and_sheet_print_overrides_and_what_follows_from_them(write, run):
    override = {"thrust": {"value": 6, "why": "New drive"}, "effect_modifier": {"value": 1, "why": "Brittle"}}
    systems = [{"name": "Cloak", "text": "Hides her."}]
    path = write("a.yaml", starship(armor={"fore": 3}, weapons=[GUN], systems=systems, override=override))
    run("build", path, "--layout", "cards", "-o", "card.pdf")
    run("sheet", path, "-o", "sheet.pdf")
    front, back = read_pdf("card.pdf")
    (sheet,) = read_pdf("sheet.pdf")
    assert "6†" in front.text
    assert front.find("AFT")[0] < front.find("PORT")[0] < front.find("FORE")[0]
    assert front.find("PORT")[1] < front.find("STARBOARD")[1]
    for words in ("Rail gun +1 3 8 F", "Cloak. Hides her.", "6 Lose a system or weapon", "† thrust 6: New drive"):
        assert words in back.text
        assert words in sheet.text
    for words in ("6 5 4 3 2 1 0", "2 3 4 5 6 7 8", "0 −1 −2 −3", "Threshold 4", "a roll of 6 can take"):
        assert words in sheet.text


def test_house_rules_reach_cards_and_reference_cards(write, run):
    rows = {1: {"accuracy": 0}, 6: {"thrust": -2, "text": "a fire starts"}}
    changes = {"effect_roll": {"die": 12, "off_table": "no effect"}, "effects": rows}
    write("cardgen.yaml", as_yaml(rules={"sword-of-terra": changes}))
    path = write("a.yaml", starship())
    table = effects(only_card(path))
    assert table["1"] == table["11–12"] == ("No effect", "")
    run("build", path, "--reference", "--layout", "cards", "-o", "deck.pdf")
    text = pdf_text("deck.pdf")
    assert text.count("6 Thrust −2, a fire starts") == 2
    assert "House rules: damage effects" in text


def test_a_weapon_may_modify_its_effect_rolls(write, run):
    plain = only_card(write("a.yaml", starship(weapons=[GUN])))
    pulse = only_card(write("a.yaml", starship(weapons=[GUN | {"effect_modifier": 2}])))
    assert pulse.weapons[0]["effect_modifier"] == 2
    assert pulse.revision != plain.revision
    assert effects(pulse) == effects(plain)
    run("build", "a.yaml", "--reference", "--layout", "cards")
    run("sheet", "a.yaml")
    assert "+2 to its hits’ effect rolls" in read_pdf("deck.pdf")[1].text
    assert "+2 to its hits’ effect rolls" in pdf_text("sheets.pdf")
    assert "and the weapon's if it has one" in pdf_text("deck.pdf")
