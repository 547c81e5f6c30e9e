"""Fleets, kits and battles with own games, costs and kinds."""

import json
from pathlib import Path

import pytest

import cardgen
from tests.support import fleet, pdf_text, read_pdf, scenario, ship

KIT = ("--jobs", 1, "--battles", 4)


def test_a_limit_is_held_against_the_games_cost(pirates, write):
    write("fleets/red.yaml", fleet(limit=10, units=["Gull", "Skua", {"card": "Bosun", "count": 2}]))
    (problem,) = cardgen.check()
    assert problem.message == "Red is 10.329 MCr in price, 0.329 over its limit of 10"
    assert problem.hint.startswith("2.1 for Gull + 8.029 for Skua + 2 × 0.1 for Bosun.")
    assert problem.facts == {"card": "Red", "stat": "price", "claimed": 10, "derived": 10.329}


@pytest.mark.parametrize(
    ("units", "limit"),
    [
        (["Gull"] * 3, 6.3),  # in floating point, 3 × 2.1 is more than 6.3
        (["Third"] * 3, 26),  # 8 2/3 each
        (["Gull"], "1,500"),
    ],
)
def test_costs_are_added_exactly(pirates, write, units, limit):
    write("ships/b.yaml", "{game: pirates, name: Third, hull: 200, guns: [laser, laser]}")
    write("fleets/red.yaml", fleet(limit=limit, units=units))
    assert cardgen.check() == []


@pytest.mark.parametrize("said", ["unit: kCr", "label: kCr"])
def test_costs_in_two_units_are_not_added(pirates, write, change, said):
    change(pirates, "default: 0.1, unit: MCr", f"default: 0.1, {said}")
    write("fleets/red.yaml", fleet(limit=1, units=["Gull", "Bosun"]))
    (problem,) = cardgen.check()
    assert "in MCr and kCr, which cannot be added" in problem.message


def test_a_cost_must_be_a_number(pirates, change):
    change(pirates, "  officer:\n", "  officer:\n    cost: text\n")
    (problem,) = cardgen.check()
    assert problem.message == "its cost, text, is the text 'Reroll one die.'"


def test_an_own_cost_counts_what_is_carried(write):
    write("cardgen.yaml", "kinds: {ship: {cost: fee, stats: {fee: {formula: length, unit: gp}}}}")
    write(
        "ships/a.yaml", ship(carries=["Boat"]) + "---\n" + ship(name="Boat", length=40, sails={"sets": 1, "masts": 3})
    )
    write("fleets/red.yaml", fleet(limit=159, units=["Heron"]))
    assert [problem.message for problem in cardgen.check()] == ["Red is 160 gp in fee, 1 over its limit of 159"]


def test_a_kit_of_an_own_game(pirates, run, write):
    write("fleets/red.yaml", fleet(limit=12.5, units=["Bosun", "Gull", "Skua"]))
    write("scenarios/a.yaml", scenario(sides=["Red", "Gull"], rounds=6, tiebreak="points"))
    run("kit", "Clash", "--only", "briefing,rosters", *KIT)
    briefing, _, roster, *_ = (page.text for page in read_pdf("kit.pdf"))
    assert "2 vessels · 10.229 MCr" in briefing
    assert "adds up the price on its roster" in briefing
    assert "of 12.5 mcr" in roster.lower()
    vessels, others = roster.lower().split("other cards")
    assert ("price (mcr)" in vessels, "8.029" in vessels, "bosun" in vessels, "bosun" in others) == (1, 1, 0, 1)
    for part, has_bosun in (("cards", True), ("sheets", False), ("tiles", False)):
        run("kit", "Clash", "--only", part, *KIT)
        assert ("Skua" in pdf_text("kit.pdf"), "Bosun" in pdf_text("kit.pdf")) == (True, has_bosun)
    assert "15 × 15 hexes" in run("map", "Clash", "-o", "map.png", "--pixels", 20).stdout


def test_a_roster_has_room_for_the_longest_cost(pirates, run, write, change):
    change(
        pirates, "unit: MCr", "unit: imperial megacredits, label: price at a class A starport with the usual discount"
    )
    change(pirates, "[2.1, 36]", "[123456789012.125, 36]")
    write("fleets/red.yaml", fleet(limit=10**12, units=["Gull", "Gull", "Bosun"]))
    run("kit", "Red", "Skua", "--only", "briefing,rosters", *KIT)
    text = pdf_text("kit.pdf")
    assert (text.count("246,913,578,024.35"), "of 1,000,000,000,000 imperial megacredits" in text) == (2, True)


