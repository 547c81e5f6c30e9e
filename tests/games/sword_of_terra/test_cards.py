"""The cards and sheets of Sword of Terra, against the figures in its tables.yaml."""

import pytest

from tests.support import as_yaml

FORMS = pytest.mark.parametrize("form", ["card", "sheet"])
ARMOR = {"fore": 9, "port": 8, "starboard": 7, "aft": 6}
LANCE = {"name": "Lance", "accuracy": -1, "damage": 3, "range": 8, "arcs": ["fore", "port"]}


def starship(**fields):
    figures = {"hull": 14, "threshold": 4, "thrust": 5, "turning_cost": 2, "target_number": 6}
    return as_yaml(**{"game": "sword-of-terra", "name": "Tern", "armor": ARMOR, **figures, **fields})


def test_the_main_figures_stand_over_their_captions(printed):
    front, back = printed("card", starship())
    captions = ("hull", "threshold", "thrust", "turn cost", "target no.")
    assert [front.over(caption) for caption in captions] == ["14", "4", "5", "2", "6"]
    assert "fore 9 · port 8 · starboard 7 · aft 6" in back.text
    assert "EACH HIT BEYOND 4 DAMAGE: D10" in back.text


@FORMS
def test_each_arc_is_on_its_own_side_with_its_armor_and_weapons(printed, form):
    face = printed(form, starship(weapons=[LANCE, LANCE | {"name": "Sting", "arcs": ["aft"]}]))[0]
    fore, port, starboard, aft = map(face.find, ["FORE 9 1", "PORT 8 1", "STARBOARD 7", "AFT 6 2"])
    assert aft.x < port.x < fore.x
    assert port.y < fore.y < starboard.y
    assert "".join(face.part(left=aft.right, right=fore.left).line("STARBOARD").across()) == "STARBOARD7"


@pytest.mark.parametrize(
    ("form", "own"),
    [
        ("card", {"Acc.": "−1", "Arcs": "FP"}),
        ("sheet", {"Accuracy": "−1", "Fore": "F", "Port": "P", "Starboard": "·", "Aft": "·"}),
    ],
)
def test_each_figure_of_a_weapon_is_under_its_head(printed, form, own):
    expected = {"Damage": "3", "Range": "8", **own}
    assert printed(form, starship(weapons=[LANCE]))[-1].row("Range", "Lance", expected) == expected


@FORMS
def test_the_effects_are_shifted_by_her_modifier(printed, form):
    text = printed(form, starship(effect_modifier=2))[-1].text
    assert "1 No move, no attacks next round 2 Turning cost +1 the battle" in text
    assert "5 Lose a system or weapon the battle 6 Thrust 0 the battle 7 1 extra damage 8–10 2 extra damage" in text
    assert "+2 is counted in" in text


def test_the_tracks_start_from_the_undamaged_ship(printed):
    (sheet,) = printed("sheet", starship())
    hull, left = sheet.between("HULL DAMAGE", "Threshold 4:"), sheet.part(right=305)
    assert (len(hull.squares()), hull.bars()) == (14, [4])
    assert left.between("THRUST Cross off", "TURNING COST").across() == list("543210")
    assert left.between("TURNING COST", "ACCURACY Add").across()[:3] == ["2", "3", "4"]
    assert left.between("ACCURACY Add", "FOR ONE ROUND").across()[:3] == ["0", "−1", "−2"]


def test_the_reference_card_has_the_table_unshifted(reference):
    text = reference(starship(effect_modifier=2))
    assert "1 −1 accuracy next round 2 No attacks next round 3 No move, no attacks next round" in text
    assert "8 Thrust 0 the battle 9 1 extra damage 10 2 extra damage" in text
    assert "a result counts as the nearest row" in text
