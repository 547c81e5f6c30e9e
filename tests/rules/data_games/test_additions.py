"""What `kinds` and `tables` in cardgen.yaml add to a game."""

import pytest

from tests.support import as_yaml, monster, only_card, pdf_text, ship

CARGO = """
kinds:
  ship:
    fields:
      cargo: {type: integer, min: 0, default: 0, unit: tons}
    stats:
      upkeep: {label: Upkeep, unit: gp, formula: "crew * 2 + ceil(cargo / 10)"}
    checks:
      - {require: "cargo <= length / 2", says: "She is overloaded."}
      - {advise: "upkeep < 500", says: "Few owners could pay for her."}
"""
CREW = {"crew": {"value": 100, "why": "Counted"}}


def test_an_own_stat_is_worked_out_explained_and_printed(write, run):
    write("cardgen.yaml", CARGO)
    path = write("ships/a.yaml", ship(cargo=35, override=CREW, expect={"upkeep": 204}))
    run("check", "--strict")
    assert (
        "= 100 * 2 + ceil(35 / 10)\n  [house rule; rests on crew (override)]" in run("explain", path, "upkeep").stdout
    )
    run("build", "--layout", "cards")
    run("sheet")
    for text in (pdf_text("deck.pdf"), pdf_text("sheets.pdf")):
        assert [words for words in ("35 tons", "204 gp", "House rules: Upkeep") if words not in text] == []


def test_own_checks_are_errors_or_advice(write, problems):
    write("cardgen.yaml", CARGO)
    (error,) = problems(ship(cargo=61))
    assert "ships/a.yaml:5:8: error: She is overloaded.\n" in error
    assert "The rule is cargo <= length / 2, and here that is 61 <= 120 / 2." in error
    (warning,) = problems(ship(override={"crew": {"value": 250, "why": "Packed"}}))
    assert "warning: Few owners could pay for her." in warning


def test_additions_leave_the_games_own_stats_and_other_kinds_alone(write):
    before = [only_card(write(f"{name}.yaml", text)) for name, text in (("a", ship()), ("b", monster()))]
    write("cardgen.yaml", CARGO)
    assert only_card("a.yaml").stats == before[0].stats | {"upkeep": 2 * before[0].stats["crew"]}
    assert only_card("b.yaml").digest == before[1].digest


def test_formulas_see_weapons_as_they_are_aboard_and_tables_of_both_sorts(write):
    write(
        "cardgen.yaml",
        """
        tables:
          prices: {ballista: 300, scorpion: 100}
        kinds:
          ship:
            stats:
              worth: sum(weapon.count * prices[weapon.name] for weapon in weapons) * hull.sr_factor
        rules:
          prices: {ballista: 500}
        """,
    )
    weapons = [{"type": "ballista", "at": "midship", "side": "both"}]
    assert only_card(write("a.yaml", ship(hull="clipper", weapons=weapons))).stats["worth"] == 2 * 500 * 0.8


def test_kinds_are_scoped_to_a_game_as_rules_are(write):
    write(
        "cardgen.yaml",
        "kinds:\n  arrrr:\n    ship: {stats: {worth: hd * 100 + speed}}\n    event: {fields: {text: text}}\n",
    )
    assert only_card(write("a.yaml", as_yaml(game="arrrr", name="Tern", hd=4, sails=2))).stats["worth"] == 408
    assert only_card(write("b.yaml", as_yaml(game="arrrr", kind="event", name="Fog", text="Dim."))).kind == "event"
    assert "worth" not in only_card(write("c.yaml", ship())).stats


@pytest.mark.parametrize(
    ("settings", "told"),
    [
        ("kinds: {ship: {stats: {sr: length * 2}}}", "a ship already has 'sr'"),
        ("kinds: {ship: {stats: {firepower: 3}}}", "already works out a figure named 'firepower'"),
        ("kinds: {ship: {fields: {length: integer}}}", "a ship already has 'length'"),
        ("kinds: {ship: {stats: {upkeep: crw * 2}}}", "Did you mean 'crew'?"),
        ("kinds: {monster: {stats: {upkeep: length * 2}}}", "no field, stat or table 'length'"),
        ("kinds: {ship: {card: {badge: crew}}}", "the game has already laid out its ship"),
        ("kinds: {fleet: {fields: {motto: string}}}", "a kind cannot be named 'fleet'"),
        ("kinds: [ship]", "kinds must be a group of names"),
        ("tables: {hulls: {a: 1}}", "the game already has a table 'hulls'"),
    ],
)
def test_a_mistake_in_the_additions(write, problems, settings, told):
    write("cardgen.yaml", settings)
    (problem,) = problems(ship())
    assert problem.startswith("cardgen.yaml:1:")
    assert told in problem
