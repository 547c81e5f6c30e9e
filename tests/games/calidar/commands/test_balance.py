import json
from pathlib import Path

import pytest

from tests.support import pdf_text, ship

GUNS = [{"type": "ballista", "at": "midship", "side": "both"}, {"type": "cannon", "at": "fore"}]


@pytest.fixture
def deck(write):
    """Five sisters, of which two are mispriced."""
    write("cardgen.yaml", "edition: 2")
    prices = {"Ash": 100, "Birch": 100, "Cedar": 100, "Bargain": 35, "Folly": 300}
    for name, price in prices.items():
        write(f"ships/{name}.yaml", ship(name=name, weapons=GUNS, override={"points": {"value": price, "why": "Test"}}))


def test_it_names_cards_that_are_not_worth_their_points(run, deck):
    printed = run("balance").stdout
    assert "Worth more than their points: Bargain." in printed
    assert "Worth less than their points: Folly." in printed
    assert all(name in pdf_text("balance.pdf") for name in ("Ash", "Bargain", "Folly"))


def test_json_has_every_pair_from_both_sides(run, deck):
    cards = {
        card["name"]: card for card in json.loads(run("balance", "--battles", 6, "--format", "json").stdout)["cards"]
    }
    for name, card in cards.items():
        assert card["wins"] + card["losses"] + card["draws"] == 6 * 4
        assert [share + cards[other]["against"][name] for other, share in card["against"].items()] == pytest.approx(
            [1] * 4
        )
    assert not Path("balance.pdf").exists()


def test_it_fights_by_the_designers_house_rules(run, write):
    write("cardgen.yaml", "edition: 2\nrules: {weapons: {scorpion: {damage: 20VH, range: 0-9}}}")
    for name, weapon in (("Stinger", "scorpion"), ("Thumper", "cannon")):
        write(f"ships/{name}.yaml", ship(name=name, weapons=[{"type": weapon, "at": "fore"}]))
    stinger, _ = json.loads(run("balance", "--format", "json").stdout)["cards"]
    assert stinger["name"] == "Stinger"
    assert stinger["against"]["Thumper"] > 0.75


def test_one_card_is_too_few(run, write):
    assert "2 to 60" in run("balance", write("a.yaml", ship()), code=1).stderr


@pytest.fixture
def rivals(write):
    write("cardgen.yaml", "edition: 2")
    for name, weapon in (("Stinger", "scorpion"), ("Thumper", "cannon"), ("Twang", "ballista")):
        write(f"ships/{name}.yaml", ship(name=name, weapons=[{"type": weapon, "at": "fore"}]))
    return write("house.yaml", "weapons: {scorpion: {damage: 20VH, range: 0-9}}")


def test_a_rules_file_is_shown_before_and_after(run, write, rivals):
    def report(*options):
        return json.loads(run("balance", "--battles", 20, "--format", "json", *options).stdout)

    without, both = report(), report("--rules", rivals)
    changes = {card["name"]: card for card in both.pop("comparison")["cards"]}
    assert changes["Stinger"]["beyond_noise"] == ["points", "worth", "wins"]
    assert "points" not in changes["Twang"]["beyond_noise"]
    for when, alone in (("before", without), ("after", both)):
        for card in alone["cards"]:
            assert [changes[card["name"]][when][key] for key in ("points", "wins")] == [card["points"], card["wins"]]
    write("cardgen.yaml", f"edition: 2\nrules: {{{Path(rivals).read_text()}}}")
    assert report() == both


def test_a_card_that_needs_the_rules_file_is_named_and_left_out_of_the_comparison(run, write, rivals):
    write("house.yaml", "weapons: {harpoon: {damage: M, range: 0-3, shots: 1, crew: 2}}")
    write("ships/Barb.yaml", ship(name="Barb", weapons=[{"type": "harpoon", "at": "fore"}]))
    first, second = run("balance", "--battles", 4, "--rules", "house.yaml").stdout.split("Before and after house.yaml")
    assert "Barb" in first
    assert "No change is beyond the noise." in second
    assert "Left out of the comparison, since they have errors without house.yaml: Barb." in second


def test_a_few_battles_are_too_few_to_call(run, deck):
    assert "Too close to call: " in run("balance", "--battles", 1).stdout
    cards = json.loads(run("balance", "--battles", 1, "--format", "json").stdout)["cards"]
    ash = next(card for card in cards if card["name"] == "Ash")
    assert (ash["verdict"], ash["too_close_to_call"]) == ("fair", True)
    assert ash["margin"] > 15
