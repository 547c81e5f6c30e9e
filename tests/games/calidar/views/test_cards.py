"""Calidar's cards and sheets, against the figures in its tables.yaml."""

import pytest

from tests.support import monster, read_pdf, ship

FORMS = pytest.mark.parametrize("form", ["card", "sheet"])
BALLISTA = {"type": "ballista", "at": "fore"}
# Class B, which three masts to a set make: into the wind, close-hauled, beam, broad and running.
SAILING = {"Light": "01232", "Mod.": "02454", "Strong": "03576", "Gale": "02587"}


@pytest.mark.parametrize(
    ("weapon", "fans"),
    [
        ({"at": "fore"}, [(0, 120)]),
        ({"at": "aft"}, [(180, 120)]),
        ({"at": "midship"}, [(90, 120), (270, 120)]),
        ({"at": "fore", "side": "port"}, [(270, 120)]),
        ({"at": "aft", "side": "starboard", "type": "scorpion"}, [(90, 180)]),
        ({"at": "fore", "type": "ram"}, []),
    ],
)
def test_firing_arcs_point_outward(printed, weapon, fans):
    assert printed("card", ship(weapons=[BALLISTA | weapon]))[0].fans() == fans


@FORMS
def test_each_section_has_its_own_roll_and_its_own_weapons(printed, form):
    weapons = [BALLISTA | {"side": "port"}, {"type": "cannon", "at": "aft", "side": "starboard"}]
    face = printed(form, ship(weapons=weapons))[0]
    aft, middle, fore = map(face.find, ["AFT 5–6", "MID 3–4", "FORE 1–2"])
    assert aft.x < middle.x < fore.x
    deck = face.part(left=aft.left - 30, top=fore.top - (50 if form == "card" else 115), bottom=fore.top)
    numbers = {phrase.text: phrase.box for phrase in deck.phrases()}
    assert numbers["2"].x < middle.left < middle.right < numbers["1"].x
    assert numbers["1"].y < numbers["2"].y


@pytest.mark.parametrize("others", [0, 7], ids=["short list", "long list"])
@pytest.mark.parametrize(("form", "title"), [("card", "ARMAMENT"), ("sheet", "ARMAMENT")])
def test_each_figure_of_a_weapon_is_under_its_head(printed, form, title, others):
    more = [{"type": "scorpion", "at": "aft", "crew": crew} for crew in range(others)]
    faces = printed(form, ship(weapons=[BALLISTA, *more]))
    expected = {"Damage": "Hi+6(1d10+6)", "Range": "0–6", "Shots": "2", "Crew": "4"}
    if form == "sheet":
        expected |= {"Place": "fore", "Damage": "Hi+6", "Dice": "1d10+6"}
    assert faces[form == "card"].row(title, "Ballista", expected) == expected


@pytest.mark.parametrize(
    ("weapon", "ticks", "cells", "destroyed"),
    [
        ({"shots": "2"}, 1, 0, 1),
        ({"shots": "1/2", "count": 2}, 0, 2, 2),
        ({"recharge": "3"}, 0, 1, 1),
        ({"recharge": "5-6", "count": 2}, 2, 0, 2),
        ({"type": "ram"}, 0, 0, 1),
    ],
)
def test_a_weapon_has_a_box_to_tick_or_a_cell_for_its_next_round(printed, weapon, ticks, cells, destroyed):
    (sheet,) = printed("sheet", ship(weapons=[BALLISTA | weapon]))
    reload, lost = sheet.find("Reload"), sheet.line("Reload").find("Lost")
    rows = sheet.part(top=reload.bottom, bottom=sheet.find("d100 + to hit").top)
    reloading = rows.part(left=reload.left - 1, right=lost.left)
    assert len(reloading.squares()) == ticks
    assert sum(20 < own.box.right - own.box.left < 24 and bool(own.fill) for own in reloading.shapes) == cells
    assert len(rows.part(left=lost.left, right=lost.left + 30).squares()) == destroyed


@FORMS
def test_the_wheel_shows_a_moderate_wind_and_the_table_every_wind(printed, form):
    face = printed(form, ship())[form == "card"]
    assert face.wheel() == [0, 0, 2, 4, 5, 4, 4, 4, 5, 4, 2, 0]
    for wind, speeds in SAILING.items():
        cells = face.row("Into", wind, ["Into", "Close", "Beam", "Broad", "Run"]).values()
        expected = [f"{mv}({int(mv) // 2})" if form == "sheet" else mv for mv in speeds]
        assert [cell.replace(" ", "") for cell in cells] == expected


