import json

PECK = {
    "name": "Peck",
    "desc": "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) acid damage.",
}
KITE = {"name": "Gale Kite", "size": "Large", "hit_points": 45, "hit_dice": "6d10+12", "armor_class": 14}
FIGURES = ("5e", 72, 14, 60)


def test_5e_bits(convert):
    spells = [{"name": "Fog", "usage": {"type": "at will"}}, {"name": "Hail", "usage": {"type": "per day", "times": 2}}]
    record = KITE | {
        "index": "gale-kite",
        "hit_dice": "6d10",
        "hit_points_roll": "6d10+12",
        "armor_class": [{"type": "natural", "value": 14}, {"type": "spell", "value": 17}],
        "speed": {"walk": "10 ft.", "fly": "60 ft."},
        "actions": [
            PECK | {"usage": {"type": "recharge on roll", "dice": "1d6", "min_value": 5}},
            {"name": "Spellcasting", "desc": "It casts:", "spellcasting": {"spells": spells}},
        ],
        "legendary_actions": [{"name": "Soar", "desc": "It rises."}],
    }
    run = convert([record])
    assert (run.figures, run.reaches) == (FIGURES, {"Peck": (False, None, "5-6")})
    assert run.abilities == {"Spellcasting": "It casts:\nAt will: Fog\n2/Day: Hail", "Legendary: Soar": "It rises."}


def test_open5e_v1_page(convert):
    record = KITE | {"slug": "k", "speed": {"fly": "60"}, "reactions": None, "document__title": "Sky Book"}
    run = convert({"count": 1, "next": None, "results": [record]})
    assert (run.figures, run.monster["credit"]) == (FIGURES, "Sky Book")


def test_open5e_v1_fixture(convert):
    fields = KITE | {"speed_json": '{"fly": 60}', "actions_json": json.dumps([PECK]), "reactions_json": "null"}
    run = convert([{"model": "api.monster", "pk": "k", "fields": fields}])
    assert (run.figures, run.rows) == (FIGURES, [("Peck", 1, "1d8+3 acid")])


def test_open5e_v2_damage_comes_from_the_text(convert):
    record = KITE | {
        "key": "k",
        "size": {"key": "large", "name": "Large"},
        "speed": {"fly": 60.0, "unit": "feet"},
        "document": {"name": "Sky Book", "publisher": {"key": "p", "name": "Kite Press"}},
        "actions": [
            {"name": "Soar", "desc": "It rises.", "action_type": "LEGENDARY_ACTION", "legendary_action_cost": 2},
            PECK | {"action_type": "ACTION", "attacks": [{"damage_die_count": 9, "damage_die_type": "D4"}]},
        ],
    }
    run = convert(record)
    assert (run.figures, run.rows) == (FIGURES, [("Peck", 1, "1d8+3 acid")])
    assert run.abilities == {"Legendary: Soar (Costs 2 Actions)": "It rises."}
    assert run.monster["credit"] == "Sky Book, Kite Press"


def test_json_lines_and_trailing_commas(convert, kite):
    lines = [json.dumps(kite(name=name)).replace('."}', '.",}') for name in ("A, ]", "B")]
    assert list(convert("\n".join(lines)).monsters) == ["A, ]", "B"]


def test_other_programs_json_is_read_by_its_labels(convert):
    figures = {"AC": {"Value": 14, "Notes": ""}, "HP": {"Value": 45, "Notes": "(6d10+12)"}, "Speed": ["fly 60 ft."]}
    peck = f"<p><em><strong>Peck.</strong></em> {PECK['desc']}</p>"
    run = convert({"Name": "Gale Kite", "Type": "Large beast, unaligned", "Actions": peck, **figures})
    assert (run.figures, run.rows, run.monster["size"]) == (FIGURES, [("Peck", 1, "1d8+3 acid")], "horse")
