"""Stat blocks as people type them: with stops left out, a site's words around the name, and counts in shorthand."""

import pytest

BEAK = "Beak. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 12 (2d8 + 3) piercing damage.\n"
TALONS = "Iron Talons. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 8 (2d4 + 3) slashing damage.\n"


def block(head="Thorn Kite", traits="", actions=BEAK + TALONS):
    figures = "Large monstrosity, unaligned\nArmor Class 13\nHit Points 60 (8d10 + 16)\nSpeed 20 ft., fly 70 ft."
    return f"{head}\n{figures}\nChallenge 3 (700 XP)\n{traits}Actions\n{actions}"


@pytest.mark.parametrize(
    "multiattack",
    [
        "Multiattack: Beak, Iron Talons x2",
        "Multiattack. 2x Iron Talons, 1x Beak",
        "Multiattack. Beak and Iron Talons (2)",
        "Multiattack (2 iron talons, 1 beak)",
        "Multi-attack. It makes two (2) iron talon attacks.",
        "Multi Attack: It strikes with its beak and both iron talons.",
        "MULTIATTACK It makes three attacks: one with its beak and two with its talons",
        "Multiattack. It makes a pair of iron talon attacks within 10 feet. It can replace two attacks with a cry.",
    ],
)
def test_a_multiattack_gives_its_counts(convert, multiattack):
    run = convert(block(actions=f"{multiattack}\n{BEAK}{TALONS}"))
    assert ([count for _, count, _ in run.rows], run.err) == ([1, 2], "")


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        ("It makes two attacks with its claws and one with its beak.", "two attacks with its"),
        ("Two claws and one beak.", "two claws"),
        ("It makes three attacks, only one of which can be with its beak.", "three attacks"),
    ],
)
def test_a_count_that_fits_no_attack_is_quoted(convert, text, doubt):
    run = convert(block(actions=f"Multiattack. {text}\n{BEAK}{TALONS}"))
    assert f"cannot tell which attacks its Multiattack means by '{doubt}" in run.err


@pytest.mark.parametrize("stop", [" ", ": ", " - ", " — ", "\n"])
def test_a_trait_needs_no_full_stop_after_its_name(convert, stop):
    run = convert(block(traits=f"Flyby{stop}The kite slips away.\nKeen Sight{stop}It sees far.\n"))
    assert run.abilities == {"Flyby": "The kite slips away.", "Keen Sight": "It sees far."}


@pytest.mark.parametrize("limit", ["(Recharge 5-6)", "[Recharge 5-6].", "(5-6)", "(Recharge 5–6):"])
def test_a_breath_is_no_part_of_the_attack_above_it(convert, limit):
    breath = f"Fire Breath {limit} The kite exhales in a 30-foot cone. Each creature takes 21 (6d6) fire damage."
    run = convert(block(actions=BEAK + breath))
    assert (run.rows[1:], run.reaches["Fire Breath"]) == ([("Fire Breath", 1, "6d6 fire")], (True, "0-1", "5-6"))


def test_dice_at_odds_with_their_average_are_quoted(convert):
    run = convert(block(actions=BEAK.replace("(2d8 + 3)", "(2d8)\n+ 3)")))
    assert "the dice of 'Hit: 12 (2d8)' average 9" in run.err


@pytest.mark.parametrize(
    "head",
    [
        "Thorn Kite | Sky SRD",
        "Thorn Kite - Monsters - Sky Wiki",
        "Thorn Kite [edit]",
        "Thorn Kite, CR 3",
        "Thorn Kite – CR 3",
        "Thorn Kite\nPosted by Anna",
        "Thorn Kite\nSource Sky Tales pg. 12",
        "# Thorn Kite\n**Source** Sky Tales",
    ],
)
def test_a_sites_words_are_no_part_of_the_name(convert, head):
    run = convert(block(head))
    assert (run.monster["name"], run.err) == ("Thorn Kite", "")


@pytest.mark.parametrize("head", ["# Thorn Kite\n## High Places", "## Thorn Kite\n\nIt is grey.\n\n## High Places"])
def test_a_heading_under_what_may_be_the_name_is_doubted(convert, head):
    assert "either 'High Places' or 'Thorn Kite' could be its name" in convert(block(head)).err


def test_a_refusal_quotes_the_line_that_stands_where_the_name_should(convert):
    assert "it has no name: 'CR 3 Thorn Kite' is a line of figures" in convert(block("CR 3 Thorn Kite")).err


@pytest.mark.parametrize("name", ["Beak\n", "Beak", "beak. "])
def test_an_attack_keeps_its_name_however_it_is_set_off(convert, name):
    run = convert(block(actions=TALONS + BEAK.replace("Beak. ", name)))
    assert (run.rows[1:], run.err) == ([("Beak", 1, "2d8+3 piercing")], "")


def test_any_old_school_labels_may_share_a_line(convert):
    run = convert("Auk\nArmor Class: 15   Attacks: 2 (bite/tail).\nHit Dice: 4   Damage: 1d6, 1d8\nMove: 30' Fly: 60'")
    assert (run.figures, run.rows) == (("osr", 32, 15, 60), [("Bite", 1, "1d6"), ("Tail", 1, "1d8")])
