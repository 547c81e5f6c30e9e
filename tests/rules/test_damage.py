"""A unit's damage, log and fate, as they are read."""

from pathlib import Path

import pytest

import cardgen
from cardgen.core import bundled
from cardgen.project.loading import load_deck
from cardgen.rules.battlefield import number_of
from cardgen.rules.registry import GAMES
from tests.support import fleet, scenario, ship

OWN_GAME = """
title: Tin Ships
credit: Tin Ships
kinds:
  ship:
    cost: price
    fields:
      hull: {type: integer, default: 12}
      price: {type: integer, default: 40}
      armor: {default: {}, fields: {fore: {type: integer, default: 4}, aft: {type: integer, default: 2}}}
      weapons: {type: list, fields: {name: string, facing: string}}
    sheet:
      tracks: [hull, {boxes: hull * 2, label: Deck hands}, armor]
"""


@pytest.fixture
def red(write):
    def read(*units, **fields):
        write("cardgen.yaml", "edition: 2")
        write("fleets/red.yaml", fleet(units=list(units), **fields))
        return next(own.model for own in load_deck([Path("fleets/red.yaml")]).sound().definitions)

    return read


def lost(found):
    losses = found.everyone[0].card.condition.losses
    return {own.track.key: {part.key: count for part, count in own.parts} or own.lost for own in losses}


@pytest.mark.parametrize(
    ("damage", "expected"),
    [
        ({"SR": 45, "crew": "20", "masts": 0}, {"sr": 45, "crew": 20}),
        ({"masts": 4}, {"masts": {"upright": 2, "port": 1, "starboard": 1}}),
        ({"mast": {"Port": 2}}, {"masts": {"port": 2}}),
        ({"masts": ["port", "upright", "port"]}, {"masts": {"upright": 1, "port": 2}}),
        ({"weapons": "light catapult"}, {"weapons": {"light catapult": 1}}),
        ({"weapons": ["ballista"]}, {"weapons": {"ballista at midship port": 1}}),
        ({"weapons": ["starboard ballista"]}, {"weapons": {"ballista at midship starboard": 1}}),
        ({"weapons": ["Scorpion (aft)"]}, {"weapons": {"scorpion at aft": 1}}),
        (
            {"weapons": ["ballista", "ballista at port"]},
            {"weapons": {"ballista at midship port": 1, "ballista at midship starboard": 1}},
        ),
        ({"weapons": ["2 scorpions"]}, {"weapons": {"scorpion at fore port": 1, "scorpion at fore starboard": 1}}),
        ({"commander": "fallen"}, {"commander": 1}),
        ({"commander": True}, {"commander": 1}),
        ({"commander": False, "weapons": []}, {}),
    ],
)
def test_damage_is_read_as_people_write_it(red, damage, expected):
    assert lost(red({"card": "Star Phoenix", "damage": damage})) == expected


@pytest.mark.parametrize(
    ("damage", "message", "hint"),
    [
        ("sr: 121", "has lost 121 of her SR, but has only 120", "from 0 to 120"),
        ("sr: -5", "below 0", "sr: 5"),
        ("sr: half", "damage.sr: 'half' is not a number", ""),
        ("sr: [hull]", "must say how much", "up to 120"),
        ("hull: 5", "no track named 'hull'", "sr, crew, masts, weapons, commander"),
        ("masts: {port: 4}", "has lost 4 of 'port', but has only 3", "from 0 to 3"),
        ("masts: [0, 2, 0]", "not of names", "{port: 2}"),
        ("weapons: [balista]", "no 'balista' among the weapons of 'Star Phoenix'", "Did you mean 'ballista'?"),
        ("weapons: [trebuchet]", "no 'trebuchet'", "light catapult, ballista at midship port"),
        ("weapons: [ballista at aft]", "no 'ballista at aft'", "ballista"),
        ("weapons: [ballista, ballista, ballista]", "has lost 3 of 'ballista', but has only 2", ""),
        ("weapons: 2", "but which?", "weapons: {light catapult: 1}"),
        ("commander: heroic", "must say how much", "commander: fallen"),
    ],
)
def test_wrong_damage_is_a_located_error(write, damage, message, hint):
    write("cardgen.yaml", "edition: 2")
    write(
        "fleets/red.yaml",
        f"kind: fleet\nname: Red\nunits:\n- card: Star Phoenix\n  damage:\n    crew: 1\n    {damage}\n",
    )
    (problem,) = cardgen.check()
    assert (problem.severity, problem.location.line) == ("error", 7)
    assert message in problem.message
    assert hint in problem.hint


