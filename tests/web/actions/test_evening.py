"""The changes that the editor offers to even two sides."""

from pathlib import Path

import pytest

from cardgen.print.products.kit import Kit
from cardgen.rules.odds import Tally
from cardgen.write.fleets.evening import is_uneven
from tests.support import fleet, scenario, ship
from tests.web.client import files_in

GUNS = [{"type": "ballista", "at": "midship", "side": "both"}, {"type": "cannon", "at": "fore"}]


@pytest.fixture(autouse=True)
def _sisters(project, write, monkeypatch):
    """Two ships against one of the same design."""
    monkeypatch.setattr(Kit, "usual_battles", 40)
    write("ships/heron.yaml", ship(weapons=GUNS))
    write("fleets/red.yaml", fleet(units=[{"card": "Heron", "names": ["Ash", "Birch"]}]))
    write("fleets/blue.yaml", fleet(name="Blue", units=["Heron"]))


def report(editor, action, **request):
    return editor.ask("task", id=editor.finished(editor.ask(action, **request)["task"]))["report"]


def offers(editor, *names):
    return report(editor, "evening", **report(editor, "odds", names=names)["uneven"])


@pytest.mark.parametrize(
    ("wins", "losses", "expected"), [(590, 410, False), (620, 380, True), (7, 3, False), (0, 20, True), (0, 0, False)]
)
def test_sides_are_uneven_only_beyond_60_to_40_and_beyond_the_noise(wins, losses, expected):
    tally = Tally({(0, 5, "last_side"): wins, (1, 5, "last_side"): losses, (None, 5, None): 10})
    assert is_uneven(tally) == expected


def test_an_offer_has_the_odds_that_it_then_gives_and_one_undo_takes_it_back(editor, write, run):
    starts = [{"side": "Red", "at": ["0204", "0208"]}, {"side": "Blue", "at": ["1206"]}]
    write("scenarios/clash.yaml", scenario(sides=["Red", "Blue"], deployment=starts))
    before, found = files_in(), offers(editor, "Clash")["offers"]
    assert files_in() == before
    leads = [
        abs(red["share"] - blue["share"]) / (red["share"] + blue["share"])
        for red, blue in (own["rows"] for own in found)
    ]
    assert leads == sorted(leads)
    assert leads[0] < 0.3
    editor.ask("even", **found[0]["change"])
    assert report(editor, "odds", names=["Clash"])["rows"][:2] == found[0]["rows"]
    run("check")
    editor.ask("undo")
    assert files_in() == before
    assert "something has changed" in editor.refusal("even", **found[0]["change"])


def test_a_single_card_that_is_given_company_becomes_a_fleet(editor, write):
    aims = {"words": "Add", "orders": {"recruits": [{"side": 1, "card": "Heron"}]}}
    made = editor.ask("even", names=["Red", "Heron"], version=editor.ask("status")["version"], **aims)
    assert made["names"] == ["Red", "Heron Squadron"]
    assert "{card: Heron, count: 2}" in Path("fleets/heron-squadron.yaml").read_text()
    assert "uneven" not in report(editor, "odds", names=made["names"])


@pytest.mark.parametrize(
    ("orders", "names"),
    [
        ({"recruits": [{"side": 1, "card": "Heron"}]}, ["Heron 1", "Heron 2", "Heron 3"]),
        ({"fates": [{"side": 1, "vessel": 0, "is_dismissed": True}]}, ["Heron 2"]),
    ],
)
def test_a_damaged_vessel_keeps_her_number(editor, write, orders, names):
    write("fleets/blue.yaml", fleet(name="Blue", units=["Heron", {"card": "Heron", "damage": {"sr": 4}}]))
    editor.ask("even", names=["Red", "Blue"], version=editor.ask("status")["version"], words="Change", orders=orders)
    vessels = editor.ask("check", **editor.request("fleets/blue.yaml"))["fleet"]["vessels"]
    assert [own["name"] for own in vessels] == names
    assert [own["name"] for own in vessels if own.get("state")] == ["Heron 2"]


def test_it_keeps_to_limits_and_objectives_and_says_when_nothing_helps(editor, write):
    """Without Birch the sides would be even, but the objective names her, and Blue can afford nothing."""
    write("fleets/blue.yaml", fleet(name="Blue", units=["Vault Bat"], limit=1))
    write("fleets/red.yaml", fleet(units=["Vault Bat", {"card": "Heron", "name": "Birch"}]))
    write("scenarios/clash.yaml", scenario(sides=["Red", "Blue"], objectives=[{"side": "Blue", "capture": ["Birch"]}]))
    found = offers(editor, "Clash")
    assert found["offers"] == []
    assert "None made the sides clearly more even." in found["remark"]
    write("scenarios/clash.yaml", scenario(sides=["Red", "Blue"]))
    assert offers(editor, "Clash")["offers"][0]["change"]["words"] == "Take Birch out of Red"
    aims = [{"side": "Blue", "capture": ["Birch"]}]
    write("scenarios/later.yaml", scenario(name="Later", sides=["Red", "Blue"], objectives=aims))
    assert offers(editor, "Clash")["offers"] == []


def test_the_odds_say_how_each_side_won(editor, write):
    aims = [{"side": "Blue", "survive": ["Heron"]}]
    write("scenarios/clash.yaml", scenario(sides=["Red", "Blue"], rounds=1, objectives=aims))
    assert report(editor, "odds", names=["Clash"])["rows"][1]["wonBy"] == "40 by surviving"
