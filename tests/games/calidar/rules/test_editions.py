import json
from itertools import permutations

import pytest
import yaml

import cardgen
from cardgen.core import bundled
from cardgen.project.loading import load_deck
from tests.support import monster, only_card, pdf_text, ship

GAME = bundled.PACKAGE / "games/calidar"
STEAMER = {"sails": None, "engine": True, "length": 60}


def leaves(table, path=()):
    for key, value in table.items():
        yield from leaves(value, (*path, key)) if isinstance(value, dict) else [(*path, key)]


@pytest.mark.parametrize("file", ["edition-1.yaml", "edition-2.yaml"])
def test_an_older_edition_differs_only_in_house_figures(file):
    newest, older = (yaml.safe_load((GAME / name).read_text()) for name in ("tables.yaml", file))
    for path in leaves(older):
        entry, standings = newest, set()
        for key in path:
            if key not in entry:
                break
            entry = entry[key]
            standings |= {"house", "inferred", "published"} & set(entry)
        assert standings == {"house"}, path


def test_a_larger_target_is_never_harder_to_hit(write):
    same_armor = {"override": {"ar": {"value": 20, "why": "Test"}}}
    by_size = [monster(size=size, **same_armor) for size in ("small", "human", "horse")]
    by_size += [ship(length=20, **same_armor), monster(size="large", **same_armor), ship(length=80, **same_armor)]
    by_size += [monster(size="colossal", **same_armor), ship(length=200, **same_armor)]
    needed = [only_card(write("a.yaml", text)).model.needed_to_hit for text in by_size]
    assert needed == sorted(needed, reverse=True)


def test_the_authors_dragon_of_ar_35_is_hit_on_70(write):
    assert only_card(write("a.yaml", monster(size="large", ar=35))).model.needed_to_hit == 70


def test_armor_tells_on_every_bundled_card():
    """Five more or less would change the chance to hit, so none is down to the natural rolls."""
    assert all(10 < card.model.needed_to_hit <= 90 for card in load_deck().cards if card.game == "calidar")


def test_no_catapult_hits_harder_than_the_authors_trebuchet(write):
    weapons = [{"type": name, "at": "fore"} for name in ("light catapult", "heavy catapult", "trebuchet")]
    light, heavy, trebuchet = (
        own.damage.total for own in only_card(write("a.yaml", ship(weapons=weapons))).model.weapons
    )
    assert light.mean < heavy.mean < trebuchet.mean
    assert heavy.maximum < trebuchet.maximum == 24


def test_no_edition_means_the_newest(run, write):
    """Edition 1 classes every steamer D."""
    file = write("deck/a.yaml", ship(**STEAMER))
    assert [only_card(file, **chosen).stats["class"] for chosen in ({}, {"edition": 1})] == ["B", "D"]
    write("deck/cardgen.yaml", "title: Fleet")
    assert only_card(file).stats["class"] == "B"
    write("deck/cardgen.yaml", "edition: 1")
    assert [only_card(file, **chosen).stats["class"] for chosen in ({}, {"edition": 2})] == ["D", "B"]
    assert json.loads(run("stats", file, "--edition", 2, "--format", "json").stdout)[0]["stats"]["class"] == "B"


@pytest.mark.parametrize(
    ("settings", "claims", "hinted"),
    [
        (None, {"class": "D", "mv": 3}, ["class", "mv"]),
        ("title: Fleet", {"class": "D", "sr": 61}, ["class"]),
        ("edition: 2", {"class": "D"}, []),
        # House rules lie over the older edition too, even one that only repeats the newest figure.
        ("rules: {innate: {engine: {D: 9}}}", {"mv": 9}, ["mv"]),
        ("rules: {innate: {engine: {D: 4}}}", {"mv": 3}, []),
    ],
)
def test_a_failed_claim_names_the_older_edition_in_which_it_holds(write, settings, claims, hinted):
    if settings:
        write("cardgen.yaml", settings)
    problems = cardgen.check(write("a.yaml", ship(**STEAMER, expect=claims)))
    assert [problem.facts["stat"] for problem in problems] == list(claims)
    assert [problem.facts["stat"] for problem in problems if "put edition: 1 in" in problem.hint] == hinted


def test_the_hinted_step_mends_the_claim(run, write):
    file = write("a.yaml", ship(**STEAMER, expect={"class": "D"}))
    assert "put edition: 1 in a cardgen.yaml" in run("check", file, code=1).stdout
    assert "edition" not in run("check", file, "--edition", 2, code=1).stdout
    write("cardgen.yaml", "edition: 1")
    run("check", file)


def test_house_rules_lie_over_the_edition(write):
    write("cardgen.yaml", "edition: 2\nrules: {innate: {engine: {B: 9}}}")
    assert only_card(write("a.yaml", ship(**STEAMER))).stats["mv"] == 9


def test_an_unknown_edition_is_refused(run, write):
    file = write("a.yaml", ship())
    assert "--edition" in run("check", file, "--edition", 4, code=2).stderr
    with pytest.raises(ValueError, match="edition"):
        cardgen.load(file, edition=4)
    write("cardgen.yaml", "edition: 4")
    assert "cardgen.yaml:1" in run("check", file, code=1).stdout


@pytest.mark.parametrize(("edition", "is_printed"), [(1, False), (2, True)])
def test_cards_print_points_from_edition_2(run, write, edition, is_printed):
    file = write("a.yaml", ship(expect={"sr": 120}))
    run("build", file, "--edition", edition)
    assert (f"{only_card(file, edition=edition).stats['points']} points" in pdf_text("deck.pdf").lower()) == is_printed


def test_no_weapon_beats_another_in_damage_range_and_crew_at_once(write):
    types = ["scorpion", "ballista", "light catapult", "heavy catapult", "trebuchet", "cannon", "battle-rod"]
    card = only_card(write("a.yaml", ship(weapons=[{"type": name, "at": "fore"} for name in types])), edition=2)
    merits = {
        own["name"]: (
            own["damage"]["average"] * own["shots"] / (1 + own["reload_rounds"]),
            own["range"]["max"],
            -own["crew"],
        )
        for own in card.weapons
    }
    assert len(merits) == len(types)
    for first, second in permutations(merits, 2):
        assert any(own < theirs for own, theirs in zip(merits[first], merits[second], strict=True)), (first, second)


def test_every_bundled_vessel_can_turn_in_a_moderate_wind(write):
    """After its straight hexes for 1 MV, or early for 2 while its MV is 5 or less (3.3)."""
    for card in cardgen.load():
        best = max(card.stats["mv_table"]["moderate"])
        assert best > card.stats["turn"] or 2 <= best <= 5, card.name


def test_a_small_steamer_is_handier_than_an_ironclad(write):
    write("a.yaml", ship(**STEAMER) + "---\n" + ship(**STEAMER, name="Anvil", hull="ironclad"))
    steamer, ironclad = (card.stats for card in cardgen.load("a.yaml", edition=2))
    assert steamer["turn"] < ironclad["turn"]
    assert steamer["mv"] > ironclad["mv"]
