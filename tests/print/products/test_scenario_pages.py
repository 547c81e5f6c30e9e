"""Objectives, labels and own terrain on a briefing and a map, and tiles as images."""

from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image, ImageChops

from cardgen.draw.terrain import sample
from cardgen.print.views.map_words import map_key
from cardgen.rules.battlefield import PATTERNS, Battlefield, OwnTerrain
from cardgen.rules.livery import Livery
from tests.draw.support import photograph
from tests.support import fleet, pdf_text, read_pdf, scenario, ship

AIMS = [{"side": "Petrel", "escape": ["Petrel"], "edge": "north"}, {"side": "Roc", "hold": ["0303"], "for": 2}]
MAP = {
    "columns": 5,
    "rows": 5,
    "terrain": [{"name": "<b>Weed", "rule": "Ships stop.", "at": ["0202"]}, {"type": "cloud", "at": ["0404"]}],
    "labels": [{"at": "0303", "text": "Well & <i>"}],
}


@pytest.fixture
def clash(write):
    return lambda **fields: write(
        "scenarios/a.yaml", scenario(**{"rounds": 30, "objectives": AIMS, "map": MAP} | fields)
    )


def test_a_briefing_words_the_objectives_and_says_what_its_odds_leave_out(run, clash):
    clash()
    run("kit", "Clash", "--only", "briefing,aid", "--battles", 4)
    text = pdf_text("kit.pdf")
    for words in (
        "Petrel must escape by the north edge with Petrel.",
        "Roc must hold hex 0303 for 2 rounds in a row.",
        "The first side to meet one of its objectives wins.",
        "it has a vessel there and no enemy has",
        "<b>Weed. Ships stop.",
        "Well & <i> 0303",
        "this scenario’s own rules for <b>Weed",
        "Of 4 battles",
    ):
        assert words in text
    assert "in a row with no attack" not in text
    assert "counts as destroyed" not in text


def test_conditions_in_words_leave_a_briefing_without_odds(run, clash):
    clash(conditions=["No ramming."])
    run("kit", "Clash", "--only", "briefing")
    text = pdf_text("kit.pdf")
    assert "There are no odds, since the special conditions are only words" in text
    assert "No ramming." in text
    assert "% " not in text.partition("Objectives")[0].partition("OBJECTIVES")[0]


def test_another_games_briefing_has_objectives_and_the_users_rule_for_a_cloud(run, clash):
    aims, cloud = [{"side": "Frigate", "capture": "Caravel"}], {"type": "cloud", "at": ["0303"], "rule": "It hides."}
    clash(sides=["Frigate", "Caravel"], objectives=aims, map={"terrain": [cloud]})
    run("kit", "Clash", "--only", "briefing")
    text = pdf_text("kit.pdf")
    assert ("Frigate must capture Caravel." in text, "Cloud. It hides." in text, "Agree on one" in text) == (
        True,
        True,
        False,
    )


@pytest.mark.parametrize(("rows", "pages"), [(5, 1), (6, 2)])
def test_a_map_has_its_labels_and_a_key_on_a_page_of_its_own_if_need_be(run, clash, rows, pages):
    clash(map=MAP | {"rows": rows})
    run("map", "Clash")
    found = read_pdf("map.pdf")
    assert len(found) == pages
    assert "Well & <i>" in found[0].text
    assert all(words in found[-1].text for words in ("Cloud", "<b>Weed", "Escape by the north edge", "Hex to be held"))


def test_objectives_show_on_a_map_without_colour_and_the_key_lies_under_its_picture(run, clash):
    def picture(*options, **fields):
        clash(**fields)
        run("map", "Clash", "-o", "map.png", "--theme", "ink-saver", *options)
        return Image.open("map.png").convert("L")

    plain = picture(objectives=None)
    top_row, middle_hex = (ImageChops.difference(plain, picture(objectives=[own])).getbbox() for own in AIMS)
    assert (top_row[0] < 140, top_row[2] > 507, top_row[3] < 210) == (True, True, True)
    assert middle_hex == pytest.approx((242, 280, 404, 420), abs=4)
    keyed = picture("--key", objectives=None)
    assert (keyed.width, keyed.height > plain.height) == (plain.width, True)


