import json
from pathlib import Path

import pytest

import cardgen
from tests.support import as_yaml, only_card, pdf_text


def barque(**fields):
    return as_yaml(**{"game": "lanes", "name": "Gull", "frame": "barque", **fields})


def test_stats_follow_the_formulas_in_any_order(game, write):
    game()
    card = only_card(write("ships/a.yaml", barque(guns=["laser", {"type": "lance", "arc": "aft"}])))
    # 40 for the frame, 4 for the bridge, 2.5 for the laser and 3 × 2 for the lance.
    assert card.stats == {"spare": 7.5, "points": 52.5, "speed": 2, "upkeep": 137.8125, "grade": "Slow"}


def test_a_fraction_is_a_choice_a_number_and_a_key(game, write):
    game()
    card = only_card(write("ships/a.yaml", barque(frame="skiff", tier="1/2")))
    assert card.stats == {"spare": 19, "points": 11, "speed": 6, "upkeep": 30.25, "grade": "Swift (6)"}


def test_weapons_are_given_to_programs_with_their_stats_and_places(game, write):
    game()
    (laser,) = only_card(write("ships/a.yaml", barque(guns=[{"type": "laser", "count": 2}]))).weapons
    assert (laser["name"], laser["count"], laser["points"], laser["damage"]["text"]) == ("laser", 2, 5, "4d6")
    assert laser["mounts"] == [{"at": "fore", "side": "center", "count": 2, "arcs": [{"bearing": 0, "span": 90}]}]


@pytest.mark.parametrize(
    ("fields", "told"),
    [
        ({"tier": "1/2"}, ["a.yaml:2:7: error: She is 14 points over.", "add waive: {budget: your reason}"]),
        ({"plant": "A"}, ["a.yaml:4:8: error: Plant A is too weak.", 'plant >= drive, and here that is "A" >= "B"']),
        ({"guns": [{"type": "laser", "arc": "aft"}] * 2}, ["a.yaml:4:7: error: Too many guns aft."]),
        ({"guns": [{"type": "laser", "count": 2}]}, ["a.yaml:4:35: warning: 2 of laser is wasteful."]),
        (
            {"drive": "A"},
            ["a.yaml:4:8: error: speed cannot be worked out", "has nothing for 'large'", "game.yaml:35:14"],
        ),
        ({"frame": "bark"}, ["frame cannot be 'bark'"]),
        ({"expect": {"upkeep": 96.81}}, ["expected upkeep 96.81, but the rules give 96.8", "44 ^ 2 * 1 * 0.05"]),
        ({"override": {"points": {"value": "many", "why": "Typo"}}}, ["Give a number as the override"]),
        ({"waive": {"budget": "Old"}}, ["warning: budget is waived, but that check holds"]),
        ({"plant": "A", "waive": {"plant": "Old"}}, ["unknown field 'plant'"]),
    ],
)
def test_a_faulty_design_has_one_located_problem(game, problems, fields, told):
    game()
    (problem,) = problems(barque(**fields))
    assert [words for words in told if words not in problem] == []


@pytest.mark.parametrize(
    ("claim", "holds"), [(137.8125, True), (137.81, True), (137.813, True), (137.814, False), (138, False)]
)
def test_a_claim_must_be_right_to_every_decimal_that_it_gives(game, problems, claim, holds):
    game()
    assert (problems(barque(guns=["laser", {"type": "lance", "arc": "aft"}], expect={"upkeep": claim})) == []) == holds


def test_a_design_that_breaks_a_rule_prints_with_its_reason(game, write, run):
    game()
    run("check", "--strict", write("ships/a.yaml", barque(tier="1/2", waive={"budget": "As the book has her."})))
    run("build", "--layout", "cards")
    assert "Against the rules: She is 14 points over. As the book has her." in pdf_text("deck.pdf")


def test_an_override_flows_on_and_is_explained(game, write, run):
    game()
    write("ships/a.yaml", barque(override={"points": {"value": 50, "why": "Refit"}}))
    explained = run("explain", "Gull", "spare").stdout
    assert "spare = 10\n  tier.budget - points = 60 - 50\n  [own rule; rests on points (override)]" in explained


def test_only_what_gives_a_source_is_called_published(game, write):
    game()
    card = only_card(write("ships/a.yaml", barque()))
    standings = {name: str(stat.standing) for name, stat in card.workings.items()}
    assert standings == {
        "spare": "own rule",
        "points": "house default",
        "speed": "own rule",
        "upkeep": "published",
        "grade": "house default",
    }


