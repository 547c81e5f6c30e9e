"""How own stats, kinds and games print with no templates of their own."""

import re
from collections import Counter
from typing import get_args

import pytest
from PIL import Image

from cardgen.draw.creature.bodies import BY_NAME
from cardgen.draw.scenery import SKIES
from cardgen.draw.signs import SIGNS
from cardgen.print.views.extra_table import Column, grids
from cardgen.print.views.formula_words import formula_words
from cardgen.rules.looks import BODIES, CARD_EMBLEMS, SCENERIES, Hull
from cardgen.rules.registry import GAMES, bundled_game
from tests.faces import FAN, read_faces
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
    assert (front.over("speed"), front.over("HP")) == ("4", "17")
    assert "90 gp" in front.text
    assert hexagons(front)
    assert front.fans() == [(90, 90)] * 2 + [(270, 90)] * 2
    assert "HP 17" in back.text
    (sheet,) = own("sheet", kind, **fields)
    assert len(sheet.part(top=100).between("HP", "ROUND BY ROUND").squares()) == 17
    assert len(sheet.between("WEAPONS", "Card rev").part(left=100).squares()) == 4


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
    assert (text.count("H HEAT"), text.count("SHIELDS")) == (18, 6)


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


def fans_of(face):
    """Each weapon's number on the diagram, with the bearings and spans of the fans that start from it."""
    fans = [shape for shape in face.shapes if shape.fill == FAN]
    found = {}
    for shape in fans:
        x, y = shape.points[0]
        found.setdefault("".join(face.part(x - 4, y - 4, x + 4, y + 4).across()), []).append(shape)
    return {number: face._replace(shapes=shapes).fans() for number, shapes in found.items()}


def starship(arcs, weapons=None, **card):
    fields = {"weapons": {"type": "list", "fields": {"name": TEXT, "arcs": {"type": "list", **arcs}}}}
    return {"fields": fields, "card": {"picture": {"hull": "starship"}, **card}} | (
        {"weapons": weapons} if weapons else {}
    )


def beams(*arcs):
    return [{"name": "beam", "arcs": own} for own in arcs]


@pytest.mark.parametrize("command", ["build", "sheet"])
@pytest.mark.parametrize(
    "arcs",
    [
        (["FP", "F", "FS"], ["AS", "A"]),
        (["port bow", "forward", "fore-starboard"], ["starboard quarter", "aft"]),
        ([-60, 0, 60], [120, 180]),
        (["FP/F/FS"], ["120°", "A"]),
    ],
)
def test_six_arcs_are_drawn_as_fans(own, command, arcs):
    kind = starship({"schema": TEXT}, diagram={"armor": "{fore: 74, port: 72, starboard: 73, aft: 71}"})
    face = own(command, kind, weapons=beams(*arcs))[0]
    assert fans_of(face) == {"1": [(0, 60), (60, 60), (300, 60)], "2": [(120, 60), (180, 60)]}
    fore, port, starboard, aft = map(face.find, ("74", "72", "73", "71"))
    assert aft.x < port.x < fore.x
    assert port.y < fore.y < starboard.y


def test_a_vessel_that_fires_only_ahead_has_the_narrow_arc_of_her_game(own):
    front, _ = own("build", starship({"allowed": ["F", "FS", "AS", "A", "AP", "FP"]}), weapons=beams(["F"]))
    assert fans_of(front) == {"1": [(0, 60)]}


def test_a_fan_of_45_makes_eight_arcs(own):
    front, _ = own("build", starship({"schema": TEXT}, {"fan": "45"}), weapons=beams(["FS", "S", "AP"]))
    assert fans_of(front) == {"1": [(45, 45), (90, 45), (225, 45)]}


def test_a_deck_plan_draws_bearings(own):
    front, _ = own("build", {"fields": {"weapons": GUNS}}, weapons=[{"name": "gun", "facing": "225"}])
    assert front.fans() == [(225, 90)]


