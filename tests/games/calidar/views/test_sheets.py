"""The figures that a round looks up, as the record sheets print them."""

import re

import pytest

from tests.support import fleet, monster, pdf_text, ship

FIGURES = {"sr": {"value": 100, "why": "Stated."}, "crew": {"value": 40, "why": "Stated."}}


@pytest.fixture
def sheet(run, write):
    def sheet(definition, rules="{}"):
        write("cardgen.yaml", f"edition: 2\nrules: {rules}")
        write("a.yaml", definition)
        run("sheet", "a.yaml")
        return pdf_text("sheets.pdf").replace("\u00a0", " ")

    return sheet


def has(text, words):
    """A line's parts may be drawn apart, with no space between them."""
    return "".join(words.split()) in "".join(text.split())


def test_each_stage_of_losses_has_her_whole_bonuses(sheet):
    quick = {"name": "Quick", "effects": {"to_hit": 5, "initiative": 1}}
    weapons = [{"type": "ballista", "at": "fore"}]
    text = sheet(
        ship(override=FIGURES, experience="veteran", commander="excellent", abilities=[quick], weapons=weapons)
    )
    # A veteran crew has +10%, and an excellent commander takes 2 off initiative. Each quarter lost is −10% and +2.
    for words in ("0 10+ 20+ 30+", "+15% +5% −5% −15%", "−3 −1 +1 +3", "+5% −5% −15%"):
        assert has(text, words)
    assert has(text, "Then boarding is +2, checks need 51+, and add +2 to initiative.")
    assert has(text, "only 25% on a d100 of 41+")


def test_a_commander_who_fell_in_an_earlier_battle_counts_for_nothing(sheet, write):
    write("ships/heron.yaml", ship(commander="excellent"))
    text = sheet(fleet(units=[{"card": "Heron", "damage": {"commander": 1}}]))
    assert [has(text, words) for words in ("+0 +2 +4 +6", "d100 of 51+", "Then boarding")] == [True, True, False]


@pytest.mark.parametrize(
    ("fields", "column"),
    [
        ({"weapons": [{"type": "ballista", "at": "fore"}]}, "7–8 crew · 9 mast · 10 weapon (either needs 9 damage)"),
        ({}, "7–8 crew · 9 mast (needs 9 damage) · else hull"),
        ({"sails": None, "magic": True}, "7–9 crew · else hull"),
        ({"hull": "dirigible", "sails": None, "engine": True}, "8 crew · else hull"),
    ],
)
def test_a_hit_on_her_has_her_own_column(sheet, fields, column):
    text = sheet(ship(**fields), "{hit_effects: {least_damage: {mast: 9, weapon: 9}}}")
    assert has(text, f"d10: {column}")
    assert has(text, "bounces off on 1–3") == ("hull" in fields)


def test_a_weapons_row_has_all_that_a_shot_needs(sheet):
    gun = {"type": "ballista", "at": "fore", "damage": "2M+3", "range": "1-7", "shots": "1/3", "crew": 9}
    text = sheet(ship(weapons=[gun]), "{deck: {arc: 60}}")
    assert has(text, "fore 60° 1–7 1/3 2M+3 2d8+3 3 9")
    assert has(text, "write the round in which it is ready")
    assert has(sheet(ship(weapons=[gun]), "{hit_effects: {least_casualties: 5}}"), "2d8+3 5 9")