def test_house_rules_change_figures_add_rows_and_hold_formulas(game, write):
    game()
    changes = {"guns": {"laser": {"points": "=frame.points / 8"}, "ram": {"damage": "1d4", "points": "1/4"}}}
    write("cardgen.yaml", json.dumps({"rules": {"lanes": changes}}))
    card = only_card(write("ships/a.yaml", barque(guns=["laser", "ram"])))
    assert card.stats["points"] == 40 + 4 + 5 + 0.25
    assert "points" in card.small_print.house_rules


@pytest.mark.parametrize(
    ("changes", "told"),
    [
        ("guns: {laser: {points: =fram.points}}", "Did you mean 'frame'?"),
        ("guns: {laser: {points: lots}}", "'lots' is not a number"),
        ("guns: {laser: {pionts: 3}}", "Did you mean 'points'?"),
    ],
)
def test_a_faulty_house_rule_is_found_before_any_card_uses_it(game, write, problems, changes, told):
    game()
    write("cardgen.yaml", f"rules:\n  lanes:\n    {changes}\n")
    (problem,) = problems(barque())
    assert problem.startswith("cardgen.yaml:3:")
    assert told in problem


def test_check_holds_a_games_examples_against_its_own_figures(game, write, run):
    examples = "examples:\n  - {name: One, frame: skiff, expect: {points: 11}}\n"
    examples += "  - {name: Two, frame: skiff, expect: {speed: SPEED}}\n"
    write("cardgen.yaml", "rules: {lanes: {frames: {skiff: {points: 12}}}}")
    game("kinds:\n", examples.replace("SPEED", "6") + "kinds:\n")
    assert "2 examples: no problems" in run("check", "games/lanes").stdout
    game("kinds:\n", examples.replace("SPEED", "7") + "kinds:\n")
    assert "game.yaml:20:47: error: expected speed 7, but the rules give 6" in run("check", code=1).stdout


def test_lists_under_names_that_the_user_chooses_have_stats_and_checks(write, problems):
    write(
        "games/bays/game.yaml",
        """
        title: Bays
        kinds:
          ship:
            fields:
              bays:
                keysrules: {allowed: [fore, aft]}
                valuesrules: {type: list, fields: {tons: integer}}
            stats:
              bays.*.cost: tons * 3
              cost: sum(bay.cost for arc in bays for bay in bays[arc])
            checks:
              - {each: bays.*, require: cost < 20, says: "{tons} tons is too much."}
        """,
    )
    ship = as_yaml(game="bays", name="Gull", bays={"fore": [{"tons": 1}, {"tons": 2}], "aft": [{"tons": 4}]})
    assert only_card(write("ships/a.yaml", ship)).stats == {"cost": 21}
    (problem,) = problems(ship.replace("4", "7"))
    assert "7 tons is too much." in problem


def test_a_long_chain_of_stats_may_stand_in_any_order(write):
    stats = "".join(f"      s{n}: s{n + 1} + 1\n" for n in range(1000))
    write("games/chain/game.yaml", f"title: Chain\nkinds:\n  ship:\n    stats:\n{stats}      s1000: 0\n")
    assert only_card(write("a.yaml", "game: chain\nname: Link\n")).stats["s0"] == 1000


@pytest.mark.parametrize(
    "stats",
    [
        "      a0: '\"xxxxxxxxxx\"'\n" + "".join(f"      a{n + 1}: a{n} & a{n}\n" for n in range(60)),
        "      a0: '[1]'\n" + "".join(f"      a{n + 1}: '[a{n}, a{n}]'\n" for n in range(60)),
        "      a0: 7\n" + "".join(f"      a{n + 1}: a{n} * a{n}\n" for n in range(60)),
        "      a0: '[ship]'\n",
        "      a0: loop.a\n",
    ],
)
def test_what_would_grow_without_end_is_refused(write, problems, stats):
    write(
        "games/bomb/game.yaml", f"title: Bomb\ntables: {{loop: {{a: =b, b: =a}}}}\nkinds:\n  ship:\n    stats:\n{stats}"
    )
    (problem,) = problems("game: bomb\nname: Boom\n")
    assert "ships/a.yaml:2:7: error" in problem


def test_a_game_is_known_only_in_its_own_project(game, write):
    game()
    Path("games").rename(write("mine/cardgen.yaml", "title: Mine").with_name("games"))
    assert cardgen.check(write("mine/ships/a.yaml", barque())) == []
    (problem,) = cardgen.check(write("theirs/ships/a.yaml", barque()))
    assert problem.message == "game cannot be 'lanes'"
