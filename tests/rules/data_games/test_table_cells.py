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
        ("sum(parts.tons) + parts.vault", "", 0),
        ('parts["vault"] + count(parts)', "parts: {cabin: 3, vault: 0}", 1),
        ("sum(parts.tons, parts.vault)", "parts: {cabin: 2}", 8),
    ],
)
def test_answers(ship, formula, fields, answer):
    assert only_card(ship(formula, fields)).stats == {"answer": answer}


@pytest.mark.parametrize(
    ("formula", "told"),
    [
        ("parts.cabbin or 0", "parts has no 'cabbin'\n.*Did you mean 'cabin'"),
        ('"cabbin" in parts', "can never be 'cabbin'"),
        ('has(parts, "cabbin")', "can never be 'cabbin'"),
        ('count([frame], "whale") + count([own for own in parts], "valt")', "can never be 'valt'"),
        ("sum({size: size.factor for size in sizes}.smal)", "has nothing for 'smal'"),
        ('{"all": size.factor for size in sizes}', "two values for 'all'"),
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


def test_a_misspelt_row_in_a_cell_is_reported_there(ship, write):
    path = ship("1")
    write("games/yard/game.yaml", GAME.replace("FORMULA", "frame.size.factor").replace("size: large", "size: larg"))
    (problem,) = cardgen.check(path)
    assert "game.yaml:6:19: error: the table sizes has no 'larg'" in str(problem)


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


BANDS = """
title: Bands
tables:
  classes: {20-35: light, 40-55: medium}
  ranks: {over 10: some, over 100: many}
  parts: {cabin: {tons: 4, price: 1}, vault: {tons: 12, price: 2}}
kinds:
  mech:
    fields: {tons: integer}
    stats: {class: "classes[tons]", rank: "ranks[tons * 5]"}
"""


@pytest.fixture
def mech(write):
    write("games/bands/game.yaml", BANDS)
    return write("mechs/a.yaml", "{game: bands, name: A, tons: 25}")


def test_the_nearer_band_and_a_house_rules_band_are_meant(mech, write):
    assert only_card(mech).stats == {"class": "light", "rank": "many"}
    write("cardgen.yaml", "rules: {bands: {classes: {20-25: tiny}}}")
    assert only_card(mech).stats["class"] == "tiny"


@pytest.mark.parametrize(
    ("rules", "told"),
    [
        ("{bands: {parts: {lab: {price: 3}}}}", "has no 'tons'"),
        ("{parts: {cabin: {tons: 1}}}", "bands has such a table"),
    ],
)
def test_house_rules_that_would_go_astray_are_refused(mech, write, rules, told):
    write("cardgen.yaml", f"rules: {rules}")
    (problem,) = cardgen.check(mech)
    assert told in str(problem)


def test_cards_in_a_folder_with_nearly_the_kinds_name_are_not_passed_over(mech, run, write):
    write("mech/b.yaml", "{game: bands, name: B, tons: 25}")
    output = run("check").output
    assert "mech: warning: this folder is not read, since its name is not mechs" in output


def test_dice_may_be_among_a_fields_choices(write):
    kind = "{fields: {hit: {type: dice, allowed: [1d6, 1d8]}}, stats: {mean: average(hit)}}"
    write("games/duel/game.yaml", f"{{title: Duel, kinds: {{ship: {kind}}}}}")
    assert only_card(write("ships/a.yaml", "{game: duel, name: A, hit: 1d8}")).stats == {"mean": 4.5}


def test_a_ranges_choices_must_be_ranges(write):
    write("games/duel/game.yaml", "{title: Duel, kinds: {ship: {fields: {far: {type: range, allowed: [2-8, near]}}}}}")
    (problem,) = cardgen.check(write("ships/a.yaml", "{game: duel, name: A}"))
    assert "of its choices, 'near' is not a range" in str(problem)
