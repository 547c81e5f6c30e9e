"""How own stats, kinds and games print with no templates of their own."""

import re
from typing import get_args

import pytest
from PIL import Image

from cardgen.draw.creature.bodies import BY_NAME
from cardgen.draw.scenery import SKIES
from cardgen.draw.signs import SIGNS
from cardgen.rules.looks import BODIES, CARD_EMBLEMS, SCENERIES, Hull
from cardgen.rules.registry import GAMES, bundled_game
from tests.faces import read_faces
from tests.support import as_yaml, monster, page_image, ship

SIZES = ("mini", "poker", "tarot")
CARGO = {"fields": {"cargo": {"type": "integer", "default": 35, "unit": "tons"}}, "stats": {"fee": "cargo * 3"}}
EVENT = {"event": {"fields": {"text": {"type": "text"}, "rounds": {"type": "integer"}}}}
WHOLE, TEXT = {"type": "integer"}, {"type": "string"}
GUN = {"name": TEXT, "count": WHOLE, "facing": TEXT, "damage": {"type": "dice"}}
GUNS = {"type": "list", "fields": GUN}


@pytest.fixture
def made(run, write):
    def made(command, definition, *options, kinds=None):
        write("cardgen.yaml", as_yaml(title="Fleet", kinds=kinds))
        layout = ["--layout", "cards"] * (command == "build")
        run(command, write("ships/a.yaml", definition), *layout, *options, "--jobs", 1, "-o", "out.pdf")
        return read_faces("out.pdf")

    return made


@pytest.fixture
def own(made, write):
    """Prints a ship of a game that has only that kind."""

    def own(command, kind, *options, game=None, **fields):
        write("games/own/game.yaml", as_yaml(title="Own", kinds={"ship": kind}, **game or {}))
        return made(command, as_yaml(**{"game": "own", "name": "Tern", **fields}), *options)

    return own


def event(**fields):
    return as_yaml(**{"kind": "event", "name": "Squall", **fields})


def hexagons(face):
    return [shape for shape in face.part(bottom=45).shapes if len(set(shape.points)) == 6 and shape.box.left > 130]


def assert_readable(faces):
    for face in faces:
        for letter in face.page.letters:
            assert letter.size > 5.95
            assert 8.5 < letter.left < letter.right < face.page.width - 8.5
            assert 8.5 < letter.top <= letter.bottom < face.page.height - 8.5


def test_each_word_for_a_picture_has_a_drawing():
    assert (tuple(BY_NAME), tuple(SKIES), tuple(SIGNS)) == (BODIES, SCENERIES, CARD_EMBLEMS)
    assert tuple(bundled_game("calidar").schema["kinds"]["monster"]["fields"]["body"]["allowed"]) == BODIES


@pytest.mark.parametrize("command", ["build", "sheet"])
@pytest.mark.parametrize(("game", "kind"), [("calidar", "monster"), *((game, "ship") for game in GAMES)])
def test_additions_print_on_every_bundled_card_and_sheet(made, command, game, kind):
    faces = made(command, bundled_game(game).starter(kind), kinds={game: {kind: CARGO}})
    assert "Cargo 35 tons · Fee 105" in " ".join(face.text for face in faces)


def test_a_usual_ship_with_additions_keeps_to_one_card(made):
    assert len(made("build", as_yaml(name="Heron", like="Star Phoenix"), kinds={"ship": CARGO})) == 2


def test_a_stat_added_to_each_weapon_takes_one_line(made):
    weapons = [{"type": "ballista", "at": "fore", "count": 2}, {"type": "scorpion", "at": "aft"}]
    _, back = made("build", ship(weapons=weapons), kinds={"ship": {"stats": {"weapons.bolts": "count * 20"}}})
    assert "Bolts: ballista 40 · scorpion 20" in back.text


@pytest.mark.parametrize("command", ["build", "sheet"])
@pytest.mark.parametrize(("kind", "definition"), [("ship", ship), ("monster", monster)])
def test_a_waiver_is_a_footnote(made, command, kind, definition):
    kinds = {kind: CARGO | {"checks": [{"require": "cargo < 9", "says": "Too heavy."}]}}
    faces = made(command, definition(waive={"cargo": "As published."}), kinds=kinds)
    assert "Too heavy. As published." in faces[-1].text


