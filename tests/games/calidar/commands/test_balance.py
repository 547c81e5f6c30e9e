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