def test_a_game_has_its_rule_cards_or_its_own_template_for_an_aid(pirates, run, write, change):
    run("aid", "--game", "pirates")
    assert "The Yard" in pdf_text("aid.pdf")
    change(pirates, "reference:\n  yard: {name: The Yard, tables: [hulls]}\n", "")
    assert "Pirates has no rules to print" in run("aid", "--game", "pirates", code=1).stderr
    assert "Rule cards" not in run("kit", "Gull", "--only", "aid,rosters", *KIT).stdout
    write("games/pirates/aid.html", "<p>A small hull takes {{ card.rules.hulls['100'].weeks }} weeks.</p>")
    run("kit", "Gull", "--only", "aid", *KIT)
    assert "A small hull takes 36 weeks." in pdf_text("kit.pdf")


@pytest.mark.parametrize(("command", "output"), [("sheet", "sheets.pdf"), ("tokens", "tokens.pdf")])
def test_only_vessels_have_sheets_and_tiles(pirates, run, command, output):
    assert "none of these cards is a vessel" in run(command, "officers", code=1).stderr
    assert not Path(output).exists()
    run(command, "--jobs", 1)
    assert ("Gull" in pdf_text(output), "Bosun" in pdf_text(output)) == (True, False)


def test_images_of_own_kinds(pirates, run):
    run("export", "png", "--only", "Bosun", "--jobs", 1)
    assert sorted(path.name for path in Path("png").iterdir()) == ["bosun-back.png", "bosun-front.png"]
    assert "3 cards" in run("export", "tts", "--jobs", 1).stdout


@pytest.mark.parametrize(
    ("definition", "words"),
    [
        (fleet(units=["Squall"]), "this fleet has no vessel"),
        (fleet(units=["Heron", *[{"card": "Squall", "count": 50}] * 5]), "250 cards that are no vessels"),
        (fleet(units=["Heron", "Squall"], limit=104), "Red is 105 points, 1 over its limit of 104"),
        (scenario(sides=["Heron", "Squall"]), "'Squall' is no vessel, so it cannot be a side alone"),
        (ship(name="Ark", carries=["Squall"]), "'Squall' is no ship or monster, so cannot be carried"),
    ],
)
def test_what_is_no_vessel_cannot_stand_for_one(additions, write, definition, words):
    (problem,) = cardgen.check(write("a.yaml", definition))
    assert words in problem.message


def test_the_simulator_says_what_it_does_not_fight(additions, run):
    said = ["Your own fields and stats are not fought: cargo, upkeep", "Cards of your own kinds are not fought: Squall"]
    report = json.loads(run("simulate", "Heron + 2 Squall", "Heron", "--battles", 2, "--format", "json").stdout)
    assert report["not_modelled"][-2:] == said
    assert [side["points"] for side in report["sides"]] == [100, 100]
    assert "cannot be a side alone" in run("simulate", "2 Squall", "Heron", code=1).stderr
    run("new", "monster", "Shrike")
    report = json.loads(run("balance", "--battles", 2, "--format", "json").stdout)
    assert (sorted(card["name"] for card in report["cards"]), report["not_modelled"]) == (["Heron", "Shrike"], said)
    run("kit", "Heron + Squall", "Roc", "--only", "odds", *KIT)
    assert "does not fight your own fields and stats or cards that are no vessels" in pdf_text("kit.pdf")


def test_a_vessel_of_an_own_kind_has_a_kit_but_no_odds(run, write):
    write("cardgen.yaml", "kinds: {fort: {vessel: true, fields: {walls: integer}}}")
    write("forts/a.yaml", "{kind: fort, name: Keep, walls: 3}")
    assert "the simulator cannot fight" in run("simulate", "Keep", "Roc", code=1).stderr
    run("kit", "Keep", "Roc", "--only", "odds", *KIT)
    assert "There are no odds, since 'Keep' is a vessel of your own kind" in pdf_text("kit.pdf")
