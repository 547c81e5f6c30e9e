"""Hit dice, speeds and lists of attacks are read whole, or refused."""

import pytest


def auk(**changes):
    return {"name": "Auk", "ac": "15", "hd": "4", "move": "30' Fly 60'"} | changes


@pytest.mark.parametrize(
    ("dice", "life"),
    [
        ("8+1d4 hp", 8 * 8 + 4),
        ("12 + 2-7 hp", 12 * 8 + 7),
        ("8 + 1-4", 8 * 8 + 4),
        ("4 (+2 hp)", 4 * 8 + 2),
        ("4 plus 2d4 hit points", 4 * 8 + 8),
        ("5 + 3 + 2", 5 * 8 + 5),
        ("3+1 to 5+1", 5 * 8 + 1),
        ("10** (+9) (45 hp)", 10 * 8),
        ("45-75 hp", 75),
        ("2 (10 hit points each)", 2 * 8),
    ],
)
def test_hit_dice(convert, dice, life):
    assert convert(auk(hd=dice)).figures[1] == life


@pytest.mark.parametrize(
    ("speed", "fly"),
    [
        ("30' (Fly 90')", 90),
        ("30', 90' flying, 20' swimming", 90),
        ("60 ft. fly 30 ft. swim", 60),
        ("Fly 60' or 90' when diving", 60),
        ("Fly: 80 ft/round", 80),
        ("Glide 30', Fly 90'", 90),
        ("30', 90' on the wing", 90),
        ("30' (90' in air)", 90),
        ("20' without wings, 70' with wings", 70),
    ],
)
def test_speeds(convert, speed, fly):
    assert convert(auk(move=speed)).figures[3] == fly


@pytest.mark.parametrize(
    ("routine", "damage", "rows"),
    [
        ("- 2 claws - 1 bite -", "1d4 - 2d6", [("Claws", 2, "1d4"), ("Bite", 1, "2d6")]),
        ("2 claws – 1d4 each, bite – 1d8", "", [("Claws", 2, "1d4"), ("Bite", 1, "1d8")]),
        ("claw-claw-bite", "1d4/1d4/1d8", [("Claw", 2, "1d4"), ("Bite", 1, "1d8")]),
        ("two claws and a bite", "1d4/1d4/1d8", [("Claws", 2, "1d4"), ("Bite", 1, "1d8")]),
        ("bite and/or sting (1d6)", "", [("Bite", 1, "1d6"), ("Sting", 1, "1d6")]),
        ("1 bite", "1d4 (1-2 HD), 1d8 (3-4 HD), 2d6 (5-6 HD)", [("Bite", 1, "1d8")]),
        ("1 bite (small: 1d4, large: 2d6)", "", [("Bite", 1, "2d6")]),
        ("1 bite", "1d4, 1d8 or 2d6 by size", [("Bite", 1, "2d6")]),
        ("1 bite (or breath)", "2d8 (or 6d6)", [("Bite", 1, "2d8"), ("Breath", 1, "6d6")]),
        ("1 bite [breath]", "2d8 [6d6]", [("Bite", 1, "2d8"), ("Breath", 1, "6d6")]),
        ("1 bite (2d8) (breath 6d6)", "", [("Bite", 1, "2d8"), ("Breath", 1, "6d6")]),
        ("1 bite (2d6+3+1d4)", "", [("Bite", 1, "2d6+3 plus 1d4")]),
        ("1 bite, 1 breath", "2d8, (6d6)", [("Bite", 1, "2d8"), ("Breath", 1, "6d6")]),
        ("1 bite—2 claws", "1d8—1d4", [("Bite", 1, "1d8"), ("Claws", 2, "1d4")]),
        ("1 sting (1d6+1 +2 vs. elves)", "", [("Sting", 1, "1d6+1")]),
        ("1 bite", "1d6 + 10% disease", [("Bite", 1, "1d6")]),
    ],
)
def test_attacks(convert, routine, damage, rows):
    run = convert(auk(attacks=routine, damage=damage))
    assert (run.rows, run.err) == (rows, "")


@pytest.mark.parametrize(
    ("field", "text"),
    [
        *(("hd", text) for text in ("6 (1d6 hit points)", "9 (body), 2 (heads)", "4 (+2 hp per head)", "8 / 12 / 16")),
        ("hd", "8 (plus two)"),
        *(("move", text) for text in ("60' fly, 30'", "Fly 60' 90'", "fly 60'-90'", "30' Fly 60' quill")),
        ("attacks", "2 × claw (1d4) ??? 7"),
    ],
)
def test_a_figure_with_words_left_over_is_refused_and_quoted(convert, field, text):
    run = convert(auk(**{field: text}))
    assert (run.code, run.texts, "error: Auk: " in run.err, f"'{text}'" in run.err) == (1, {}, True, True)


@pytest.mark.parametrize("damage", ["1d4 to 2d6", "1d6 per HD"])
def test_dice_that_are_not_the_whole_damage_give_no_rating(convert, damage):
    run = convert(f"Auk\nArmor Class: 15\nHit Dice: 4\nAttacks: 1 bite\nDamage: {damage}\nMovement: Fly 60'")
    assert (run.rows, "'Bite' has dice that cannot count" in run.err) == ([("Bite", 1, None)], True)


def test_dice_left_in_a_bracket_are_quoted(convert):
    assert "not counted: '(1d4)'" in convert(auk(attacks="2 claws (rear claws)", damage="1d6 (1d4)")).err


def test_a_speed_that_hints_at_flight_is_not_passed_over_in_silence(convert):
    assert "'hover' in its speed" in convert(auk(move="0', 70' (hover)"), "--all").err


def test_a_list_of_attacks_may_stand_under_actions(convert, kite):
    assert convert(kite(actions="2 claws (1d4), bite (1d8)")).rows == [("Claws", 2, "1d4"), ("Bite", 1, "1d8")]