def test_house_rules_reach_what_the_sheet_repeats(sheet):
    rules = (
        "{weather: {die: 20, backs_on: 1, veers_on: 2, drops_on: 3-5, rises_on: 6-8}, turning: {crippled_hexes: 3},"
        " hitting: {always_hits: 90, picks_section: 20, picks_spot: 40}, options: {proportional_damage: true}}"
    )
    turn = {"turn": {"value": 2, "why": "Stated."}}
    text = sheet(ship(weapons=[{"type": "ballista", "at": "fore"}], override=turn), rules)
    wanted = ["Wind d20 1 backs −1 2 veers +1 3–5 drops 6–8 rises", "turns after 5", "Natural 90+", "by 40, the part"]
    assert [words for words in [*wanted, "By less than 25, half damage"] if not has(text, words)] == []


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("fire: {catches_on: 1, put_out_on: 1-4}", "Catches on 1 of a d6; put out on 1–4."),
        ("fire: {catches_on: 0, put_out_on: 1-4}", "Catches on no roll; put out on 1–4 of a d6."),
        ("fire: {catches_on: 1, put_out_on: 0}", "Catches on 1 of a d6; put out on no roll."),
        ("fire: {catches_on: 0, put_out_on: 0}", "Catches on no roll; put out on no roll."),
        ("deck: {hit_on: {fore: 1-3, midship: 0, aft: 4-6}}", "MID –"),
    ],
)
def test_a_roll_of_0_is_never_printed_as_a_face_of_the_die(sheet, rules, words):
    assert has(sheet(ship(), f"{{{rules}}}"), words)


def test_she_has_room_for_what_play_changes(sheet):
    text = sheet(ship())
    for words in ("Enemy is hit on", "Each fire’s damage", "Commander fallen", "3:1 2:1 3:2 1:1 2:3 1:2 1:3"):
        assert has(text, words)
    assert has(text, "Wind Initiative Altitude")
    assert not has(sheet(ship(abilities=[{"name": "Cold", "effects": {"immune": ["fire"]}}])), "Each fire")


@pytest.mark.parametrize("drives", [{}, {"oars": "light"}])
def test_halved_mv_is_the_sails_half_or_else_her_oars(sheet, drives):
    table = "{light: [0, 1, 2, 3, 2], moderate: [0, 3, 5, 9, 7], strong: [0, 3, 5, 9, 7], gale: [0, 3, 5, 9, 7]}"
    text = sheet(ship(**drives), f"{{sailing: {{A: {table}, B: {table}}}}}")
    oars = [int(re.search(r"Oars alone: (\d+) in any wind", text)[1]) if drives else 0] * 5
    cells = (f"{max(sail, own)} ({max(sail // 2, own)})" for sail, own in zip([0, 3, 5, 9, 7], oars, strict=True))
    assert all(has(text, cell) for cell in cells)


def test_a_monster_has_its_rolls_and_room_for_each_recharge(sheet):
    attacks = [
        {"name": "Bite", "damage": "2M+5"},
        {"name": "Breath", "damage": "8Lo fire", "area": True, "recharge": "3"},
        {"name": "Roar", "damage": "2Lo", "area": True, "recharge": "5-6"},
    ]
    keen = {"name": "Keen", "effects": {"to_hit": 10, "initiative": 2, "defense": 20}}
    text = sheet(monster(attacks=attacks, abilities=[keen], copies=2, body="dragon"))
    for words in ("To hit +10% · Initiative d20−2", "2M+5 (2d8+5), fells 5", "d100 of 31+, always against fire"):
        assert has(text, words)
    assert (text.count("Breath is ready in round"), text.count("Roar spent"), text.count("fells")) == (2, 2, 1)


@pytest.mark.parametrize(("flees", "felled", "note"), [("true", "14", "flees"), ("false", "14/8", "half bonuses")])
def test_a_swarms_bonus_fells_crew_and_its_track_says_where_it_breaks(sheet, flees, felled, note):
    swarm = monster(size="small", swarm=12, attacks=[{"name": "Sting", "damage": "VL+2"}])
    text = sheet(swarm, f"{{victory: {{swarm_flees: {flees}}}}}")
    assert (has(text, "To hit +36%"), re.search(r"fells (\S+)", text)[1], has(text, note)) == (True, felled, True)
    assert has(text, "+18% to hit, +6 damage") == (flees == "false")
    assert (text.count("+36%"), has(text, "Add +12 damage to each attack.")) == (1, True)


@pytest.mark.parametrize(("crew", "times"), [(8, 1), (40, 2)])
def test_a_crews_track_has_a_note_at_every_bar_or_at_none(sheet, crew, times):
    text = sheet(ship(override={"crew": {"value": crew, "why": "Stated."}}))
    assert [text.count(penalty) for penalty in ("−10%", "−20%", "−30%")] == [times] * 3
