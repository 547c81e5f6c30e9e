"""What a game registers, and how its records, schemas and tables hold together."""

import json
from types import UnionType
from typing import get_args, get_origin, get_type_hints

import pytest
from msgspec.structs import replace

import cardgen
from cardgen.core.record import Record, written_name
from cardgen.games import calidar
from cardgen.project.loading import load_deck
from cardgen.rules import registry
from cardgen.rules.fleet import fleet_kind
from cardgen.rules.kind import Design, Kind
from cardgen.rules.registry import bundled_game
from cardgen.rules.scenario import SCENARIO
from cardgen.rules.tables import Tables
from cardgen.rules.worksheet import Worksheet
from tests.support import as_yaml, monster, only_card, ship


def disagreements(rule, annotation, path=""):
    """Fields that only one of a schema and its record has, at any depth."""
    options = get_args(annotation) if isinstance(annotation, UnionType) else [annotation]
    for kind in options:
        if get_origin(kind) is tuple:
            yield from disagreements(rule.item, get_args(kind)[0], path)
        elif get_origin(kind) is dict and rule.other_fields:
            yield from disagreements(rule.other_fields, get_args(kind)[1], path)
        elif isinstance(kind, type) and issubclass(kind, Record):
            hints = {written_name(kind, name): get_type_hints(kind)[name] for name in kind.__struct_fields__}
            yield from (f"{path}{name}" for name in rule.fields.keys() - hints.keys())
            for name in rule.fields.keys() & hints.keys():
                yield from disagreements(rule.fields[name], hints[name], f"{path}{name}.")


def test_whatever_calidars_schema_allows_has_a_typed_place():
    game = bundled_game("calidar")
    common = {"game", "kind", "format", "like", "add", "remove", "credit", "copies", "expect", "override"}
    common |= {"art", "art_fit", "art_focus", "art_zoom"}
    for kind in game.registered:
        rule = game.definition_rule(kind.name, game.tables)
        assert set(disagreements(rule, kind.design)) == common
        assert set(rule.fields["expect"].fields) == set(kind.stats.__struct_encode_fields__)
    for kind in (fleet_kind(()), SCENARIO):
        assert set(disagreements(game.definition_rule(kind.name, game.tables), kind.design)) == {
            "game",
            "kind",
            "format",
        }
    assert list(disagreements(game.house_rules_rule(game.tables), game.tables_type)) == []


def test_a_misspelt_rule_or_stat_is_an_error():
    game = bundled_game("calidar")
    kind, tables = game.kinds["ship"], game.typed_tables(game.tables)
    sheet = Worksheet(None, tables, kind.stats, standings=game.tables.entries, labels={}, overrides={}, places={})
    assert sheet.rules.hulls["clipper"].sr_factor == 0.8
    for misspelt in (lambda: sheet.rules.hulls["clipper"].sr_facter, lambda: sheet.rules.huls):
        with pytest.raises(AttributeError):
            misspelt()
    with pytest.raises(KeyError):
        sheet.rules.hulls["cliper"]
    with pytest.raises(AttributeError, match="hit_scor"):
        _ = sheet.stats.hit_scor


def test_a_figure_in_the_tables_needs_a_standing():
    with pytest.raises(ValueError, match=r"defense\.base\.publised has no standing"):
        Tables.parse({"defense": {"base": {"publised": 5}}})


class Port(Design):
    berths: int


def test_a_definition_need_not_be_a_card(run, write, monkeypatch):
    port = Kind("port", "ports", Port, Record, lambda _: None, lambda sheet: 2 * sheet.design.berths)
    game = replace(calidar.GAME, registered=[*calidar.GAME.registered, port])
    game.schema["kinds"]["port"] = {"fields": {"berths": {"type": "integer", "min": 1, "required": True}}}
    monkeypatch.setattr(registry, "bundled_game", lambda _name: game)
    path = write("a.yaml", ship() + "---\n" + as_yaml(kind="port", name="Glorathon", berths=4))
    assert [(found.name, found.kind) for found in load_deck([path]).definitions] == [
        ("Heron", "ship"),
        ("Glorathon", "port"),
    ]
    assert load_deck([path]).definitions[1].model == 8
    assert [card.name for card in cardgen.load(path)] == ["Heron"]
    assert [row["name"] for row in json.loads(run("stats", path, "--format", "json").stdout)] == ["Heron"]
    (problem,) = cardgen.check(write("b.yaml", as_yaml(kind="port", name="Glorathon", berths=4, copies=2)))
    assert problem.message == "unknown field 'copies'"


