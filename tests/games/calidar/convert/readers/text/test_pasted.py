"""What copying from a book, a web page or a vault does to a stat block."""

import pytest

KITE = """Gale Kite
Large beast, unaligned
Armor Class 14
Hit Points 45 (6d10 + 12)
Speed 10 ft., fly 60 ft.
Challenge 2
Actions
"""
BEAK = "Beak. Melee Weapon Attack: +4 to hit. Hit: 5 (1d6 + 2) piercing damage"
FIGURES = ("5e", 72, 14, 60)
LINE = "Flapper: AC 5, MV 90' (30') / 180' (60') flying, HD 4, #AT 2 spurs/1 bite, D 1-4/1-4/2-12"


def test_wrapped_hit_dice(convert):
    assert convert(KITE.replace("+ 12", "+\n12")).figures == FIGURES


def test_a_site_banner_is_not_the_name(convert):
    banner = "Kite\nLegacy This doesn't reflect the latest rules and lore. Learn More"
    assert convert(KITE.replace("Kite", banner)).monster["name"] == "Gale Kite"


def test_a_page_number_is_not_a_rider(convert):
    run = convert(f"{KITE}{BEAK}.\n212\nShriek. It is loud.")
    assert (run.notes, run.abilities) == ({"Beak": None}, {"Shriek": "It is loud."})


def test_shorthand_actions(convert):
    run = convert(
        f"{KITE}Multiattack: It attacks twice with its spur.\nSpur: +4 to hit, 1d4+2 slashing damage\n"
        "Hot Breath (Recharge 6). Each foe takes 7 (2d6) fire damage plus (1d4) acid damage."
    )
    assert run.rows == [("Spur", 2, "1d4+2 slashing"), ("Hot Breath", 1, "2d6 fire plus 1d4 acid")]


@pytest.mark.parametrize("tick", ["`", ""])
def test_an_admonition_with_dice_rollers(convert, tick):
    beak = BEAK.replace("+4", "`dice:1d20+4|noform|text(+4)`").replace("5 (1d6 + 2)", "`dice:1d6+2|text(5)` (`1d6+2`)")
    body = f"{KITE.replace('6d10 + 12', '`6d10 + 12`')}{beak}.".replace("`", tick)
    run = convert(f"*Source: Sky Book*\n\n```ad-statblock\ntitle: {body}\n```\n^statblock")
    assert (run.monster["name"], run.monster["credit"], run.figures) == ("Gale Kite", "Sky Book", FIGURES)
    assert (run.rows, run.notes) == ([("Beak", 1, "1d6+2 piercing")], {"Beak": None})


@pytest.mark.parametrize("speed", ["6O", "1 20"])
def test_a_badly_scanned_speed_is_refused(convert, speed):
    assert "cannot read a flying speed" in convert(KITE.replace("60", speed)).err


def test_badly_scanned_dice_get_a_warning(convert):
    assert "cannot use the hit dice" in convert(KITE.replace("6d10", "6dl0")).err


def test_other_games_are_not_taken_for_5e(convert):
    assert "Pathfinder 2e or fourth-edition" in convert(KITE.replace("14", "23; Fort +14")).err
    assert convert(KITE.replace("14", "17, touch 11, flat-footed 15")).figures == ("pf1e", 72, 17, 60)


@pytest.mark.parametrize("first", [f"{KITE}{BEAK}.", LINE])
def test_a_block_that_cannot_be_made_out_is_reported(convert, first):
    run = convert(f"{first}\n\nMoth Armor Class 12 Hit Points 9 Speed 5 ft., fly 30 ft.")
    assert (run.code, "Moth: this line seems to be a stat block" in run.err, "Moth" in run.text) == (1, True, False)


def test_a_trait_may_give_the_figures_of_a_servant(convert):
    assert "Call" in convert(f"{KITE}Call. A chick comes (AC 10, hp 2, speed 10 ft.).").abilities


@pytest.mark.parametrize("at", [at for at, letter in enumerate(LINE) if letter in " /-" and at > 14])
def test_one_line_may_break_anywhere(convert, at):
    run = convert(f"{LINE[: at + 1]}\n{LINE[at + 1 :]}")
    assert (run.figures, run.rows) == (("osr", 32, 14, 60), [("Spurs", 2, "1d4"), ("Bite", 1, "2d6")])


def test_figures_before_the_armor_class(convert):
    run = convert("Flapper (1d6) [AL N, MV Fly 180' (60'), AC 5, HD 4, #AT 2 (2 spurs), DG 1d4/1d4, ML 8]")
    assert (run.monster["name"], run.figures, run.rows) == ("Flapper", ("osr", 32, 14, 60), [("Spurs", 2, "1d4")])


