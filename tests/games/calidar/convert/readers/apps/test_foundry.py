import pytest
import yaml


def actor(*items, ac=None, key="system", **more):
    """Strength +3, Dexterity +4, Constitution +2, proficiency +3."""
    system = {
        "abilities": {"str": {"value": 16}, "dex": {"value": 18}, "con": {"value": 14}},
        "attributes": {
            "ac": ac or {"calc": "flat", "flat": 14},
            "hp": {"max": 45, "formula": "6d10 + 12"},
            "movement": {"fly": "60", "units": None},
        },
        "details": {"cr": 5, "type": {"value": "beast"}},
        "traits": {"size": "lg"},
    }
    listed = [{"_id": name, "name": name, "type": kind, key: fields} for name, kind, fields in items]
    return {"name": "Gale Kite", "type": "npc", key: system, "items": listed} | more


def armor(kind, value, dex=None):
    return kind, "equipment", {"equipped": True, "type": {"value": kind}, "armor": {"value": value, "dex": dex}}


def dice(number, sides, kind):
    return {"number": number, "denomination": sides, "types": [kind]}


def test_version_1_keeps_its_modifier_in_the_formula(convert):
    peck = {"actionType": "mwak", "ability": "dex", "damage": {"parts": [["1d8 + @mod", "piercing"], ["1d4", "cold"]]}}
    run = convert(actor(("Peck", "weapon", peck), key="data"))
    assert (run.figures, run.rows) == (("5e", 72, 14, 60), [("Peck", 1, "1d8+4 piercing plus 1d4 cold")])


def test_version_3_adds_a_magical_bonus_to_damage(convert):
    peck = {"actionType": "mwak", "magicalBonus": 2, "damage": {"parts": [["1d8 + @mod", "piercing"]]}}
    assert convert(actor(("Peck", "weapon", peck))).rows == [("Peck", 1, "1d8+5 piercing")]


def test_hit_dice_may_multiply_constitution(convert):
    kite = actor()
    kite["system"]["attributes"]["hp"]["formula"] = "6d10 + 6 * @abilities.con.mod"
    assert convert(kite).figures == ("5e", 72, 14, 60)


def test_version_5_fills_in_its_placeholders(convert):
    peck = {
        "description": {"value": "<p>[[/attack extended]]. [[/damage average extended]].</p>"},
        "damage": {"base": dice(2, 6, "slashing")},
        "activities": {"a": {"type": "attack", "attack": {"ability": "str"}, "damage": {"includeBase": True}}},
    }
    save = {"type": "save", "activation": {"type": "action"}, "save": {"dc": {"calculation": "con"}}}
    text = "DC [[lookup @save.dc.value activity=s]]. Failure: [[/damage average]] damage, and &amp;Reference[Prone]."
    breath = {
        "description": {"value": text},
        "uses": {"recovery": [{"period": "recharge", "formula": "5"}]},
        "activities": {"s": save | {"damage": {"parts": [dice(4, 6, "cold")]}}},
    }
    many = {"description": {"value": "The [[lookup @name lowercase]] makes two [[/item .Peck]] attacks."}}
    run = convert(
        yaml.safe_dump(actor(("Peck", "weapon", peck), ("Breath", "feat", breath), ("Multiattack", "feat", many)))
    )
    assert run.rows == [("Peck", 2, "2d6+3 slashing"), ("Breath", 1, "4d6 cold")]
    assert run.notes["Breath"] == "DC 13. Failure: 14 (4d6) cold damage, and Prone."
    assert run.abilities == {"Multiattack": "The gale kite makes two Peck attacks."}


@pytest.mark.parametrize(
    ("calc", "items", "expected"),
    [
        ("default", [], 14),
        ("default", [armor("light", 11)], 15),
        ("default", [armor("medium", 14, 2), armor("shield", 2)], 18),
        ("default", [armor("heavy", 16)], 16),
        ("mage", [], 17),
    ],
)
def test_armor_class_is_worked_out(convert, calc, items, expected):
    assert convert(actor(*items, ac={"calc": calc, "flat": None})).figures[2] == expected


def test_what_only_foundry_knows_gets_a_warning(convert):
    effect = {"name": "Blessed", "changes": [{"key": "system.attributes.ac.bonus", "value": "2"}]}
    run = convert(actor(("Lore", "feat", {"description": {"value": "@Embed[Journal.x]"}}), effects=[effect]))
    assert "Blessed" in run.err
    assert "@Embed[Journal.x]" in run.err


def test_a_player_character_is_refused(convert):
    assert "not a dnd5e or pf2e NPC" in convert(actor(type="character")).err


def test_pathfinder(convert):
    text = "A @Template[cone|distance:15] deals @Damage[(2d6+1)[cold]|x:y] damage (@Check[reflex|dc:17|basic] save)."
    items = [
        {"name": "Peck", "type": "melee", "system": {"damageRolls": {"x": {"damage": "1d8+2", "damageType": "acid"}}}},
        {
            "name": "Sleet",
            "type": "action",
            "system": {"actionType": {"value": "action"}, "description": {"value": text}},
        },
    ]
    attributes = {"ac": {"value": 20}, "hp": {"max": 55}, "speed": {"otherSpeeds": [{"type": "fly", "value": 60}]}}
    system = {"attributes": attributes, "traits": {"size": {"value": "med"}}}
    run = convert({"name": "Gale Kite", "type": "npc", "system": system, "items": items})
    assert run.out.split()[-4:] == ["B", str(55 * 100 // 370), "15", "2"]  # 370 life points make SR 100
    assert run.rows == [("Peck", 1, "1d8+2 acid"), ("Sleet", 1, "2d6+1 cold")]
    assert run.notes["Sleet"] == "A 15-foot cone deals 2d6+1 cold damage (DC 17 basic Reflex save)."