@pytest.mark.parametrize("size", SIZES)
def test_many_weapons_share_their_dials(own, size):
    weapons = beams(*[["FS"]] * 20, *[["AP"]] * 20)
    front = own("build", starship({"schema": TEXT}), "--size", size, weapons=weapons)[0]
    assert front.fans() == [(60, 60), (240, 60)]
    assert front.find("1–20")
    assert front.find("21–40")
    assert_readable([front])


@pytest.mark.parametrize("card", [{}, {"diagram": "arcs"}, {"diagram": {"armor": "77"}}])
@pytest.mark.parametrize("unknown", ["dorsal", "3"])
def test_a_facing_that_is_not_understood_draws_no_arcs(own, card, unknown):
    front, back = own("build", starship({"schema": TEXT}, **card), weapons=beams(["fore"], [unknown]))
    assert ("FORE" in front.text, front.fans()) == (False, [])
    assert front.text.count("77") == 4 * ("77" in str(card))
    assert f"Beam fore Beam {unknown}" in back.text


def tracked(**track):
    return {"card": {"diagram": {"track": {"label": "Hull", **track}}}, "sheet": {"logs": []}}


def boxes_of(face):
    return face.part(top=face.find("HULL").bottom, bottom=face.find("HULL").bottom + 70)


@pytest.mark.parametrize("command", ["build", "sheet"])
@pytest.mark.parametrize(
    ("boxes", "rows", "lengths"),
    [(76, 4, [19] * 4), (18, 4, [5, 5, 4, 4]), (3, 4, [1, 1, 1]), (40, [30, 7, 3], [30, 7, 3])],
)
def test_a_track_has_the_rows_that_its_game_gives(own, command, boxes, rows, lengths):
    track = boxes_of(own(command, tracked(boxes=boxes, rows=rows, marks=["[2, 2 * 8]"]))[0])
    assert list(Counter(round(box.top) for box in track.squares()).values()) == lengths
    assert track.bars() == [mark for mark in (2, 16) if mark < boxes]


def test_rows_too_many_for_a_card_end_in_bars(own):
    track = boxes_of(own("build", tracked(boxes=21, rows=7))[0])
    assert (len(track.squares()), sorted(track.bars())) == (21, [3, 6, 9, 12, 15, 18])


@pytest.mark.parametrize("command", ["build", "sheet"])
def test_a_mark_says_what_it_means(own, command):
    marks = [{"at": "2 + 3", "label": "Half speed"}, {"at": 99, "label": "Never"}]
    face = own(command, tracked(boxes=12, marks=marks, remark="Then she sinks."))[0]
    assert "At 5: Half speed. Then she sinks." in face.text


@pytest.mark.parametrize(("rows", "error"), [([5, 5], "rows of 5, 5 do not make 12 boxes"), (31, "it gives 31 rows")])
def test_rows_that_cannot_be_drawn_are_refused(run, write, rows, error):
    write("cardgen.yaml", "title: Fleet")
    write("games/own/game.yaml", as_yaml(title="Own", kinds={"ship": tracked(boxes=12, rows=rows)}))
    assert error in run("check", write("ships/a.yaml", as_yaml(game="own", name="Tern")), code=1).output


@pytest.mark.parametrize("command", ["build", "sheet"])
def test_a_value_is_nearer_its_own_label_than_the_next(own, command):
    kind = {"fields": {"rig": TEXT, "engine": WHOLE}, "card": {"figures": []}}
    face = own(command, kind, rig="frigate", engine=5)[-1]
    label, value, following = map(face.find, ("Rig", "frigate", "Engine"))
    assert 0 < 3 * (value.left - label.right) < following.left - value.right


@pytest.mark.parametrize("command", ["build", "sheet"])
def test_a_count_for_each_side_says_so(own, command):
    weapons = [{"name": "long gun", "count": 2, "facing": "both"}, {"name": "swivel", "count": 3, "facing": "aft"}]
    text = own(command, {"fields": {"weapons": GUNS}}, weapons=weapons)[-1].text
    assert "Long gun ×2 each side both" in text
    assert "Swivel ×3 aft" in text