def test_no_two_patterns_differ_only_in_colour():
    inked = [photograph(sample(OwnTerrain("", own), 120), line_art=True).getchannel("A") for own in PATTERNS]
    for first, second in combinations(inked, 2):
        assert sum(ImageChops.difference(first, second).histogram()[128:]) > first.width * first.height / 50


@pytest.mark.parametrize(("options", "size"), [((), (162, 140)), (("--pixels", 300), (346, 300))])
def test_a_tile_is_one_hex_of_the_maps_picture_and_clear_around_it(run, write, options, size):
    write("fleets/red.yaml", fleet(units=[{"card": "Petrel", "names": ["../Dart", "W" * 76]}], color="#a02020"))
    run("export", "tiles", "Red", "Roc", *options)
    run("map", "--columns", 5, "--rows", 5, "-o", "map.png", *options)
    assert Image.open("map.png").copy().size == pytest.approx((4 * size[0], 5.5 * size[1]), abs=2)
    tiles = [Image.open(path).copy() for path in sorted(Path("tiles").iterdir())]
    assert [(tile.mode, tile.size) for tile in tiles] == [("RGBA", size)] * 3
    width, height = size
    assert [tiles[0].getpixel(at)[3] for at in ((2, 2), (width - 3, height - 3), (3, height // 2))] == [0, 0, 255]
    assert tiles[0].getpixel((width // 3, height - 4)) == (160, 32, 32, 255)


def test_with_no_name_each_copy_of_the_projects_vessels_gets_a_tile(run, write):
    write("ships/heron.yaml", ship(copies=2))
    run("export", "tiles")
    assert sorted(path.name for path in Path("tiles").iterdir()) == ["heron_copy1-tile.png", "heron_copy2-tile.png"]


def test_a_label_that_would_hide_a_small_hex_is_a_letter_that_the_key_spells_out(run, clash):
    words = "The Great Wind Well of Old Kragdur Peak"
    clash(map=MAP | {"labels": [{"at": "0101", "text": "Mill"}, {"at": "0303", "text": words}]})
    run("map", "Clash", "--hex-size", "19mm")
    (page,) = read_pdf("map.pdf")
    assert f"B {words}" in page.text
    assert page.text.count("Mill") == 1
    assert page.find("The Great")[1] > 42 + 5.5 * 19 * 72 / 25.4  # under the heading and the hexes


@pytest.mark.parametrize(("edge", "place"), [("east", "0503"), ("west", "0103"), ("south", "0305"), (None, "0303")])
def test_a_label_hides_nothing_of_an_objectives_mark(run, write, edge, place):
    def colored(labels):
        aim = {"escape": ["Petrel"], "edge": edge} if edge else {"hold": [place]}
        fields = {"objectives": [{"side": "Red"} | aim], "map": {"columns": 5, "rows": 5, "labels": labels}}
        write("scenarios/a.yaml", scenario(sides=["Red", "Roc"], **fields))
        run("map", "Clash", "-o", "map.png")
        counts = {color: count for count, color in Image.open("map.png").convert("RGB").getcolors(10**6)}
        return counts[0, 160, 0], counts[255, 217, 74] if edge else 0

    write("fleets/red.yaml", fleet(color="#00a000"))
    (emblems, arrows), labelled = colored([]), colored([{"at": place, "text": "Crown Harbor Gate"}])
    assert labelled == (pytest.approx(emblems, abs=25), pytest.approx(arrows, abs=60))


def test_a_narrow_key_holds_the_widest_name():
    field = Battlefield(columns=5, rows=5, terrain={(0, 0): "cloud"})
    key = map_key(field, [Livery("W" * 80, "#a02020", "crown")], 108, 110)
    assert "".join(label.text for label in key.labels) == "Cloud" + "W" * 80
