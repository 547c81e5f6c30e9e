"""One attack, however it is worded."""

import pytest

from cardgen.project.loading import load_deck


def one(convert, kite, text, name="Peck", section="actions"):
    return convert(kite(**{section: [{"name": name, "desc": text}]}))


@pytest.mark.parametrize(
    "text",
    [
        "Melee Weapon Attack: +6 to hit, 5 ft., one target, 13 (2d8+4) piercing damage.",
        "Melee Weapon Attack +6 to hit, reach 5 ft, one target. Hit 13 (2d8 +4 ) piercing damage",
        "melee weapon attack: +6 to hit, reach 5 ft., one target. hit: 13 (2D8 + 4) Piercing Damage.",
        "Melee Attack: + 6 to hit; reach 5 feet; one creature. On a hit, 2d8 + 4 piercing damage.",
        "Melee Weapon Attack. +6 to hit, reach 5ft., one target. Hit. 13 [2d8 + 4] piercing damage.",
        "Melee Weapon Attack - +6 to hit. Hit - 13 (2d8 + 4 piercing damage).",
        "Melee: +6, 2d8+4 piercing",
        "Attack: +6; Damage: 2d8+4 piercing",
        "To hit: +6, reach 5'. 2d8+4 (13) piercing dmg.",
        "+6 to hit (2d8+4 piercing)",
        "+6 to hit: 13 (2d8+4) points of piercing damage",
        "+6 vs. AC, 2d8+4 piercing.",
        "+6, 2d8+4 piercing",
        "2d8+4 piercing",
        "Melee Weapon Attack: +6 to hit, reach 5 ft., one target.Hit:13 (2d8+4)piercing damage.",
    ],
)
def test_any_wording_gives_the_damage(convert, kite, text):
    run = one(convert, kite, text)
    assert (run.rows, run.notes, run.err) == ([("Peck", 1, "2d8+4 piercing")], {"Peck": None}, "")


@pytest.mark.parametrize("joint", [" plus ", " + ", " +", ", and ", " and an extra ", " & "])
def test_extra_damage_however_it_is_joined(convert, kite, joint):
    run = one(convert, kite, f"+6 to hit. Hit: 5 (1d6 + 2) piercing damage{joint}3 (1d6) cold.")
    assert run.rows == [("Peck", 1, "1d6+2 piercing plus 1d6 cold")]


def test_a_type_belongs_to_the_dice_before_it(convert, kite):
    run = convert(kite(actions=[{"Peck": "+6 to hit, 1d8+3 + 1d6 fire"}]))
    assert run.rows == [("Peck", 1, "1d8+3 plus 1d6 fire")]


@pytest.mark.parametrize(
    "text",
    [
        "It dives. Melee Weapon Attack: +6 to hit, one target. Hit: 7 (2d6) acid damage.",
        "Melee Weapon Attack: +6 to hit. Hit: The target makes a DC 12 save, taking 7 (2d6) acid damage on a failure.",
        "Melee Weapon Attack: +6 to hit, one target. The target takes 7 (2d6) acid damage.",
    ],
)
def test_damage_inside_a_sentence_is_rated_and_the_sentence_kept(convert, kite, text):
    run = one(convert, kite, text)
    assert (run.rows, "7 (2d6) acid damage" in run.notes["Peck"]) == ([("Peck", 1, "2d6 acid")], True)


@pytest.mark.parametrize(
    "entry",
    [
        {"name": "Peck", "attack_bonus": 6, "damage_dice": "2d8", "damage_bonus": 4, "count": 2},
        {"Name": "Peck", "toHit": "+6", "Damage": "2d8+4", "Count": 2},
        {"name": "Peck", "bonus": 6, "damage": [{"dice": "2d8+4"}], "number": 2},
    ],
)
def test_an_attack_given_as_figures(convert, kite, entry):
    assert convert(kite(attacks=[entry])).rows == [("Peck", 2, "2d8+4")]


@pytest.mark.parametrize(
    "text",
    [
        "If it takes 25 damage or more in a turn, it makes a DC 14 save or spits.",
        "When the kite takes 30 fire damage on a single turn, it must make a DC 14 save.",
        "It makes a DC 14 save whenever it takes at least 10 damage.",
        "A creature that fails a DC 14 save is held until the kite takes 15 slashing damage.",
        "Each creature within 10 feet makes a DC 14 save or is stunned for 1d4 rounds.",
    ],
)
def test_a_threshold_or_a_duration_is_not_damage(convert, kite, text):
    run = one(convert, kite, text, "Engulf")
    assert (run.rows, run.abilities, run.err) == ([], {"Engulf": text}, "")


SHOT = "Ranged Weapon Attack: +4 to hit, range {}, one target. Hit: 3 (1d6) acid damage."
BLAST = "Each creature in a {} makes a DC 13 save, taking 21 (6d6) cold damage on a failure."