def test_damage_on_several_vessels_says_how_to_split_them(write):
    write("fleets/red.yaml", fleet(units=[{"card": "Tin Kettle", "names": ["Hammer", "Tongs"], "damage": {"sr": 1}}]))
    (problem,) = cardgen.check()
    assert "{card: Tin Kettle, name: Hammer, damage: …}" in problem.hint


def test_a_wreck_is_left_out_and_the_others_keep_their_numbers(red):
    found = red({"card": "Star Phoenix", "wrecked": True, "log": ["Burned."]}, "Star Phoenix", limit=100)
    assert [card.name for card in found.cards] == ["Star Phoenix 2"]
    assert [(own.card.name, own.card.condition.log, own.unit) for own in found.absent] == [
        ("Star Phoenix 1", ("Burned.",), 0)
    ]
    assert (found.size, found.points) == (1, 100)


def test_a_wrecked_carrier_takes_her_boats_with_her(red, write):
    write("ships/heron.yaml", ship(length=200, carries=["Pegasus"]))
    found = red({"card": "Heron", "wrecked": True}, "Heron")
    assert [(own.card.name, own.carrier) for own in found.vessels] == [("Heron 2", None), ("Pegasus 2", 0)]


def test_a_fleet_of_wrecks_is_sound_but_cannot_be_a_side(red, write, run):
    assert red({"card": "Roc", "wrecked": True}).members == ()
    for command in ("kit Red Roc", "build fleets/red.yaml", "sheet --only Red", "tokens fleets/red.yaml"):
        assert "'Red' has no vessel left that can fight" in run(*command.split(), code=1).stderr
    write("scenarios/a.yaml", scenario(sides=["Red", "Roc"]))
    assert [own.message for own in cardgen.check()] == ["'Red' has no vessel left that can fight"]


@pytest.mark.parametrize(
    ("card", "damage", "why"),
    [
        ("Star Phoenix", {"sr": 120}, "she has no SR left"),
        ("Star Phoenix", {"crew": 148}, "she has no crew left"),
        ("Star Phoenix", {"masts": {"port": 3, "upright": 3}}, "she can neither steer nor shoot"),
        ("Star Phoenix", {"masts": {"port": 3}, "weapons": 6}, "she can neither steer nor shoot"),
    ],
)
def test_a_vessel_that_cannot_fight_is_left_out_with_a_warning(red, card, damage, why):
    assert [own.name for own in red({"card": card, "damage": damage}, "Roc").cards] == ["Roc"]
    assert [(own.severity, own.message) for own in cardgen.check()] == [
        ("warning", f"'{card}' is left out of battles, since {why}")
    ]


@pytest.mark.parametrize("game", GAMES)
def test_every_bundled_vessel_can_lose_each_part_by_its_key(red, game):
    for card in load_deck(bundled.DEFINITIONS, game=game).cards:
        damage = {own.key: {part.key: part.size for part in own.parts} or own.size for own in card.tracks}
        assert damage
        assert lost(red({"card": card.name, "damage": damage}, game=game)) == damage


def test_a_game_of_ones_own_has_the_tracks_of_its_sheet(red, write):
    write("games/tin/game.yaml", OWN_GAME)
    write("ships/a.yaml", "game: tin\nname: Tub\nweapons: [{name: gun, facing: port}, {name: gun, facing: aft}]")
    damage = {"hull": 3, "deck hands": 24, "armor": {"aft": 2}, "weapons": ["aft gun"]}
    found = red({"card": "Tub", "damage": damage})
    assert lost(found) == {"hull": 3, "deck_hands": 24, "armor": {"aft": 2}, "weapons": {"gun at aft": 1}}
    assert found.points == 40


def test_the_others_keep_their_hexes_when_one_is_wrecked(red, write):
    red("Petrel", {"card": "Roc", "wrecked": True}, "Harpy")
    starts = [{"side": "Red", "at": ["0202", "0303", "0404"]}]
    write("scenarios/a.yaml", scenario(sides=["Red", "Wyvern"], deployment=starts))
    (battle,) = load_deck([Path("scenarios/a.yaml")]).sound().definitions
    assert list(map(number_of, battle.model.battlefield.starts[0].cells)) == ["0202", "0404"]


def test_an_objective_that_names_a_wreck_says_so(red, write):
    red("Petrel", {"card": "Roc", "wrecked": True})
    write("scenarios/a.yaml", scenario(sides=["Red", "Wyvern"], objectives=[{"side": "Wyvern", "destroy": ["Roc"]}]))
    assert sorted(own.message for own in cardgen.check()) == [
        "'Roc' cannot take part in this battle, so this objective leaves her out",
        "too few of its vessels can take part, so this objective is left out",
    ]
