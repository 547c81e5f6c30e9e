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