@pytest.mark.parametrize(
    ("name", "text", "reach"),
    [
        ("Spit", SHOT.format("30/90 ft."), (False, "0-1", None)),
        ("Spit", SHOT.format("150/600 ft."), (False, "0-2", None)),
        ("Spit", SHOT.format("45/180 m"), (False, "0-2", None)),
        ("Spit (Recharge 6)", SHOT.format("1,000/2,400 ft."), (False, "0-10", "6-6")),
        ("Spear", "Melee or " + SHOT.format("20/60 ft. or reach 5 ft."), (False, None, None)),
        ("Ice Breath (Recharge 5–6)", BLAST.format("60-foot cone"), (True, "0-1", "5-6")),
        ("Ice Breath (Recharge 4-6)", BLAST.format("120-foot line that is 5 feet wide"), (True, "0-2", "4-6")),
        ("Ice Breath (1/Day)", BLAST.format("15-foot cone"), (True, "0-1", None)),
        ("Hail", BLAST.format("20-foot radius within 250 feet"), (True, "0-3", "1")),
        ("Hail", BLAST.format("30 ft. cone") + " It can't use Hail again for 1d4 rounds.", (True, "0-1", "3")),
        (
            "Glare",
            "One creature within 120 feet makes a DC 13 save or takes 7 (2d6) cold damage.",
            (False, "0-2", None),
        ),
    ],
)
def test_range_area_and_recharge(convert, kite, name, text, reach):
    """A hex is 100 ft."""
    assert list(one(convert, kite, text, name).reaches.values()) == [reach]


def test_the_options_of_one_action_share_its_recharge(convert, kite):
    options = (
        f"Breath Weapons (Recharge 5–6). It uses one of the following:\nIce Breath. {BLAST.format('30-foot cone')}"
    )
    assert convert(kite(actions=options)).reaches == {"Ice Breath": (True, "0-1", "5-6")}


@pytest.mark.parametrize(
    ("told", "damage"),
    [("A 150' line of fire deals 3d8 points of damage.", "3d8"), ("Damage equal to its hit points, 150' long.", "4d8")],
)
def test_an_old_school_breath_takes_its_dice_from_the_text(convert, told, damage):
    run = convert(f"Flapper\nArmor Class: 5\nHit Dice: 4\nMove: Fly 60'\nAttacks: breath\n\nBreath weapon: {told}")
    assert (run.rows, run.reaches) == ([("Breath", 1, damage)], {"Breath": (True, "0-2", None)})


@pytest.mark.parametrize(
    ("routine", "damage", "rows"),
    [
        ("1 hook, and 2 spurs", "1d10 hook; 1d6 spur", [("Hook", 1, "1d10"), ("Spurs", 2, "1d6")]),
        ("2 spurs & 1 hook", "Spur 1d4, hook 2d6", [("Spurs", 2, "1d4"), ("Hook", 1, "2d6")]),
        ("2 spurs + 1 hook", "1d4/1d4/2d6", [("Spurs", 2, "1d4"), ("Hook", 1, "2d6")]),
        ("1 hook + poison", "2d6", [("Hook", 1, "2d6")]),
        ("1 hook + poison", "2d6 + poison hook", [("Hook", 1, "2d6")]),
        ("1 hook plus acid", "2d6 hook, 1d4/round acid", [("Hook", 1, "2d6")]),
        ("2 spurs (1d4) + hook (2d6)", "", [("Spurs", 2, "1d4"), ("Hook", 1, "2d6")]),
        ("1 × hook or spur or tail (1d8)", "", [("Hook", 1, "1d8"), ("Spur", 1, "1d8"), ("Tail", 1, "1d8")]),
        ("1 hook or breath (3d6)", "", [("Hook", 1, None), ("Breath", 1, "3d6")]),
        ("hook (1d8, +3 to hit)", "", [("Hook", 1, "1d8")]),
        ("hook +3 1d8", "", [("Hook", 1, "1d8")]),
        ("hook: 1d8, spur: 1d4", "", [("Hook", 1, "1d8"), ("Spur", 1, "1d4")]),
        ("+1 axe +12/+7 (1d8+4/19-20/x3 plus 1d6 fire)", "", [("+1 axe", 2, "1d8+4 plus 1d6 fire")]),
        ("touch +4 (1d4 Str)", "", [("Touch", 1, None)]),
        ("3", "4-9/3-6/2-4", [("Attack", 1, "1d6+3"), ("Attack", 1, "1d4+2"), ("Attack", 1, "1d3+1")]),
        ("1", "6-12 (2d4+4)", [("Attack", 1, "2d4+4")]),
        ("2", "3-12/7 to 14", [("Attack", 1, "3d4"), ("Attack", 1, "1d8+6")]),
    ],
)
def test_lists_of_attacks(convert, routine, damage, rows):
    run = convert({"name": "Flapper", "ac": 5, "hd": 4, "move": "Fly 60'", "attacks": routine, "damage": damage})
    assert run.rows == rows


def test_a_converted_monster_uses_each_kind_of_attack_in_a_battle(convert, kite, tmp_path):
    from click.testing import CliRunner

    from cardgen.cli import main

    actions = {"Peck": "+6 to hit. Hit: 7 (2d6) acid damage.", "Ice Breath (Recharge 6)": BLAST.format("60-foot cone")}
    convert(kite(actions=actions, hit_dice="30d12+200", hp=None))
    (card,) = load_deck([tmp_path / "out"]).cards
    assert [attack.area for attack in card.model.attacks] == [False, True]
    log = CliRunner().invoke(main, ["simulate", "Gale Kite", "Roc", "--in", "out", "--log", "--seed", "1"]).output
    assert "Peck" in log
    assert "Ice Breath" in log