def test_only_speeds_that_are_not_by_sail_are_underlined(printed):
    row = printed("card", ship(oars="light", sails={"masts": 3}, override={"class": {"value": "B", "why": "Deep"}}))[1]
    row = row.line("Strong")
    strokes = [
        shape.box for shape in row.shapes if shape.box.bottom - shape.box.top < 1 < shape.box.right - shape.box.left < 6
    ]
    cells = sorted(row.part(left=row.find("Strong").right).phrases(), key=lambda cell: cell.box.x)
    assert [cell.text for cell in cells] == list("33576")
    assert [any(abs(stroke.x - cell.box.x) < 2 for stroke in strokes) for cell in cells] == [True] + [False] * 4


@FORMS
def test_the_main_figures_stand_over_their_captions(printed, form):
    face = printed(form, ship(), rules={"targets": {"ships": [20, 20, 20]}})[0]
    expected = {"SR": "120", "AR · hit on 50": "20", "MV under sail": "5", "crew": "108"}
    level = face.find("MV under sail")
    band = face.part(top=level.top - 30, bottom=level.bottom + 1)
    assert {caption: band.over(caption) for caption in expected} == expected


def test_a_card_gives_her_handling_and_her_thresholds(printed):
    text = printed("card", ship())[1].text
    assert "Turn after 2 hexes, for 1 MV · Climb 2 · Descend 2" in text
    assert "SR 36 or less:" in text
    assert "27 / 54 / 81 crew lost: −10 / −20 / −30% to hit" in text


def test_the_bars_on_her_tracks_stand_at_the_thresholds(printed):
    (sheet,) = printed("sheet", ship())
    hull, crew = sheet.between("At the bar", "CREW LOST"), sheet.between("108 crew and", "MASTS")
    assert (len(hull.squares()), hull.bars()) == (120, [84])
    assert (len(crew.squares()), crew.bars()) == (108, [27, 54, 81])
    assert [phrase.text for phrase in hull.phrases()][-3:] == ["60", "120", "hardtosteer"]
    assert "70% (84 lost, SR 36 left)" in sheet.text
    assert [phrase.text for phrase in crew.phrases()][-5:] == ["60", "108", "−10%", "−20%", "−30%"]


@FORMS
def test_a_swarm_breaks_at_half_its_track(printed, form):
    faces = printed(form, monster(source=None, sr=4, ar=10, mv=4, swarm=10))
    track = faces[0].part(top=faces[0].find("SR LOST" if form == "card" else "SR lost").bottom)
    assert (len(track.squares()), track.bars()) == (40, [20])
    assert ("+30% to hit, and add" if form == "card" else "To hit +30%") in faces[-1].text
    assert "+10 damage to each attack. At SR 20 it flees" in faces[-1].text


def test_a_winged_monster_rides_the_wind_and_dives(printed):
    attacks = [{"name": "Claw", "damage": "1d6+4", "count": 2}]
    front, back = printed("card", monster(attacks=attacks), rules={"targets": {"monsters": {"horse": 5}}})
    assert [front.over(caption) for caption in ("AR · hit on 55", "innate MV", "hexes to turn")] == ["10", "4", "2"]
    assert back.wheel() == [2, 2, 4, 4, 4, 6, 6, 6, 4, 4, 4, 2]
    assert "Dive 1 level a hex, or 16 straight down" in back.text
    assert "Claw ×2: Lo+4 (1d6+4)" in back.text


@pytest.mark.parametrize("length", [360, 400, 440])
def test_a_sheets_short_armament_stays_with_its_heading(run, write, length):
    gun = {"type": "ballista", "at": "midship", "side": "both", "count": 5}
    weapons = [gun, {"type": "ram", "at": "fore"}]
    run("sheet", write("a.yaml", ship(length=length, oars="war", engine=True, magic=True, weapons=weapons)))
    (page,) = (page.text.lower() for page in read_pdf("sheets.pdf") if "armament" in page.text.lower())
    assert "ballista" in page.partition("armament")[2]
    assert "ram" in page.partition("armament")[2].split()