def armed(**columns):
    return {"fields": {"weapons": {"type": "list", "fields": dict.fromkeys(["name", *columns], TEXT)}}}


def is_on_one_line(face, word):
    return any(word in phrase.text for phrase in face.phrases())


@pytest.mark.parametrize("size", SIZES)
def test_a_list_keeps_its_heading_whole(own, size):
    columns = {"grade": "1", "covers": "F, FS, AS, A, AP, FP", "damage": "1d6", "range": "12"}
    assert is_on_one_line(
        own("build", armed(**columns), "--size", size, weapons=[{"name": "b", **columns}])[1], "WEAPONS"
    )


@pytest.mark.parametrize("size", SIZES)
def test_five_wordy_figures_keep_their_words_whole(own, size):
    said = {
        "maneuverability": "Exceptional",
        "communications": "Interplanetary",
        "countermeasures": "Sophisticated",
        "accommodation": "Comfortable",
        "transponder": "Counterfeit",
    }
    card = {"figures": list(said)}
    kind = {"stats": {name: {"text": text} for name, text in said.items()}, "card": card}
    front = own("build", kind, "--size", size)[0]
    assert [word for word in (*said, *said.values()) if not is_on_one_line(front, word)] == []
    assert_readable([front])
    card["diagram"] = "arcs"
    crowded = own("build", kind, "--size", size)[0]
    assert crowded.find("Ship").bottom < crowded.find("PORT").top


def test_a_wordy_column_too_many_goes_under_its_row(own):
    columns = {
        "mount": "forward",
        "damage": "10d8",
        "range": "extreme",
        "power": "40",
        "special": "limited fire, homing",
    }
    weapons = [{"name": "heavy torpedo launcher", **columns}, {"name": "coilgun", "damage": "4d4"}]
    text = own("build", armed(**columns), weapons=weapons)[1].text
    assert (text.count("Coilgun"), text.count("Special")) == (1, 1)
    assert "Special: limited fire, homing. Coilgun" in text


def test_a_reference_card_reads_as_a_rulebook_does(run, write):
    write("cardgen.yaml", "title: Fleet")
    game = """
title: Own
tables:
  sizes: {tiny: {category: 1}}
  armors: {light: {ac: +3, pcu: 4, cost: "=3 * sizes[size].category"}, none: {ac: -1, pcu: 0, cost: 0}}
  frames: {racer: {mounts: {forward: {light: 1, heavy: 2}, aft: {light: 1}}}}
kinds: {ship: {fields: {size: {choices: sizes}, pcu: {type: integer, label: PCU}}}}
reference: {all: {name: Tables, tables: [armors, frames]}}
"""
    write("games/own/game.yaml", game)
    run(
        "build",
        write("ships/a.yaml", as_yaml(game="own", name="Tern")),
        "--reference",
        "--layout",
        "cards",
        "-o",
        "out.pdf",
    )
    text = read_faces("out.pdf")[2].text
    assert "AC PCU Cost Light +3 4 3 × size category None −1 0 0" in text
    assert "forward: light 1, heavy 2; aft: light 1" in text


@pytest.mark.parametrize(
    ("formula", "worded"),
    [
        ("=2 ^ (class - 1) + (count(arcs) - 1) / 2", "2^(class − 1) + (number of arcs − 1) ÷ 2"),
        ("=a - (b - c) / (d * e)", "a − (b − c) ÷ (d × e)"),
        ("=ceil(hull * 1%)", "hull × 1%, rounded up"),
        ("=ceil(hull, 5)", "hull, rounded up to a multiple of 5"),
        ("=2 * floor(hull / 3)", "2 × (hull ÷ 3, rounded down)"),
        ('=if(role = "man-o-war", 2, 1d6)', "2 if role is man-o-war, or else 1d6"),
        ("=bridges[hull] + 1", "(bridges for hull) + 1"),
        ("=sqrt(a * b)", "sqrt(a × b)"),
    ],
)
def test_a_formula_is_worded_without_changing_its_sense(formula, worded):
    assert formula_words(formula, str) == worded


