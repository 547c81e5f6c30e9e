import pytest

HEAD = "Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: "


def actions(**texts):
    return [{"name": name.replace("_", " "), "desc": text} for name, text in texts.items()]


@pytest.mark.parametrize(
    ("text", "damage", "notes"),
    [
        (HEAD + "8 (1d8 + 4) piercing damage.", "1d8+4 piercing", None),
        (HEAD + "1 piercing damage plus 7 (3d4) acid damage.", "1 piercing plus 3d4 acid", None),
        (HEAD + "2 (1d6 − 1) cold damage, and the target shivers.", "1d6-1 cold", "The target shivers."),
        (
            HEAD + "7 (2d6) fire damage plus 3 (1d6) acid damage if it dived.",
            "2d6 fire",
            "Plus 3 (1d6) acid damage if it dived.",
        ),
        (HEAD + "7 (2d6) fire damage in rain.", "2d6 fire", "7 (2d6) fire damage in rain."),
        (HEAD + "50 (1d100) fire damage.", None, "50 (1d100) fire damage."),
        (HEAD + "The target is tangled.", None, "The target is tangled."),
        (
            HEAD + "4 (1d8) cold damage, or 5 (1d10) cold damage if used with two hands, plus 7 (2d6) acid damage.",
            "1d8 cold plus 2d6 acid",
            "Or 5 (1d10) cold damage if used with two hands.",
        ),
        ("Melee Attack Roll: +5, reach 10 ft. 9 (2d6 + 2) Force damage.", "2d6+2 force", None),
        (
            "_Ranged Weapon Attack:_ +4 to hit, range 30/90 ft., one target. _Hit:_ 3 (1d6) acid damage.",
            "1d6 acid",
            "Range 30/90 ft.",
        ),
        (
            "Melee Weapon Attack: +4 to hit, reach 5 ft., one prone elf. Hit: 3 (1d6) acid damage.",
            "1d6 acid",
            "One prone elf.",
        ),
    ],
)
def test_an_attack_keeps_its_damage_and_rider(convert, kite, text, damage, notes):
    run = convert(kite(actions=actions(Peck=text)))
    assert (run.rows, run.notes) == ([("Peck", 1, damage)], {"Peck": notes})


def test_the_attack_bonus_is_kept_in_a_comment(convert, kite):
    assert "# Melee Weapon Attack: +6 to hit" in convert(kite(actions=actions(Peck=HEAD + "1 acid damage."))).text


def test_a_breath_weapon_comes_across_whole(convert, kite):
    text = "Sleet fills a 30-foot cone. Those in it make a DC 13 save, taking 21 (6d6) cold damage on a failure."
    run = convert(
        kite(actions=[{"name": "Sleet Breath (Recharge 5–6)", "desc": text}], traits=actions(Hold_Breath="An hour."))
    )
    assert run.rows == [("Sleet Breath", 1, "6d6 cold")]
    assert (run.notes["Sleet Breath"], run.reaches["Sleet Breath"]) == (text, (True, "0-1", "5-6"))
    assert run.abilities == {"Hold Breath": "An hour."}


@pytest.mark.parametrize(
    ("text", "pecks", "hooves"),
    [
        ("It makes three attacks: one with its peck and two with its hooves.", 1, 2),
        ("It makes two Peck attacks and three Hoof attacks.", 2, 3),
        ("It makes three Peck or Hoof attacks.", 3, 3),
        ("It makes two attacks, using Peck or Hoof in any combination.", 2, 2),
        ("It attacks twice with its peck and once with its hoof.", 2, 1),
        ("It uses its Hoof twice.", 1, 2),
        ("It makes two melee attacks.", 2, 2),
        ("It makes as many pecks as it has heads.", 1, 1),
    ],
)
def test_multiattack_gives_the_counts_and_stays_on_the_card(convert, kite, text, pecks, hooves):
    hit = HEAD + "3 (1d6) acid damage."
    run = convert(kite(actions=actions(Multiattack=text, Peck=hit, Hoof=hit)))
    assert [count for _, count, _ in run.rows] == [pecks, hooves]
    assert run.abilities == {"Multiattack": text}


def test_an_attack_run_into_another_is_parted(convert, kite):
    run = convert(kite(actions=actions(Peck=f"{HEAD}3 (1d6) acid damage. Spur. {HEAD}5 (2d4) cold damage.")))
    assert run.rows == [("Peck", 1, "1d6 acid"), ("Spur", 1, "2d4 cold")]


@pytest.mark.parametrize(
    ("routine", "damage", "rows", "keeps_line"),
    [
        ("2 × spur (1d4 + 1), 1 × peck (2d8)", "", [("Spur", 2, "1d4+1"), ("Peck", 1, "2d8")], False),
        ("2x Spur (1d4) Peck (2d8)", "", [("Spur", 2, "1d4"), ("Peck", 1, "2d8")], False),
        ("[2 × spur (1d4)] or breath", "", [("Spur", 2, "1d4"), ("Breath", 1, None)], True),
        ("2 spurs, 1 peck", "2d8 peck, 1d4 spur", [("Spurs", 2, "1d4"), ("Peck", 1, "2d8")], False),
        ("2 spurs/1 peck", "1d4/1d4/2d8", [("Spurs", 2, "1d4"), ("Peck", 1, "2d8")], False),
        ("2 spurs/1 peck", "1d4/2d8", [("Spurs", 2, "1d4"), ("Peck", 1, "2d8")], False),
        ("3 (2 spurs, peck)", "1d4/1d4/2d8", [("Spurs", 2, "1d4"), ("Peck", 1, "2d8")], False),
        ("3", "1-4/1-4/2-16", [("Attack", 2, "1d4"), ("Attack", 1, "2d8")], False),
        ("3 (1d8/1d8/3d10)", "", [("Attack", 2, "1d8"), ("Attack", 1, "3d10")], False),
        ("1 peck", "1d4 + 1d4/round drain", [("Peck", 1, "1d4")], False),
        ("1 touch (1d6 + 1 level)", "", [("Touch", 1, "1d6")], False),
        ("1 peck", "2-7", [("Peck", 1, "1d6+1")], False),
        ("1 peck or 1d6 darts (90' range)", "2d4 peck, 1d3 dart", [("Peck", 1, "2d4"), ("1d6 darts", 1, "1d3")], True),
        ("1 touch (2 levels)", "", [("Touch", 1, None)], False),
        ("2 spurs, 1 peck, 1 tail", "1d4/2d8", [("Spurs", 2, None), ("Peck", 1, None), ("Tail", 1, None)], True),
    ],
)
def test_old_school_attack_lines(convert, routine, damage, rows, keeps_line):
    run = convert({"name": "Flapper", "ac": 5, "hd": 4, "move": "Fly 60'", "attacks": routine, "damage": damage})
    assert run.rows == rows
    assert ("Attacks" in run.abilities) == keeps_line


@pytest.mark.parametrize("multiattack", ["Multiattack two bites", "Multiattack\nIt makes two bite attacks."])
def test_names_of_actions_need_no_full_stop(convert, multiattack):
    head = "Drake\nArmor Class 15\nHit Points 39\nSpeed fly 60 ft.\nActions"
    assert convert(f"{head}\n{multiattack}\nBite {HEAD}7 (2d6) acid damage.").rows == [("Bite", 2, "2d6 acid")]