@pytest.mark.parametrize("size", SIZES)
def test_a_short_text_is_on_the_front_and_the_back_gives_nothing_away(made, size):
    definition = event(text="All ships **lose** 1 MV.", rounds=3, credit="By Ann.")
    front, back = faces = made("build", definition, "--size", size, kinds=EVENT)
    assert "All ships lose 1 MV. By Ann." in front.text
    assert front.over("rounds") == "3"
    assert back.text == "Event"
    assert_readable(faces)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("count", [25, 45, 65, 400])
def test_a_text_of_any_length_prints_once_and_whole(made, size, count):
    words = [f"W{number}m" for number in range(count)]
    faces = made("build", event(text=" ".join(words), rounds=3), "--size", size, kinds=EVENT)
    assert re.findall(r"W\d+m", " ".join(face.text for face in faces)) == words
    assert ("W0m" in faces[0].text) == (words[-1] in faces[0].text)
    assert_readable(faces)


def test_art_fills_what_a_card_with_nothing_to_say_leaves(made):
    Image.new("RGB", (900, 1200), "#00ff00").save("a.png")
    front, _ = made("build", event(art="../a.png"), kinds=EVENT)
    assert not hexagons(front)
    assert {page_image("out.pdf", scale=1).getpixel((60, down)) for down in (50, 150, 235)} == {(0, 255, 0)}


@pytest.mark.parametrize("change", [{"text": "Calm."}, {"rounds": 4}])
def test_an_event_has_a_new_code_when_it_changes(made, change):
    fronts = (made("build", event(**{"text": "Gale.", "rounds": 3} | own), kinds=EVENT)[0] for own in ({}, change))
    assert len({re.search(r"rev (\w{5})", front.text)[1] for front in fronts}) == 2


def test_each_printed_figure_counts_toward_the_code(own):
    kind = {"fields": {"size": WHOLE, "fuel": WHOLE, "weapons": GUNS}, "card": {"figures": ["size"]}}
    usual = {"size": 1, "fuel": 2, "weapons": [{"name": "gun", "damage": "1d6"}]}
    changes = [{}, {"size": 3}, {"fuel": 3}, {"weapons": [{"name": "gun", "damage": "1d8"}]}]
    assert len({re.search(r"rev (\w{5})", own("build", kind, **usual | one)[0].text)[1] for one in changes}) == 4


def test_a_vessel_with_no_layout_gets_a_useful_card_and_sheet(own):
    kind = {"cost": "price", "fields": {"price": WHOLE | {"unit": "gp"}, "speed": WHOLE, "hp": WHOLE, "weapons": GUNS}}
    fields = {"price": 90, "speed": 4, "hp": 17, "weapons": [{"name": "gun", "count": 2, "facing": "both"}]}
    front, back = own("build", kind, **fields)
    assert (front.over("speed"), front.over("hp")) == ("4", "17")
    assert "90 gp" in front.text
    assert hexagons(front)
    assert front.fans() == [(90, 90)] * 2 + [(270, 90)] * 2
    assert "Hp 17" in back.text
    (sheet,) = own("sheet", kind, **fields)
    assert len(sheet.between("HP", "ROUND BY ROUND").squares()) == 17
    assert len(sheet.between("WEAPONS", "NOTES").part(left=100).squares()) == 4


def test_weapons_that_have_no_place_are_not_drawn_in_one(own):
    front, back = own("build", {"fields": {"weapons": GUNS}}, weapons=[{"name": "gun", "damage": "2d6"}])
    assert "MIDSHIP" not in front.text
    assert "Damage Gun 2d6" in back.text


def test_every_number_on_a_diagram_has_its_row(own):
    kind = {"fields": {"weapons": GUNS}, "card": {"lists": []}}
    assert "1 Gun" in own("build", kind, weapons=[{"name": "gun", "facing": "fore"}])[1].text


@pytest.mark.parametrize("speeds", [[0, 2, 4, 3], [0, 1, 2, 4, 3], [0, 0, 1, 2, 4, 5, 3]])
def test_a_wind_wheel_mirrors_its_speeds(own, speeds):
    front, _ = own("build", {"card": {"diagram": {"speeds": str(speeds)}}})
    assert front.wheel() == speeds + speeds[-2:0:-1]