def test_labels_in_two_columns(convert):
    run = convert(
        "Flapper\nArmor Class: 5 No. Appearing: 1-6\nHit Dice: 4 Save As: Fighter: 4\nMove: 90' (30') Morale: 8\n"
        "Flying: 180' (60') Treasure Type: E\nAttacks: 2 spurs Alignment: Neutral\nDamage: 1-4/1-4"
    )
    assert (run.figures, run.rows) == (("osr", 32, 14, 60), [("Spurs", 2, "1d4")])


def test_labels_go_on_after_the_lair_chance(convert):
    run = convert('FLAPPER\nARMOR CLASS: 5\nMOVE: 6"/18"\nHIT DICE: 4\n% IN LAIR: 10%\nDAMAGE/ATTACK: 2-8')
    assert run.rows == [("Attack", 1, "2d4")]


@pytest.mark.parametrize("under", ["Goblin, Neutral Evil", "Humanoid (goblin)", "CR 2", "Large beast, unaligned\nCR 2"])
def test_the_line_under_a_name_is_not_the_name(convert, under):
    assert convert(KITE.replace("Large beast, unaligned", under)).monster["name"] == "Gale Kite"


def test_a_block_in_another_language_among_english_ones(convert):
    run = convert(f"{KITE}{BEAK}.\n\nMilan\nClasse d'armure 14\nPoints de vie 45 (6d10+12)")
    assert (run.code, "source:10: error: Milan: this stat block is in another language" in run.err) == (1, True)


@pytest.mark.parametrize("under", ["A great bird of the north", "212"])
def test_a_description_or_a_page_number_is_not_the_name(convert, under):
    assert convert(KITE.replace("Large beast, unaligned", under)).monster["name"] == "Gale Kite"


@pytest.mark.parametrize("heading", ["Actions\n", ""])
def test_terse_actions_a_line_each(convert, heading):
    lines = [
        "Multiattack - It makes two claw attacks.",
        "Claw — +5 to hit, 1d6+3 slashing",
        "Tail (+5, 2d4+3 bludgeoning)",
        "Spit +4 to hit, range 30 ft., 2d6 acid",
        "Horn: 1d8 piercing",
        "Spur +5 (1d4)",
        "hot breath (recharge 5-6): 15 ft cone, DC 12 Dex, 4d6 fire",
    ]
    run = convert(KITE.replace("Actions\n", heading) + "\n".join(lines))
    assert run.rows == [
        ("Claw", 2, "1d6+3 slashing"),
        ("Tail", 1, "2d4+3 bludgeoning"),
        ("Spit", 1, "2d6 acid"),
        ("Horn", 1, "1d8 piercing"),
        ("Spur", 1, "1d4"),
        ("Hot breath", 1, "4d6 fire"),
    ]
    assert run.err == ""


def test_a_wrapped_sentence_may_start_with_labels(convert):
    trait = "Borrow. The kite takes for its own the target's\nSpeed, until that creature has dropped down to 0\n"
    run = convert(f"{KITE}{trait}Hit Points or has shaken the kite off its back.")
    assert run.abilities["Borrow"].endswith("off its back.")


@pytest.mark.parametrize(
    ("broken", "whole"),
    [
        ("ten-\ntacle", "tentacle"),
        ("with-\nin", "within"),
        ("half-\nelf", "half-elf"),
        ("5-\nto 9-foot", "5- to 9-foot"),
    ],
)
def test_a_hyphen_at_the_end_of_a_line(convert, broken, whole):
    assert convert(f"{KITE}Odd. A {broken} thing.").abilities == {"Odd": f"A {whole} thing."}


@pytest.mark.parametrize("rest", ["Hit Dice, and its size.", "Intelligence (save DC 16). It is sly."])
def test_a_wrapped_term_of_the_rules_stays_in_its_trait(convert, rest):
    run = convert(f"{KITE}Shift. In any other form the kite keeps its own\n{rest}")
    assert (run.figures, list(run.abilities), run.err) == (FIGURES, ["Shift"], "")


def test_a_trait_below_the_figures_is_no_stray(convert):
    trait = "Spellcasting. The kite is a caster, whose ability is\nIntelligence (save DC 16, +8 with\nspells)."
    run = convert(KITE.replace("Challenge 2\nActions\n", trait))
    assert (list(run.abilities), run.err) == (["Spellcasting"], "")
