import json

import pytest

from cardgen.core import bundled
from tests.support import as_yaml, only_card, pdf_text, read_pdf

FLEET = bundled.DEFINITIONS[0] / "sky-galleons"
STEAM = {"drive": "steam", "turncranks": None, "engine_size": 5}
KITE = {"drive": "kite", "turncranks": None, "speed": 3}
VARIANTS = ("sprint", "boiler", "drafts", "pole mine", "sabotage", "mutiny")


def flyer(**fields):
    galley = {"hull_size": 6, "tons": 600, "drive": "screw galley", "turncranks": 24}
    return as_yaml(**{"game": "sky-galleons", "name": "Thoat", **galley, **fields})


@pytest.mark.parametrize(
    ("tons", "lift", "ceiling"),
    [(500, 1.2, "Very High"), (500.1, 1.199, "High"), (600, 1, "High"), (750, 0.8, "Medium"), (1000, 0.6, "Low")],
)
def test_lift_sets_the_ceiling(write, tons, lift, ceiling):
    card = only_card(write("a.yaml", flyer(tons=tons)))
    assert (card.stats["lift"], card.stats["ceiling"]) == (lift, ceiling)
    assert ("ceiling" in card.small_print.house_defaults) == (ceiling in ("Medium", "Low"))


@pytest.mark.parametrize(
    ("fields", "speed"),
    [
        ({"turncranks": 23}, 3),
        ({"turncranks": 24}, 4),
        ({"turncranks": 35}, 4),
        ({"turncranks": 36}, 5),
        ({"turncranks": None, "crew": {"turncranks": 48}, "drive": None}, 6),
        ({**STEAM, "hull_size": 30, "engine_size": 20}, 4),
        ({**STEAM, "hull_size": 7, "drive": None}, 4),
        (KITE, 3),
        ({"override": {"turncranks": {"value": 12, "why": "Plague"}}}, 2),
    ],
)
def test_speed(write, fields, speed):
    assert only_card(write("a.yaml", flyer(**fields))).stats["speed"] == speed


def test_overridden_lift_sets_the_ceiling_and_lets_her_fly(write):
    heavy = flyer(tons=2000, override={"lift": {"value": 1.25, "why": "Fresh liftwood"}})
    assert only_card(write("a.yaml", heavy)).stats["ceiling"] == "Very High"


@pytest.mark.parametrize(("claim", "code"), [(0.857, 0), (0.86, 0), (0.85, 0), (0.87, 1), (0.9, 1), (1, 1)])
def test_a_claimed_lift_needs_two_right_decimals(write, run, claim, code):
    run("check", write("a.yaml", flyer(tons=700, expect={"lift": claim, "ceiling": "medium"})), code=code)


def gun(side, tons=None, name="gun"):
    return {"type": name, "side": side} | ({"tons": tons} if tons else {})


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"tons": 1001}, "cannot fly"),
        ({"turncranks": None}, "needs its turncranks"),
        ({"turncranks": None, "drive": None}, "has no drive"),
        ({**KITE, "speed": None}, "needs its speed"),
        ({"speed": 9}, "only for a kite"),
        ({"crew": {"marines": 31}}, "at most 30 marines"),
        ({"marines": 31}, "at most 30 marines"),
        ({"crew": {"turncranks": 20}}, "crew.turncranks is 20, but turncranks is 24"),
        ({"crew": {"marnies": 99}}, "Did you mean 'marines'?"),
        ({"guns": [gun("port", 20), gun("starboard", 30)]}, "weigh 20 tons, but starboard guns 30"),
        ({"guns": [gun("starboard")]}, "starboard guns outweigh"),
        ({"guns": [gun("port"), gun("starboard", name="mortar")]}, "warning: cannot tell"),
        ({"guns": [gun("both", 301)]}, "warning: her guns weigh 602 tons"),
        ({"turncranks": 5}, "warning: speed is 0"),
    ],
)
def test_designs_that_break_the_rules(write, run, fields, message):
    assert message in run("check", "--strict", write("a.yaml", flyer(**fields)), code=1).stdout


def test_unlike_guns_may_balance(write, run):
    guns = [gun("port", 20), gun("port", 20), gun("starboard", 40, "mortar"), gun("both", name="swivel")]
    run("check", "--strict", write("a.yaml", flyer(guns=guns, marines=30)))


