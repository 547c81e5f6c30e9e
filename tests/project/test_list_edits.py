"""`add` and `remove` on variants."""

import pytest

import cardgen
from cardgen.core import bundled
from tests.support import as_yaml, only_card, ship

FORE = {"type": "ballista", "at": "fore"}
SIDES = {"type": "ballista", "at": "midship", "side": "both", "count": 3}
AFT = {"type": "scorpion", "at": "aft"}
CANNON = {"type": "cannon", "at": "aft"}
BASE = {"weapons": [FORE, SIDES, AFT], "abilities": [{"name": "Old Glory", "text": "She is famous."}]}


def variant(**fields):
    return as_yaml(**{"name": "Egret", "like": "Heron"} | fields)


@pytest.fixture
def heron(write):
    write("ships/heron.yaml", ship(**BASE))


def egret():
    return next(card for card in cardgen.load("ships") if card.name == "Egret")


@pytest.mark.parametrize(
    ("changes", "whole"),
    [
        ({"add": {"weapons": [CANNON]}}, {"weapons": [FORE, SIDES, AFT, CANNON]}),
        ({"Add": {"Weapon": CANNON}}, {"weapons": [FORE, SIDES, AFT, CANNON]}),
        ({"add": {"carries": ["Firefly"]}}, {"carries": ["Firefly"]}),
        ({"remove": {"weapons": ["Ballistas"]}}, {"weapons": [AFT]}),
        ({"remove": {"weapons": [{"type": "ballista", "at": "bow"}]}}, {"weapons": [SIDES, AFT]}),
        ({"remove": {"weapons": [{"side": "center"}]}}, {"weapons": [SIDES]}),
        ({"remove": {"weapons": [{"at": "midship", "count": 1}]}}, {"weapons": [FORE, SIDES | {"count": 2}, AFT]}),
        ({"remove": {"weapons": [SIDES]}}, {"weapons": [FORE, AFT]}),
        ({"remove": {"abilities": "old glory"}}, {"abilities": None}),
        ({"add": {"weapons": [FORE]}, "remove": {"weapons": ["ballista"]}}, {"weapons": [AFT, FORE]}),
        ({"weapons": [AFT], "add": {"weapons": [CANNON]}}, {"weapons": [AFT, CANNON]}),
        ({"weapons": "none", "add": {"weapons": [CANNON]}}, {"weapons": [CANNON]}),
        ({"add": {}, "remove": {"weapons": []}}, {}),
    ],
)
def test_a_variant_is_the_card_that_could_have_been_written_out(write, heron, changes, whole):
    write("ships/egret.yaml", variant(**changes))
    assert egret().revision == only_card(write("other/c.yaml", ship(name="Egret", **BASE | whole))).revision


def test_each_variant_in_a_chain_makes_its_changes_once(write, heron):
    write("ships/crane.yaml", variant(name="Crane", add={"weapons": [CANNON]}, remove={"weapons": ["scorpion"]}))
    write("ships/egret.yaml", variant(like="Crane", add={"weapons": [AFT]}))
    assert [(own["name"], own["count"]) for own in egret().weapons] == [("ballista", 7), ("cannon", 1), ("scorpion", 1)]


@pytest.mark.parametrize(
    ("changes", "message", "hint"),
    [
        ({"remove": {"weapons": ["cannon"]}}, "not among the weapons of 'Heron'", "It has: ballista; scorpion."),
        ({"remove": {"weapons": [FORE | {"at": "aft"}]}}, "'ballista, aft'", "ballista, fore; ballista, midship"),
        ({"remove": {"carries": ["Firefly"]}}, "not among the carries", "empty"),
        ({"remove": {"weapons": [{"type": "ballista", "count": 1}]}}, "ambiguous", "more of the fields"),
        ({"remove": {"weapons": [AFT | {"count": 2}]}}, "cannot remove 2", "Lower the count"),
        ({"remove": {"weapons": [{}]}}, "does not say which", "It has"),
        ({"add": {"weapons": [{"type": "cannon"}]}}, "add.weapons[1] has no 'at'", "fore"),
        ({"add": {"sails": {"sets": 1}}}, "unknown field 'sails'", "weapons"),
        ({"add": [CANNON]}, "must be a group", "Write it as in"),
        ({"add": {"weapons": [{"type": "ram", "at": "aft"}]}}, "a ram cannot stand aft", "fore"),
        ({"add": {"weapons": [CANNON] * 58}}, "60", ""),
    ],
)
def test_a_change_that_cannot_be_made_is_an_error_at_its_line(write, heron, changes, message, hint):
    write("ships/egret.yaml", variant(**changes))
    (problem,) = cardgen.check("ships")
    assert (problem.severity, problem.location.line, "egret" in problem.location.file) == ("error", 3, True)
    assert message in problem.message
    assert hint in problem.hint


@pytest.mark.parametrize("change", ["add", "remove"])
def test_they_need_a_base(write, change):
    (problem,) = cardgen.check(write("a.yaml", ship(**{change: {"weapons": [FORE]}})))
    assert (problem.location.line, "Add like" in problem.hint) == (5, True)


def test_a_word_is_removed_once_for_each_mention_and_a_default_is_a_list_too(write):
    write("cardgen.yaml", "kinds: {ship: {fields: {flags: {type: list, schema: {type: string}, default: [red, red]}}}}")
    write("ships/a.yaml", ship() + "---\n" + variant(remove={"flags": ["Red"]}, add={"flags": ["blue"]}))
    assert egret().own_fields["flags"] == ["red", "blue"]


@pytest.mark.parametrize("game", ["arrrr", "earthdawn", "sky-galleons", "sword-of-terra"])
def test_every_games_lists_can_be_changed(write, game):
    base = next(card for card in cardgen.load(bundled.DEFINITIONS, game=game) if card.weapons)
    lists = {name: held for name, held in base.own_fields.items() if isinstance(held, list) and held}
    assert lists
    for name, held in lists.items():
        last = held[-1]
        again = only_card(write("a.yaml", variant(like=base.name, remove={name: [last]}, add={name: [last]})))
        assert again.own_fields[name] == held


def test_a_spreadsheet_adds_and_removes(write, heron):
    write("cardgen.yaml", "spreadsheets: [a.csv]")
    write("a.csv", "Name,Like,Remove weapons,Add weapons\nEgret,Heron,ballista fore; scorpion,2 cannon aft\n")
    card = next(card for card in cardgen.load() if card.name == "Egret")
    assert [(own["name"], own["count"]) for own in card.weapons] == [("ballista", 6), ("cannon", 2)]
