import pytest


def old(**changes):
    return {"name": "Crag Flapper", "ac": "5 [14]", "hd": "4", "move": "90' (30') / 180' (60') flying"} | changes


@pytest.mark.parametrize(
    ("fields", "life"),
    [
        ({}, 72),
        ({"hit_dice": "6d10 − 6", "hp": 27}, 54),
        ({"hit_dice": "1d4 + -2", "hp": 1}, 2),
        ({"hit_dice": "", "hp": "45(6d10 + 12)"}, 72),
        ({"hit_dice": "6d10", "con": 14}, 72),
        ({"hit_dice": "6d10"}, 72),
        ({"hit_dice": "6", "con": 14}, 72),
        ({"hit_dice": "6d10", "hp": 33, "con": 14}, 60),
        ({"hit_dice": "2d8 + 2d6 + 4", "hp": 20}, 32),
        ({"hit_dice": "", "hp": "1,200"}, 1200),
    ],
)
def test_life_points_are_the_most_the_dice_can_roll(convert, kite, fields, life):
    run = convert(kite(**fields))
    assert (run.figures[1], run.err) == (life, "")


def test_a_fixed_number_is_used_and_said_to_be(convert, kite):
    run = convert(kite(hit_dice=None))
    assert run.figures[1] == 45
    assert "fixed hit points" in run.text
    assert "fixed hit points" in run.out


@pytest.mark.parametrize(("dice", "life", "doubt"), [("1d10+12", 45, "cannot reach"), ("9d10+12", 102, "average 61")])
def test_dice_at_odds_with_the_printed_points_get_a_warning(convert, kite, dice, life, doubt):
    run = convert(kite(hit_dice=dice))
    assert run.figures[1] == life
    assert doubt in run.err
    assert doubt in run.text


@pytest.mark.parametrize(
    ("dice", "life"),
    [
        ("7", 56),
        ("6+1*", 49),
        ("1-1", 7),
        ("11** (+9)", 88),
        ("3+1 (14hp)", 25),
        ("2 (9 hp)", 16),
        ("½", 4),
        ("1/4 (1 HP)", 2),
        ("1/2* (1d4 hit points)", 4),
        ("1 Hit Point", 1),
        ("9 to 11", 88),
        ("3d8+2", 26),
    ],
)
def test_old_school_hit_dice_are_d8s(convert, dice, life):
    assert convert(old(hd=dice)).figures[:2] == ("osr", life)


@pytest.mark.parametrize(
    ("armor", "system", "ascending"),
    [
        ("5 [14]", "osr", 14),
        ("−2 [21]", "osr", 21),
        ("14 [5]", "osr", 14),
        ("5", "osr", 14),
        ("5", "osric", 15),
        ("-1", "osr", 20),
        ("15 (11)", "osr", 15),
    ],
)
def test_armor_class_becomes_ascending(convert, armor, system, ascending):
    assert convert(old(ac=armor), "--system", system).figures[2] == ascending


@pytest.mark.parametrize(
    ("armor", "move", "system", "fly"),
    [
        ("5 [14]", "120’ (40’) / 360’ (120’) flying", "osr", 120),
        ("5", "30' (10') Fly 60' (20')", "osr", 20),
        ("15", "10' Fly 60' (20') Swim 60' (15')", "osr", 60),
        ("15", "Fly 70' (20', and see below)", "osr", 70),
        ("5", "40 ft., 120 ft. (Fly)", "osr", 120),
        ("5", "120ft; 300ft flying (AA:IV)", "osric", 300),
        ("5", '12"/30"', "osric", 300),
        ("5", "12 (Fly 24)", "osr", 80),
        ("5", "120 ft flying 60 ft swimming", "osr", 120),
    ],
)
def test_each_old_school_game_prints_speed_its_own_way(convert, armor, move, system, fly):
    figures = convert(old(ac=armor, move=move)).figures
    assert (figures[0], figures[3]) == (system, fly)


@pytest.mark.parametrize(
    ("speed", "fly"), [("30ft., Fly 80ft. (hover)", 80), ("9 m, fly 18 m", 60), ("fly 40 ft. (fly 60 ft. as owl)", 40)]
)
def test_modern_speeds(convert, kite, speed, fly):
    assert convert(kite(speed=speed)).figures[3] == fly


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"ac": "varies"}, "armor class from 'varies'"),
        ({"ac": "14.5"}, "armor class"),
        ({"ac": "12 + PB"}, "armor class"),
        ({"ac": 5000}, "source.ac"),
        ({"hp": "5 + five times its level", "hit_dice": ""}, "hit points"),
        ({"hp": -4, "hit_dice": ""}, "hit points"),
        ({"speed": "fly equal to its walk"}, "flying speed"),
        ({"speed": "fly 40 mph"}, "flying speed"),
        ({"speed": "30 ft., fly -40 ft."}, "flying speed"),
        ({"speed": None}, "no speed"),
        ({"name": ""}, "no name"),
    ],
)
def test_a_figure_is_never_made_up(convert, kite, fields, cause):
    run = convert(kite(**fields))
    assert (run.code, run.texts) == (1, {})
    assert cause in run.err


@pytest.mark.parametrize(("dice", "life"), [("2, 4, 6", 48), ("9*, 5*, or 7*", 72), ("3 / 12 hp", 24), ("5/20-25", 40)])
def test_lists_of_hit_dice_and_hit_points_after_them(convert, dice, life):
    assert convert(old(hd=dice)).figures[1] == life


@pytest.mark.parametrize(
    ("fields", "fly"),
    [
        ({"speed": "10 yd., fly 30 yds"}, 90),
        ({"speed": "", "Fly (yards)": 20}, 60),
        ({"speed": "", "fly_m": 18}, 60),
        ({"speed": "Fly (good) 50 ft."}, 50),
        ({"speed": "30 ft., fly 70 ft.", "fly": True}, 70),
        ({"speed": "40 ft.", "fly": "yes"}, 40),
        ({"speed": "near (climb), double near (fly)"}, 60),
    ],
)
def test_speeds_in_other_units(convert, kite, fields, fly):
    assert convert(kite(**fields)).figures[3] == fly


@pytest.mark.parametrize(
    "fields",
    [{"speed": text} for text in ("fly 30 + 50", "fly 30 ft. x 2", "fly 12 spaces", "fly 2", "fly, 30 ft. swim")]
    + [{"Fly (squares)": 12}, {"fly": 1, "speed": "30 ft., swim 20 ft."}],
)
def test_a_speed_that_could_be_misread_is_refused(convert, kite, fields):
    assert "cannot read a flying speed" in convert(kite(**fields)).err


@pytest.mark.parametrize(
    ("movement", "fly"),
    [
        ({"fly": "30 + 50"}, 80),
        ({"fly": 30, "bonus": "10 + @prof"}, 42),
        ({"speeds": {"fly": "40"}, "multiplier": 2}, 80),
    ],
)
def test_foundrys_speeds_are_formulas(convert, movement, fly):
    attributes = {"ac": {"flat": 14}, "hp": {"max": 45}, "movement": movement}
    actor = {"name": "Kite", "type": "npc", "system": {"abilities": {}, "attributes": attributes}}
    assert convert(actor).figures[3] == fly
