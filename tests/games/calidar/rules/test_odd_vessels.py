"""Anchored ships, garrisons and carriers: their figures, cards and sheets."""

from itertools import chain

import pytest

import cardgen
from tests.support import monster, only_card, pdf_text, ship

GUNS = [{"type": "ballista", "at": "midship", "side": "both"}]
LOAD = [{"card": "Firefly", "count": 2, "experience": "veteran"}, {"card": "Griffon", "names": ["Beaky"]}]


def printed(run, write, text):
    write("a.yaml", text)
    run("build", "a.yaml")
    run("sheet", "a.yaml")
    return pdf_text("deck.pdf"), pdf_text("sheets.pdf")


@pytest.mark.parametrize("drive", [{"sails": None}, {}, {"magic": True}])
def test_an_anchored_ship_never_moves(run, write, drive):
    for text in printed(run, write, ship(anchored=True, **drive)):
        assert "Anchored. She never moves or turns" in text
        assert "anchoring" in text.partition("House defaults:")[2]
        assert not any(words in text for words in ("Turn after", "half MV", "MASTS", "hard to steer"))
    stats = only_card("a.yaml").stats
    assert {stats["mv"], stats["turn"], stats["climb"], *chain(*stats["mv_table"].values())} == {0}


def test_anchoring_is_priced_by_its_table(write):
    write("cardgen.yaml", "edition: 2")
    path = write("a.yaml", ship(anchored=True, weapons=GUNS))
    whole, usual = (
        cardgen.load(path, rules=write("r.yml", f"rules: {{anchoring: {{points_share: {share}}}}}"))[0].stats["points"]
        for share in (100, 0.65)
    )
    assert only_card(path).stats["points"] == usual == round(whole * 0.0065)
    assert usual < only_card(write("b.yaml", ship(weapons=GUNS))).stats["points"]


def test_a_ship_held_at_mv_0_does_not_run_downwind(write):
    card = only_card(write("a.yaml", ship(sails=None, magic=True, override={"mv": {"value": 0, "why": "Moored"}})))
    assert set(chain(*card.stats["mv_table"].values())) == {0}


def test_a_garrison_counts_in_crew_officers_and_points(run, write):
    bare = only_card(write("b.yaml", ship())).stats
    for text in printed(run, write, ship(marines=120)):
        assert "120 airvaliants" in text
    stats = only_card("a.yaml").stats
    assert (stats["marines"], stats["crew"]) == (120, bare["crew"] + 120)
    assert stats["officers"] == 2 + 1 + round(stats["crew"] / 50)  # 5.1.4
    assert stats["points"] > bare["points"]


@pytest.mark.parametrize(("typed", "marines"), [(1, 1), (0, 0), ("1,200", 1200), ("no", 0)])
def test_marines_as_typed(write, typed, marines):
    assert only_card(write("a.yaml", ship(marines=typed))).stats["marines"] == marines


def test_a_carrier_costs_herself_and_her_load(run, write):
    card, sheet = printed(run, write, ship(carries=LOAD))
    assert "2 × Firefly (veteran crew), Griffon (Beaky). After her move she may launch 2" in card
    assert "Tick each as it is launched. Firefly Firefly Beaky" in sheet
    parts = [ship(), "name: F\nlike: Firefly\nexperience: veteran\n", "name: G\nlike: Griffon\n"]
    bare, skiff, rider = (own.stats["points"] for own in cardgen.load(write("b.yaml", "---\n".join(parts))))
    assert only_card("a.yaml").stats["points"] == bare + 2 * skiff + rider


def test_editing_a_carried_card_reprices_the_carrier_through_the_cache(run, write):
    write("cardgen.yaml", "edition: 2")
    write("ships/heron.yaml", ship(carries=["Imp"]))
    shown = []
    for points in (10, 25):
        write("monsters/imp.yaml", monster(name="Imp", override={"points": {"value": points, "why": "Set"}}))
        run("build", "--only", "Heron")
        shown.append(int(pdf_text("deck.pdf").partition(" points")[0].split()[-1]))
    assert shown[1] - shown[0] == 15


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"carries": ["Heron"]}, "names itself"),
        ({"carries": ["Lantern Rock"]}, "a vessel that is carried cannot carry others"),
        ({"carries": [{"card": "Harpy", "count": 21}]}, "over the limit of 20 aboard"),
        ({"carries": ["Sovereign of Storms"]}, "no shorter than the ship that carries her"),
        ({"marines": "lots"}, "Write true, false or how many"),
        ({"marines": -3}, "outside 0 to 10,000"),
        ({"anchored": True, "override": {"mv": {"value": 2, "why": "Tow"}}}, "an anchored ship never moves"),
    ],
)
def test_what_cannot_be_is_explained(write, fields, words):
    (problem,) = cardgen.check(write("a.yaml", ship(**fields)))
    assert words in str(problem)