def test_weapons_are_given_as_numbers(run, write):
    write("cardgen.yaml", "edition: 2")
    path = write("a.yaml", ship(weapons=[{"type": "heavy catapult", "at": "midship", "side": "both", "count": 2}]))
    expected = {
        "name": "heavy catapult",
        "count": 4,
        "damage": {"text": "4Hi+10", "dice": [{"count": 4, "sides": 10}], "bonus": 10, "average": 32, "elements": {}},
        "range": {"min": 2, "max": 9},
        "shots": 1,
        "reload_rounds": 1,
        "crew": 8,
        "area": False,
        "recharge": None,
        "starfolk": False,
        "mounts": [
            {"at": "midship", "side": "port", "count": 2, "arcs": [{"bearing": 270, "span": 120}]},
            {"at": "midship", "side": "starboard", "count": 2, "arcs": [{"bearing": 90, "span": 120}]},
        ],
    }
    (row,) = json.loads(run("stats", path, "--format", "json").stdout)
    assert (row["weapons"], row["attacks"]) == ([expected], [])
    assert only_card(path).weapons == [expected]


@pytest.mark.parametrize(
    ("typed", "dice", "bonus"),
    [
        ("2d10+8 plus 2d6 fire", [(2, 10), (2, 6)], 8),
        ("M+Lo", [(1, 8), (1, 6)], 0),
        ("1d8 - 1", [(1, 8)], -1),
        ("1d8+4 or 1d10+4 with two hands", [(1, 8)], 4),
        ("1d6, and stuns for 2d4 turns", [(1, 6)], 0),
        ("1d20", [(2, 10)], 0),
    ],
)
def test_an_attack_adds_up_the_dice_that_every_hit_rolls(write, typed, dice, bonus):
    (attack,) = only_card(write("a.yaml", monster(attacks=[{"name": "Bite", "damage": typed, "count": 2}]))).attacks
    assert [(term["count"], term["sides"]) for term in attack["damage"]["dice"]] == dice
    assert (attack["name"], attack["count"], attack["damage"]["bonus"]) == ("Bite", 2, bonus)


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        (
            {"game": "arrrr", "hd": 4, "sails": 2, "weapons": ["swivel cannon"]},
            {"range": {"min": 0, "max": 4}, "average": 6.5},
        ),
        (
            {"game": "sword-of-terra", "hull": 9, "threshold": 3, "thrust": 2, "turning_cost": 1, "target_number": 5}
            | {"weapons": [{"name": "Laser", "damage": "2d6-1", "range": "2-8", "arcs": "sides"}]},
            {"range": {"min": 2, "max": 8}, "arcs": ["port", "starboard"], "average": 6},
        ),
        (
            {"game": "sky-galleons", "hull_size": 3, "tons": 250, "engine_size": 2}
            | {"guns": [{"type": "Rod gun", "damage": 2, "range": "3/6", "penetration": 1}]},
            {"range": "3/6", "penetration": 1, "average": 2},
        ),
        (
            {"game": "earthdawn", "speed": 8, "maneuverability": 7, "rating": 5, "rating_step": 9}
            | {"batteries": [{"weapon": "arcane focus", "circle": 5, "spell": {"effect": 12, "range": 40}}]},
            {"damage_step": 17, "short_range": 80, "crew": 2},
        ),
    ],
    ids=lambda value: value.get("game", ""),
)
def test_every_game_gives_its_weapons(write, fields, expected):
    (weapon,) = only_card(write("a.yaml", as_yaml(name="Tern", **fields))).weapons
    assert (weapon | weapon.get("damage", {})).items() >= expected.items()
