import pytest

from tests.support import as_yaml, only_card, pdf_text, read_pdf

UNIT = {"attack_step": 10, "size": 6, "challenge_rating": 3}
FOCUS = {"weapon": "arcane focus", "circle": 5, "spell": {"name": "Bolt", "effect": 12, "range": 40}}


def airship(**fields):
    figures = {"speed": 8, "maneuverability": 6, "rating": 9, "rating_step": 15}
    return as_yaml(**{"game": "earthdawn", "name": "Kestrel", **figures, **fields})


@pytest.fixture
def card(write):
    return lambda **fields: only_card(write("a.yaml", airship(**fields)))


def test_four_figures_make_a_ship(card):
    wanted = {"physical_defense": 11, "officer_maneuvers": 2, "speed_step": 23, "maneuverability_step": 21}
    assert wanted.items() <= card().stats.items()


@pytest.mark.parametrize(("rating", "maneuvers"), [(0, 0), (3, 0), (4, 1), (7, 1), (8, 2), (15, 3)])
def test_an_officer_maneuver_takes_four_full_ranks(card, rating, maneuvers):
    assert card(rating=rating).stats["officer_maneuvers"] == maneuvers


def test_attack_ratings_and_squad_bonuses(card):
    stats = card(
        batteries=[UNIT | {"side": "both"}, FOCUS],
        weapons=[UNIT | {"size": 3}],
        boarding_units=[{"step": 12, "size": 20, "cr": 4}],
        squads=[1, 2, {"name": "Riggers", "members": 5}],
    ).stats
    assert stats["battery_ratings"] == [19, 19, 16]
    assert stats["boarding_ratings"] == [36]
    assert stats["squad_bonuses"] == [0, 2, 8]


def test_the_arcane_focus_takes_its_figures_from_the_spell(card):
    casting, idle = card(batteries=[FOCUS, {"name": "Arcane Focus"}]).model.values["batteries"]
    fixed = {"crew": 2, "long_range": None, "shots": 1, "cost": 5000, "weight": 150}
    assert (fixed | {"damage_step": 17, "short_range": 80}).items() <= casting.items()
    assert (fixed | {"damage_step": None, "short_range": None}).items() <= idle.items()


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"batteries": [UNIT | {"size": 2}]}, "size is 2, outside 3 to 20"),
        ({"boarding_units": [UNIT | {"size": 21}]}, "size is 21, outside 3 to 20"),
        ({"squads": [6]}, "size is 6, outside 1 to 5"),
        ({"elite_teams": [{"adepts": 6}]}, "adepts is 6, outside 0 to 5"),
        ({"batteries": [{"attack_step": 9, "size": 4}]}, "has no challenge_rating"),
        ({"batteries": [FOCUS | {"count": 2}]}, "each arcane focus is a battery by itself"),
        ({"batteries": [FOCUS | {"long_range": 90}]}, "has no long_range of its own"),
        ({"batteries": [UNIT | {"circle": 3}]}, "only a focus has a circle"),
        ({"batteries": [UNIT | {"short_range": 9, "long_range": 8}]}, "long range 8 is less than short range 9"),
        ({"batteries": ["arcane fokus"]}, "Did you mean 'arcane focus'?"),
        ({"squads": [2, 3], "override": {"squad_bonuses": {"value": [4], "why": "Keen"}}}, "1 figure, but needs 2"),
        ({"expect": {"physical_defense": 12}}, "expected physical_defense 12, but the rules give 11"),
    ],
)
def test_refusals(write, run, fields, message):
    assert message in run("check", "--strict", write("a.yaml", airship(**fields)), code=1).output


def test_an_override_flows_on_and_is_explained(card, run):
    stats = card(override={"maneuverability": {"value": 9, "why": "New rudder"}}).stats
    assert (stats["physical_defense"], stats["maneuverability_step"], stats["speed_step"]) == (14, 24, 23)
    assert "maneuverability + defense.base = 9 + 5" in run("explain", "a.yaml", "physical_defense").stdout


def test_card_and_sheet_print_everyone_aboard(write, run):
    text = airship(
        captain="Orsk",
        batteries=[UNIT | FOCUS | {"notes": "Hums."}],
        boarding_units=[UNIT | {"name": "Guards"}, UNIT],
        squads=[{"name": "Riggers", "size": 4, "step": 9}],
        elite_teams=[{"name": "Seal", "leader": "Ilvane", "adepts": 3}],
        override={"boarding_ratings": {"value": [21, 19], "why": "Veterans"}},
    )
    run("build", write("a.yaml", text), "--layout", "cards", "-o", "card.pdf")
    run("sheet", "a.yaml", "-o", "sheet.pdf")
    _, back = read_pdf("card.pdf")
    (sheet,) = read_pdf("sheet.pdf")
    for words in (
        "23 21 2",
        "Captain Orsk: rating 9, step 15",
        "assault, board, break off, ram",
        "Arcane focus 19",
        "17 80",
        "Bolt: effect 12 + circle 5",
        "Attune it first. Spellcasting +5; no called shots",
        "Hums.",
        "one Action and one Effect test a round",
        "Guards 21†",
        "Riggers +6",
        "Seal: Ilvane and 3 adepts",
        "† boarding ratings 21, 19: Veterans",
    ):
        assert words in back.text
        assert words in sheet.text
    assert "5,000 silver, 150 lb" in sheet.text


def test_house_rules_reach_cards_and_reference_cards(write, run, card):
    changes = {
        "defense": {"base": 7},
        "squads": {"size": {"most": 6}, "step_bonus": 1},
        "weapons": {"bombard": {"crew": 4, "damage_step": 20}},
    }
    write("cardgen.yaml", as_yaml(rules={"earthdawn": changes}))
    ruled = card(squads=[6], batteries=["bombards"])
    assert (ruled.stats["physical_defense"], ruled.stats["squad_bonuses"]) == (13, [5])
    run("build", "a.yaml", "--reference", "--layout", "cards", "-o", "deck.pdf")
    text = pdf_text("deck.pdf")
    for words in ("House rules: physical defense, squad bonuses, weapons", "maneuverability + 7", "Damage step 20"):
        assert words in text


def test_sheets_and_reference_cards_have_the_previews_rules(write, run):
    run("build", write("a.yaml", airship(batteries=[FOCUS])), "--reference", "--layout", "cards")
    run("sheet", "a.yaml")
    cards, sheet = pdf_text("deck.pdf"), pdf_text("sheets.pdf")
    for words in ("Patterncraft test", "a minute for each success", "up to 4 rounds", "from the highest"):
        assert words in cards
        assert words in sheet
    for words in ("adds 2 to one Action and one Effect test a round", "does not roll to hit", "Each success is a hit"):
        assert words in cards
