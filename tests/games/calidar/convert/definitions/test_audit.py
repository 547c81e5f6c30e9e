"""Whatever a definition does not account for is told, with the monster's name and the cause."""

import pytest

from cardgen.core.problems import CardgenError
from cardgen.games.calidar.convert.pasted import convert_pasted
from cardgen.rules.registry import bundled_game


def action(text):
    return {"actions": [{"name": "Peck", "desc": text}]}


def trait(text):
    return {"traits": [{"name": "Odd", "desc": text}]}


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        (action("Melee Weapon Attack: +6 to hit. Hit: The target is tangled."), "'Peck' has a roll to hit but no"),
        (action("Melee Weapon Attack: +6 to hit. Hit: 50 (1d100) fire damage."), "'Peck' has dice that cannot count"),
        (action("Melee Weapon Attack: +6 to hit. Hit: 7 (2dG) fire damage."), "'Peck' has a roll to hit"),
        (action("Whatever it holds loses blood: 7 (2d6) necrotic damage a turn."), "'Peck' has damage dice"),
        (action("+6 to hit. Hit: 11 (2d6 Sky Book + 4) fire damage."), "'Peck' has dice that cannot count"),
        (action("It pecks for 2d6+1."), "'Peck' has damage dice"),
        (action("+6 to hit, 2d6 acid and then Spur +4 to hit, 1d8 cold"), "'Peck' has another attack in its text"),
        ({"ac": "14 Melee bite +5 (1d6+2)"}, "1d6 ran into its armor class"),
        (trait("It pecks at +6 to hit, for 7 (2d6) fire damage."), "'Odd' has a roll to hit"),
        ({"attacks": "2 spurs, 1 peck, 1 tail", "damage": "1d4/2d8"}, "cannot tell which attack deals 1d4, 2d8"),
        ({"attacks": "2 spurs, 1 peck, 1 tail", "damage": "1-4/2-16"}, "cannot tell which attack deals 1-4, 2-16"),
        ({"attacks": "1 breath"}, "'Breath' is given no dice"),
        ({"strikes": [{"label": "Peck", "roll": "2d6+1"}]}, "'strikes' holds dice in a form that cardgen does not"),
        ({"Bite": "1d8+2"}, "'Bite' holds dice"),
        ({"actions": [{"name": "Peck", "power": {"kind": "sharp"}}]}, "'Peck' is laid out in a way"),
        ({"notes": "Peck: +5 to hit, 1d8+2."}, "an attack lies outside its stat block"),
        ({"hp": "45 (damage threshold 10)"}, "it has a damage threshold, as a vehicle has"),
        ({"fortitude": 9}, "'fortitude' belongs to another game"),
        *(
            (trait(f"It is {code} now."), "'Odd' still holds the markup")
            for code in ("{@spell fog}", "$[mood]", "@actor.level", "<blink>", "[STR 2D6]", "{{x", "1/PT10M", "???")
        ),
        (trait("It is naÃ¯ve."), "'Odd' has garbled letters"),
    ],
)
def test_what_was_not_understood_is_named(convert, kite, fields, cause):
    run = convert(kite(**fields))
    assert (run.code, f"warning: Gale Kite: {cause}" in run.err or f", but {cause}" in run.err) == (0, True), run.err
    assert "# Check: " in run.text


@pytest.mark.parametrize("name", ["Terrain Hills", "Armor Class 14", "stats", "Large beast, unaligned", "CR 5"])
def test_a_label_is_refused_as_a_name(convert, kite, name):
    run = convert(kite(name=name))
    assert (run.code, run.texts, f"it has no name: '{name}' is a" in run.err) == (1, {}, True)


def test_a_name_that_is_a_number(convert, kite):
    assert "check that the right column was taken" in convert(kite(name="212")).err


@pytest.mark.parametrize("name", ["Speed Demon", "Large Roc", "Type 3 Demon", "Dragon, Red", "Monster Hawk"])
def test_a_true_name_passes(convert, kite, name):
    assert convert(kite(name=name)).err == ""


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("It is {{color:red angry}} and *loud*{color:blue}.", "It is angry and loud."),
        ("It is $[mood].\n\n[mood]: angry", "It is angry."),
        ('It fears [iron](https://example.org/Iron_(metal) "Iron").', "It fears iron."),
        ("It fears [iron [cold]](<notes/cold iron.md>).", "It fears iron [cold]."),
    ],
)
def test_markup_becomes_plain_words(convert, text, words):
    run = convert(f"## Kite\n**Armor Class** 14\n**Hit Points** 45\n**Speed** fly 60 ft.\n***Odd.*** {text}")
    assert (run.abilities, run.err) == ({"Odd": words}, "")


def test_the_closing_table_counts_the_warnings(convert, kite):
    run = convert([kite(name="Sound"), kite(name="212", Bite="1d8")])
    assert "Check 1 of them, with 2 warnings in all." in run.out
    assert [line.split()[4:] for line in run.out.splitlines()[-3:]] == [["MV", "Warnings"], ["3"], ["3", "2"]]


@pytest.mark.parametrize("section", ["legendary_actions", "reactions", "lair_actions"])
def test_damage_outside_its_turn_is_warned_of(convert, kite, section):
    run = convert(kite(**{section: {"Gust": "Each foe makes a DC 12 save or takes 7 (2d6) cold damage."}}))
    assert "Kept as text 1 damaging action" in run.out
    assert "Gale Kite: damage dealt outside its turn does not count, and prints as text: 'Gust'" in run.err


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ({"name": "Kite", "sheet": {"ac": 14, "hp": 45, "speed": "fly 60"}}, "Kite (record 1): it is in a format that"),
        ({"name": "Kite", "difficulty": 14, "stress": 3}, "this JSON is in no format that cardgen knows"),
        ("<?xml version='1.0'?><root><npc/></root>", "this XML, of 'root', is in no format that cardgen knows"),
        ("Sturmmöwe\nRüstungsklasse 14\nTrefferpunkte 45 (6W10+12)", "labels must be in English"),
        ("Myrskylokki\nPanssari 14\nKestävyys 45 (6d10+12)", "labels must be in English"),
    ],
)
def test_an_unknown_format_is_named_as_such(convert, source, cause):
    run = convert(source)
    assert (run.code, run.texts, cause in run.err) == (1, {}, True), run.err


def test_open5e_says_how_many_are_on_other_pages(convert, kite, tmp_path):
    first = {"count": 3, "next": "page=2", "results": [kite(name="A"), kite(name="B")]}
    assert "1 of this listing's 3 monsters are on pages that were not given" in convert(first).err
    (tmp_path / "last").write_text(
        '{"count": 3, "previous": "1", "results": [{"name": "C", "ac": 9, "hp": 4, "fly": 30}]}'
    )
    assert convert(first, "last", "--force").err == ""


def test_pasting_gives_definitions_with_their_guesses():
    tables = bundled_game("calidar").edition(1)
    (card,) = convert_pasted(b"Name,AC,HP,Speed,Bite\nHog,12,9,30,1d6", "", tables).cards
    assert (card.kind, card.name, "flight: none" in card.yaml) == ("monster", "Hog", True)
    assert ({"size", "source.system"} <= dict(card.guesses).keys(), len(card.warnings)) == (True, 1)
    with pytest.raises(CardgenError, match="found no stat block"):
        convert_pasted(b"Dear diary.", "", tables)