def test_a_track_on_the_card_is_on_the_sheet_too(own):
    kind = {"fields": {"heat": WHOLE}, "card": {"diagram": {"track": {"boxes": "heat", "marks": ["5"]}}}}
    for command in ("build", "sheet"):
        track = own(command, kind, heat=12)[0]
        track = track.part(top=track.find("HEAT").bottom, bottom=track.find("HEAT").bottom + 22)
        assert (len(track.squares()), track.bars()) == (12, [5])


@pytest.mark.parametrize(
    ("command", "options"), [("sheet", ()), *(("build", ("--size", size)) for size in SIZES)], ids=["sheet", *SIZES]
)
def test_five_awkward_figures_fit_the_band(own, command, options):
    stats = {
        "price": {"formula": "34.929", "unit": "MCr"},
        "upkeep": {"formula": "1234567", "unit": "Cr", "label": "monthly upkeep and berthing in any port"},
        "sensors": {"text": "Basic military with jammers"},
        "ram": {"formula": "12d10 + 10"},
        "ceiling": {"text": "Very High"},
    }
    faces = own(command, {"stats": stats, "card": {"figures": list(stats), "stats": []}}, *options)
    for words in ("34.929 price (MCr)", "1,234,567", "12d10+10", "Very High"):
        assert faces[0].find(words)
    assert faces[-1].find("Monthly upkeep and berthing in any port")
    assert faces[-1].find("Basic military with jammers")
    assert_readable(faces)


@pytest.mark.parametrize("command", ["build", "sheet"])
def test_wide_and_nested_lists_print_every_figure(own, command):
    columns = {f"column_{letter}": number for number, letter in enumerate("abcdefghi", 101)}
    turret = {"type": TEXT, **dict.fromkeys(columns, WHOLE), "guns": GUNS}
    turrets = [{"type": "barbette", **columns, "guns": [{"name": "laser", "count": 2, "damage": "2d6"}]}]
    faces = own(command, {"fields": {"turrets": {"type": "list", "fields": turret}}}, turrets=turrets)
    text = " ".join(face.text for face in faces)
    assert "Laser ×2: damage 2d6" in text
    assert re.findall(r"\b10\d\b", text) == list(map(str, columns.values()))


@pytest.mark.parametrize("hull", get_args(Hull))
def test_a_picture_past_its_bounds_is_still_drawn(own, hull):
    picture = {"hull": hull, "sets": "99", "masts": "99", "length": "0", "oars": "war", "engine": "screw"}
    assert len(own("build", {"card": {"picture": picture, "diagram": "plan"}})[0].shapes) > 100


def test_a_game_may_name_its_own_counters(own):
    text = own("tokens", {"sheet": {"counters": {"heat": 13, "shields_down": 1}}})[0].text
    assert (text.count("H HEAT"), text.count("SHIELDS")) == (24, 12)


def test_a_reference_card_sets_tables_as_tables(own):
    tables = {
        "thrust": {"columns": ["small", "big"], "rows": {"A": ["-", 1], "B": [4, 2]}},
        "wide": {"columns": list(range(100, 1500, 100)), "rows": {"Q": list(range(31, 45))}},
        "drones": {"tons": "=size * 1%"},
    }
    game = {"tables": tables, "reference": {"all": {"name": "Tables", "tables": list(tables)}}}
    card = own("build", {"fields": {"size": WHOLE}}, "--reference", game=game)[2]
    assert "Small Big A – 1 B 4 2" in card.text
    assert card.over("44") == "1400"
    assert card.over("31") == "100"
    assert "Tons size × 1%" in card.text


def test_a_long_label_wraps_and_leaves_its_figure_whole(own):
    upkeep = {"formula": "1234567", "unit": "Cr", "label": "monthly maintenance and berthing in port"}
    _, back = own("build", {"stats": {"upkeep": upkeep}, "card": {"figures": []}})
    assert "1,234,567 Cr" in back.text
    assert round(back.line("1,234,567").page.letters[-1].size) == 8


@pytest.mark.parametrize("sheet", [{"counters": {"a" * 21: 1}}, {"logs": ["a" * 41]}])
def test_a_name_that_cannot_fit_a_counter_or_a_log_is_refused(run, write, sheet):
    write("cardgen.yaml", "title: Fleet")
    write("games/own/game.yaml", as_yaml(title="Own", kinds={"ship": {"sheet": sheet}}))
    assert "too long" in run("check", write("ships/a.yaml", as_yaml(game="own", name="Tern")), code=1).output