@pytest.mark.parametrize(
    ("fields", "rules", "figures"),
    [
        (
            {},
            ["sprint", "drafts"],
            ["1 2–3 4–5 6 Speed 4 5 6 7", "her speed is 2", "on 1–4, or in a strong draft on 1–2"],
        ),
        ({**STEAM, "pole_mine": True}, ["boiler", "drafts", "pole mine"], ["Speed explodes 4 5 6 7 8"]),
        (
            {**KITE, "high_martian": True, "crew_quality": "crack"},
            ["drafts", "sabotage"],
            ["on 1–3, or in a strong draft on 1,", "On 5–6"],
        ),
        (
            {"high_martian": True, "turncranks": 45, "crew": {"captain": 1, "officers": 2}},
            ["sprint", "drafts", "sabotage", "mutiny"],
            ["On 6", "−3", "8–10: no movement", "4 parties of 10 and 1 party of 5", "Killing 23"],
        ),
    ],
)
@pytest.mark.parametrize("command", [("build", "--layout", "cards"), ("sheet",)], ids=["card", "sheet"])
def test_a_ship_carries_only_its_own_variant_rules(write, run, command, fields, rules, figures):
    run(*command, write("a.yaml", flyer(**fields)), "-o", "out.pdf")
    text = pdf_text("out.pdf")
    assert [rule for rule in VARIANTS if rule in text.lower()] == rules
    assert [words for words in figures if words not in text] == []


def test_long_gun_figures_are_not_broken(write, run):
    guns = [{"type": "mortar", "damage": "2d6+100", "range": "100/200", "crew": 0}]
    run("build", write("a.yaml", flyer(guns=guns)), "--layout", "cards", "-o", "deck.pdf")
    assert "dam. 2d6+100 · range 100/200 · crew 0" in pdf_text("deck.pdf")


def test_the_bundled_fleet_is_sound_and_labelled_as_ours(run):
    run("check", "--strict", FLEET)
    run("build", FLEET, "--layout", "cards", "-o", "deck.pdf")
    assert ["are ours" in page.text for page in read_pdf("deck.pdf")] == [False, True] * 4


def test_house_rules_reach_ships_and_reference_cards(write, run):
    changes = {"ceilings": {"High": 1.1}, "sprint": {"die_divisor": 3}, "drafts": {"met_on": [5, 6], "strong_up": []}}
    write("cardgen.yaml", json.dumps({"rules": {"sky-galleons": changes}}))
    run("build", write("a.yaml", flyer()), "--reference", "--layout", "cards", "-o", "deck.pdf")
    text = pdf_text("deck.pdf")
    for words in ("Medium ceiling", "1–2 3–5 6 Speed 4 5 6", "5–6 on a d6", "High 1.1", "House rules: ceiling, sprint"):
        assert words in text


def test_crew_quality_is_not_passed_off_as_the_articles(write, run):
    run("build", write("a.yaml", flyer(crew_quality="crack")), "--layout", "cards")
    assert "House defaults: crew quality" in pdf_text("deck.pdf")
    assert "crack: 1 # house default" in " ".join(run("rules", "--game", "sky-galleons").stdout.split())


def test_one_sabotage_party_attacks_as_often_as_it_can(write, run):
    path = write("a.yaml", flyer(**KITE, high_martian=True))
    run("build", path, "--layout", "cards")
    run("sheet", path)
    assert "Sabotage, by 1 party, same hex. On 6, 1 die" in pdf_text("deck.pdf")
    assert "may attack again and again" in pdf_text("sheets.pdf")
    assert "Used" not in pdf_text("sheets.pdf")


def test_sheets_and_reference_cards_have_the_articles_rules(write, run):
    steamer = flyer(**STEAM, name="Aphid", pole_mine=True, marines=5)
    path = write("a.yaml", f"{steamer}---\n{flyer(high_martian=True)}")
    run("build", path, "--reference", "--layout", "cards")
    run("sheet", path)
    assert "Ram for a drogue torpedo's damage" in read_pdf("deck.pdf")[1].text
    for text in (pdf_text("deck.pdf"), pdf_text("sheets.pdf")):
        for words in (
            "the target may evade. It does a drogue torpedo's or tether mine's damage, and none to the attacker",
            "on Throckmorton Conveyers. A draft always shifts them: up on 1–3, down on 4–6",
            "conveyer is ruined",
            "Each party of 10 does 1 die of casualties to officers and gunners",
            "ride the draft at no cost",
        ):
            assert words in text
