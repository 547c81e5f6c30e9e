"""What a table's words stand for, and groups that count a table's rows."""

import pytest

import cardgen
from tests.support import only_card

GAME = """
title: Yard
tables:
  sizes: {tiny: {factor: 1}, small: {factor: 2}, large: {factor: 5}}
  frames:
    gnat: {size: tiny, price: 4, damage: 2d6 x 10}
    whale: {size: large, price: 55 gp, damage: 1d6}
  parts:
    cabin: {tons: 4, level: 7}
    vault: {tons: {house: 12}, level: 9}
kinds:
  ship:
    fields:
      frame: {choices: frames, default: gnat}
      parts: {type: dict, choices: parts, synonyms: {safe: vault}}
      turrets: {type: list, fields: {mount: string}}
      bays: {type: list, fields: {load: string}}
    stats:
      answer: FORMULA
"""


@pytest.fixture
def ship(write):
    def ship(formula, fields="", more=""):
        write("games/yard/game.yaml", GAME.replace("FORMULA", f"'{formula}'") + more)
        return write("ships/a.yaml", f"{{game: yard, name: A, {fields}}}")

    return ship


@pytest.mark.parametrize(
    ("formula", "fields", "answer"),
    [
        ('frame.size > "small"', "frame: gnat", False),
        ('frame.size > "small"', "frame: whale", True),
        ("3 * frame.size.factor + position(frame.size)", "frame: whale", 18),
        ("average(frame.damage * 2)", "", 140),
        ("sum(parts.tons)", "parts: {cabin: 3, safe: 1}", 24),
        ("max(parts.level)", "parts: {cabin: 3, vault: 0}", 7),
        ("sum(parts.tons, parts.vault)", "", 0),
        ("sum(parts.tons, parts.vault)", "parts: {cabin: 2}", 8),
    ],
)
def test_answers(ship, formula, fields, answer):
    assert only_card(ship(formula, fields)).stats == {"answer": answer}


@pytest.mark.parametrize(
    ("formula", "told"),
    [
        ("parts.cabbin or 0", "parts has no 'cabbin'\n.*Did you mean 'cabin'"),
        ("sum(parts.tonz)", "parts has no 'tonz'"),
        ('frame.size = "smal"', "size can never be 'smal'"),
        ("frame.size.factr or 0", "Did you mean 'factor'"),
        ("1 + frame.price", r"not the text '55 gp'\n.*It is the cell at .*game.yaml:6:33"),
    ],
)
def test_slips(ship, formula, told):
    with pytest.raises(cardgen.CardgenError, match=told):
        cardgen.load(ship(formula, "frame: whale"))


def test_a_column_that_is_misspelt_in_one_of_two_rows_is_refused(ship, write):
    path = ship("1")
    write("games/yard/game.yaml", GAME.replace("FORMULA", "1").replace("12}, level", "12}, levle"))
    (problem,) = cardgen.check(path)
    assert "no other row has 'levle'" in str(problem)


def test_an_item_of_joined_lists_is_blank_in_the_others_fields(ship):
    joined = "    weapons: {items: turrets + bays, name: 'first(mount, load)'}\n"
    card = only_card(ship("1", "turrets: [{mount: twin}], bays: [{load: meson}]", joined))
    assert [weapon["name"] for weapon in card.weapons] == ["twin", "meson"]


def test_a_guess_behind_a_stat_that_is_not_printed_is_owned_up_to_by_one_that_is(ship):
    more = "      bulk: {formula: sum(parts.tons), show: false}\n"
    assert "answer" in only_card(ship("2 * bulk", "parts: {vault: 1}", more)).small_print.house_defaults


def test_a_check_is_not_named_after_its_loop(ship):
    (problem,) = cardgen.check(ship("1", "", "    checks: [{require: any(own for own in parts)}]\n"))
    assert "waive: {parts: your reason}" in str(problem)
