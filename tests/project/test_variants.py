"""`like`."""

from pathlib import Path

import pytest
from PIL import Image

import cardgen
from tests.support import as_yaml, monster, only_card, pdf_text, ship

BALLISTA = [{"type": "ballista", "at": "midship", "side": "both"}]


def variant(**fields):
    return as_yaml(**{"name": "Egret", "like": "Heron"} | fields)


def egret(path="ships"):
    return next(card for card in cardgen.load(path) if card.name == "Egret")


@pytest.mark.parametrize(
    ("changes", "whole"),
    [
        ({}, {}),
        ({"length": 140}, {"length": 140}),
        ({"Sails": {"Sets": 4}}, {"sails": {"sets": 4, "masts": 3, "cut": "triangular"}}),
        ({"sails": "none", "magic": True}, {"sails": None, "magic": True}),
        ({"weapons": [{"type": "cannon", "at": "fore"}]}, {"weapons": [{"type": "cannon", "at": "fore"}]}),
        ({"colour": "green"}, {"color": "green"}),
    ],
)
def test_a_variant_is_the_card_that_could_have_been_written_out(write, changes, whole):
    base = {"sails": {"sets": 2, "masts": 3, "cut": "triangular"}, "weapons": BALLISTA, "color": "red", "length": 120}
    write("ships/a.yaml", variant(**changes))
    write("ships/b.yaml", ship(**base, expect={"sr": 120}))
    assert egret().revision == only_card(write("other/c.yaml", ship(name="Egret", **base | whole))).revision


def test_claims_are_its_own(write):
    write("ships/a.yaml", ship(length=120, expect={"sr": 120}) + "---\n" + variant(length=90, expect={"sr": 80}))
    (problem,) = cardgen.check("ships")
    assert problem.facts == {"card": "Egret", "stat": "sr", "claimed": 80, "derived": 90}


def test_a_base_is_the_projects_before_it_is_a_bundled_one(write):
    path = write("ships/egret.yaml", variant(like="Petrel"))
    assert only_card(path).stats["sr"] == 40
    assert only_card(path).small_print.credit.startswith("Homebrew. Of its model, Petrel:")
    write("ships/old/petrel.yaml", ship(name="Petrel", length=200))
    assert only_card(path).stats["sr"] == 200


def test_a_card_may_be_like_the_bundled_one_of_its_name(write):
    assert only_card(write("a.yaml", variant(name="Petrel", like="Petrel", length=60))).stats["sr"] == 60


def test_game_and_kind_are_inherited(write):
    write("ships/a.yaml", variant(like="Frigate", hd=9) + "---\n" + variant(name="Auk", like="Roc"))
    assert [(card.game, card.kind) for card in cardgen.load("ships")] == [("arrrr", "ship"), ("calidar", "monster")]
    assert [card.name for card in cardgen.load("ships", game="arrrr")] == ["Egret"]


def test_a_loose_variant_is_found_like_any_definition(write):
    write("egret.yaml", variant(like="Petrel"))
    assert [card.name for card in cardgen.load()] == ["Egret"]


def test_art_is_found_beside_the_base(write):
    write("cardgen.yaml", "title: T")
    write("ships/old/heron.yaml", ship(art="h.png"))
    Image.new("RGB", (3, 2)).save("ships/old/h.png")
    write("ships/egret.yaml", variant())
    assert egret().art.files == (Path("ships/old/h.png").resolve(),)


def test_editing_the_base_redraws_the_variant_through_the_cache(run, write):
    write("ships/egret.yaml", variant())
    for length in (130, 170):
        write("ships/heron.yaml", ship(length=length))
        run("build", "--only", "Egret")
        assert f"{length} ft" in pdf_text("deck.pdf")


@pytest.mark.parametrize(
    ("base", "words"),
    [
        (ship(length=2), ["takes this from 'Heron'", "heron.yaml:3:", "outside 5 to 2,000"]),
        (as_yaml(name="Heron", like="Egret"), ["loop", "heron.yaml:2:7", "egret.yaml:2:7"]),
        (as_yaml(name="Heron", like="Ibis"), ["heron.yaml:2:7", "no card is named 'Ibis'"]),
        ("name: Heron\nsails: {sets: 2\n", ["cannot be read", "heron.yaml:"]),
        (as_yaml(kind="fleet", name="Heron", units=["Roc"]), ["is a fleet", "heron.yaml:1:1"]),
    ],
    ids=["error", "loop", "missing", "unreadable", "fleet"],
)
def test_a_fault_in_the_base_names_both_places(write, base, words):
    write("ships/heron.yaml", base)
    (problem,) = cardgen.check(write("ships/egret.yaml", variant()))
    assert str(problem.location) == "ships/egret.yaml:2:7"
    assert [word for word in words if word not in problem.message] == []


def test_a_broken_card_of_the_users_does_not_give_way_to_a_bundled_one(write):
    write("ships/petrel.yaml", "name: Petrel\nsails: {sets: 2\n")
    (problem,) = cardgen.check(write("ships/egret.yaml", variant(like="Petrel")))
    assert "cannot be read" in problem.message


def test_a_variant_cannot_be_of_another_kind(write):
    path = write("a.yaml", monster(name="Heron") + "---\n" + variant(kind="ship"))
    (problem,) = cardgen.check(path)
    assert "kind is 'ship', but 'Heron' has monster, at a.yaml:1:1" in problem.message


def test_a_chain_has_a_limit(write):
    chain = [variant(name=f"V{number + 1}", like=f"V{number}") for number in range(21)]
    (problem,) = cardgen.check(write("a.yaml", "---\n".join([ship(name="V0"), *chain])))
    assert "more than 20 variants" in problem.message
