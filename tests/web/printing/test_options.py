"""Each product offers its own options, and is made with those alone."""

import pytest

from tests.support import read_pdf, scenario, ship

HERON = [{"game": "calidar", "kind": "ship", "name": "Heron"}]
CLASH = [{"game": "calidar", "kind": "scenario", "name": "Clash"}]


@pytest.fixture(autouse=True)
def _cards(project, write):
    write("ships/heron.yaml", ship())
    write("scenarios/clash.yaml", scenario(map={"columns": 60, "rows": 60}))


def fields_of(editor, name):
    (product,) = (own for own in editor.ask("products")["products"] if own["name"] == name)
    return {field["name"]: field for field in product["fields"]}


def refusal_of(editor, product, **order):
    task = editor.finished(editor.ask("print", product=product, **order)["task"])
    (problem,) = editor.ask("task", status=400, id=task)
    return f"{problem['message']}. {problem['hint']}"


@pytest.mark.parametrize("product", ["kit", "calibrate"])
def test_what_is_printed_on_both_sides_offers_no_fold(editor, write, product):
    write("cardgen.yaml", "print: {layout: fold}\n")
    layout = fields_of(editor, product)["layout"]
    assert ([own["value"] for own in layout["choices"]], layout["default"]) == (["duplex", "duplex-short"], "duplex")
    (note,) = editor.ask("print", product=product, only=CLASH, options={"layout": "fold"})["notes"]
    assert note["key"] == ["layout"]


def test_rule_cards_are_no_option_of_a_reprint(editor):
    earlier = editor.printed("deck")[1].read_bytes()
    assert "reference" not in fields_of(editor, "changed")
    assert editor.printed("changed", earlier, options={"reference": True}) == ("No card needs replacing.", None)


def test_the_defaults_on_the_form_print_as_the_usual_options_do(editor, write):
    write("cardgen.yaml", "print: {size: 63x88mm, paper: a4, bleed: 0.3mm, gap: 1/8in, back_offset: '1.5,-2'}\n")
    fields = fields_of(editor, "deck")
    assert "63x88mm" in [choice["value"] for choice in fields["size"]["choices"]]
    usual = editor.printed("deck")[1].read_bytes()
    shown = {name: field["default"] for name, field in fields.items()}
    assert editor.printed("deck", options=shown)[1].read_bytes() == usual


def test_an_option_that_the_layout_does_not_use_is_not_spoken_of(editor, write):
    write("cardgen.yaml", "print: {back_offset: '1,1'}\n")
    words, pdf = editor.printed("deck", options={"layout": "cards"})
    assert "offset" not in words
    assert [(page.width, page.height) for page in read_pdf(pdf)] == [(180, 252)] * 2


def test_a_hex_with_no_size_is_the_usual_one_in_either_unit(editor):
    assert "of 1.5 in (38.1 mm)" in editor.printed("tiles", only=HERON, options={"unit": "millimetres"})[0]


@pytest.mark.parametrize(
    ("product", "options", "advice"),
    [
        ("deck", {"size": "210x290mm"}, "or the layout “A face to a page”"),
        ("deck", {"back_offset": "0, 10"}, "Use the layout “One side and fold” instead"),
        ("tiles", {"hex": "38"}, "For millimetres, change the unit"),
        ("map", {"hex": "3"}, "give a smaller hex, or a smaller map"),
        ("png", {"size": "mini", "preset": "make-playing-cards"}, "or no print shop"),
    ],
)
def test_advice_names_the_form_s_own_options(editor, product, options, advice):
    words = refusal_of(editor, product, only=CLASH if product == "map" else HERON, options=options)
    assert (advice in words, "--" in words) == (True, False), words


@pytest.mark.parametrize(("points", "advice"), [(1, "Give more points."), (100_000, "Give fewer points.")])
def test_advice_on_mustering_a_fleet_names_no_command_line_option(editor, points, advice):
    (problem,) = editor.ask("create", status=422, game="calidar", kind="fleet", name="Red", points=points)
    assert problem["hint"] == advice
