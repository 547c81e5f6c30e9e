"""Speeds, attacks and credits as people abbreviate them."""

import pytest


@pytest.mark.parametrize(
    ("armor", "speed", "fly"),
    [
        ("18", "20' Fly 160' (30')", 160),
        ("4 [15]", "5 (Fly 30)", 100),
        ("5", "90' (30') Fl 180' (60')", 60),
        ("5", "90'(30')/150'(50')", 50),
        ("14", "30, F60", 60),
    ],
)
def test_flying_speeds(convert, armor, speed, fly):
    assert convert(f"Flapper: AC {armor}, HD 4, MV {speed}").monster["source"]["fly"] == fly


def test_a_second_speed_without_a_label_gets_a_warning(convert, kite):
    run = convert(kite(speed="30/60"))
    assert (run.figures[-1], "has no label" in run.err) == (60, True)


@pytest.mark.parametrize(
    ("attacks", "damage", "rows"),
    [
        ("Bite, Claw x2", "7 (2d6), 1d4 slashing", [("Bite", 1, "2d6"), ("Claw", 2, "1d4 slashing")]),
        ("3", "1d4 (x2)/1d8", [("Attack", 2, "1d4"), ("Attack", 1, "1d8")]),
    ],
)
def test_counts_and_averages(convert, kite, attacks, damage, rows):
    assert convert(kite(**{"# Attacks": attacks, "damage": damage})).rows == rows


@pytest.mark.parametrize(("attacks", "damage"), [("3/2", "1d8"), ("5", "1d4/1d8")])
def test_a_count_that_rows_cannot_show_stays_on_the_card(convert, kite, attacks, damage):
    run = convert(kite(attacks=attacks, damage=damage))
    assert (run.rows[0][1], run.abilities) == (1, {"Attacks": f"{attacks}; damage {damage}"})


def test_numbered_columns(convert):
    run = convert(
        "Name,AC,HP,Fly,Attack 1,Attack 1 Damage,Attack 2,Dmg 2,Attack 3,Trait 1\n"
        "Kite,14,45,60,Beak,7 (2d6),2 Spurs,1d4+1,,Keen Eye. It sees far."
    )
    assert (run.rows, run.abilities) == ([("Beak", 1, "2d6"), ("Spurs", 2, "1d4+1")], {"Keen Eye": "It sees far."})


@pytest.mark.parametrize("credit", ["TODO", "todo: ask Ann", "?", "n/a", "[TBD]"])
def test_a_placeholder_credit_does_not_print(convert, kite, credit):
    run = convert(kite(source=credit))
    assert ("credit" in run.monster, "Add the real one" in run.text) == (False, True)


def test_a_license_beside_a_placeholder_prints(convert, kite):
    assert convert(kite(source="TODO", license="CC BY 4.0")).monster["credit"] == "CC BY 4.0"


def test_the_srd_gets_a_reminder_of_its_credit(convert, kite):
    assert "names no credit" in convert(kite(index="kite", url="/api/2014/monsters/kite")).text


def test_a_homebrew_lair_reaches_the_card(convert, kite):
    monster = kite(hp={"average": 45, "formula": "6d10+12"}, legendaryGroup={"name": "Kite"})
    run = convert({"monster": [monster], "legendaryGroup": [{"name": "Kite", "lairActions": ["{@b Hail} falls."]}]})
    assert run.abilities == {"Lair actions": "Hail falls."}