@pytest.mark.parametrize(("name", "rule", "label"), [("hp", {}, "HP"), ("pcu", {"label": "PCU"}, "PCU")])
def test_an_initialism_prints_alike_everywhere(own, name, rule, label):
    faces = own("build", {"fields": {name: WHOLE | rule}}, **{name: 7})
    assert [set(re.findall(rf"(?i)\b{name}\b", face.text)) for face in faces] == [{label}] * 2


def test_a_roster_puts_each_figure_between_its_label_and_its_unit(run, write):
    stats = {"depth": {"formula": "1300", "unit": "fathoms", "label": "Crush depth"}, "speed": "7"}
    write("cardgen.yaml", "title: Fleet")
    write("games/own/game.yaml", as_yaml(title="Own", kinds={"ship": {"stats": stats}}))
    write("ships/a.yaml", as_yaml(game="own", name="Tern"))
    write("fleets/a.yaml", as_yaml(kind="fleet", name="Salvors", units=["Tern"]))
    run("kit", "Salvors", "--only", "rosters", "-o", "out.pdf")
    assert "Crush depth 1300 fathoms · Speed 7" in read_faces("out.pdf")[0].text


@pytest.mark.parametrize(("game", "foot"), [({}, ". For Own."), ({"standing": "published"}, ". Unofficial, for Own.")])
def test_only_a_published_game_has_unofficial_sheets(own, game, foot):
    assert foot in own("sheet", {"stats": {"speed": "7"}}, game=game)[0].text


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


def test_a_table_too_wide_for_a_card_shares_its_columns_evenly():
    columns = [Column((f"{number}00", "1"), least=20) for number in range(9)]
    assert [len(grid.columns) for grid in grids(columns, 165, 7)] == [5, 5]


def test_a_group_has_a_track_for_each_part(own):
    kind = {"fields": {"armor": {"fields": {"fore": "integer", "aft": "integer"}}}, "sheet": {"tracks": ["armor"]}}
    (sheet,) = own("sheet", kind, armor={"fore": 7, "aft": 3})
    assert len(sheet.between("ARMOR: FORE", "ARMOR: AFT").squares()) == 7
    assert len(sheet.between("ARMOR: AFT", "ROUND BY ROUND").squares()) == 3


def test_counts_and_units_read_as_they_are_said(own):
    fields = {"parts": {"type": "dict", "choices": "parts"}, "fuel": {"type": "integer", "unit": "tons"}}
    game = {"tables": {"parts": {"cabin": 4, "vault": 9, "cell": 2}}}
    kind = {"fields": fields, "card": {"figures": []}}
    _, back = own("build", kind, game=game, fuel=1, parts={"cabin": 3, "vault": 1, "cell": 0})
    assert re.search(r"Parts cabin ×3, vault Fuel 1 ton\b", " ".join(back.text.split()))


def test_many_tracks_stand_side_by_side_on_one_page(own):
    kind = {"stats": {"armor": "[n + 20 for n in numbers(1, 20)]"}, "sheet": {"tracks": ["armor"], "logs": []}}
    (sheet,) = own("sheet", kind)
    assert len(sheet.part(top=100).squares()) == sum(range(21, 41))


@pytest.mark.parametrize(("shape", "parts"), [("dict", {"vault": 2, "cabin": 2}), ("list", ["cabin", "vault"] * 2)])
def test_chosen_rows_print_with_their_columns(own, shape, parts):
    game = {"tables": {"parts": {"cabin": {"tons": 4, "use": "Beds"}, "vault": {"tons": "=3 * 4"}}}}
    kind = {"fields": {"parts": {"type": shape, "choices": "parts"}}, "card": {"lists": {"parts": ["tons", "use"]}}}
    _, back = own("build", kind, game=game, parts=parts)
    assert "PARTS Tons Use Cabin ×2 4 Beds Vault ×2 12 –" in " ".join(back.text.split())
