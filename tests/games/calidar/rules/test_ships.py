import pytest

import cardgen
from tests.support import ship

NO_SAILS = {"sails": None}


def rig(masts, sets=1, **more):
    return {"sails": {"sets": sets, "masts": masts, **more}}


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"length": 111}, {"sr": 120, "ar": 20, "hit_score": 70}),
        ({"length": "36.5 m"}, {"sr": 120}),
        ({"length": "36.8 m"}, {"sr": 130}),  # 120.7 ft
        ({"hull": "warship", "armor": "dragon scales"}, {"ar": 35, "hit_score": 85}),
        ({"hull": "ironclad", "armor": "metal sheathing"}, {"ar": 40}),
        (rig(3, 3, stabilizers=2, crew_per_mast=4), {"topfolk": 28, "deckhands": 6, "airmen": 34}),
        (rig(2, 2, cut="triangular"), {"topfolk": 12, "deckhands": 2}),
        ({"hull": "clipper"}, {"topfolk": 27}),
        ({"length": 101, "engine": True, **NO_SAILS}, {"stokers": 18, "deckhands": 4, "crew": 22}),
        ({"length": 100, "engine": {"stokers": 9}}, {"stokers": 18, "deckhands": 22, "airmen": 130}),
        ({"length": 89, "oars": "war", "marines": True, **NO_SAILS}, {"rowers": 128, "deckhands": 5, "marines": 20}),
        ({"length": 41, "magic": True, **NO_SAILS}, {"airmen": 3, "officers": 2}),
        # 25 crew is half an officer, and halves go up.
        ({"length": 500, "magic": True, **NO_SAILS}, {"crew": 25, "officers": 3}),
        ({"length": 130, "hull": "longship", **rig(2)}, {"crew": 111, "officers": 4}),
        ({"weapons": [{"type": "cannon", "at": "midship", "side": "both", "count": 3}]}, {"artillerists": 30}),
        (rig(2), {"turn": 1, "climb": 2, "mv": 4}),
        (rig(5), {"turn": 3, "climb": 1, "mv": 4}),
    ],
)
def test_stats(card_of, fields, expected):
    assert card_of(ship(**fields)).stats.items() >= expected.items()


@pytest.mark.parametrize(
    ("fields", "grade"),
    [
        ({"hull": "ironclad", "oars": "war"}, "D"),
        ({"hull": "dirigible", "engine": True}, "B"),
        ({"hull": "aerolith", "oars": "light"}, "C"),
        ({"oars": "light", "engine": True}, "A"),
        ({"hull": "clipper", "engine": True}, "D"),
        ({"hull": "clipper", **rig(2)}, "C"),
        *((rig(masts, sets=4), grade) for masts, grade in zip(range(1, 6), "AABCD", strict=True)),
        *(
            ({"magic": True, "length": feet, **NO_SAILS}, grade)
            for feet, grade in ((30, "A"), (31, "B"), (90, "B"), (91, "C"))
        ),
    ],
)
def test_class_is_the_first_line_that_applies(card_of, fields, grade):
    assert card_of(ship(**fields)).stats["class"] == grade


@pytest.mark.parametrize(("feet", "grade"), [(50, "B"), (51, "C"), (80, "C"), (81, "D")])
def test_an_engined_ship_has_a_class_up_to_and_including_its_length(card_of, feet, grade):
    rules = "{classes: {engine_length_up_to: {B: 50, C: 80}}}"
    assert card_of(ship(length=feet, engine=True, **NO_SAILS), rules).stats["class"] == grade


@pytest.mark.parametrize(("feet", "modifier"), [(29, -5), (30, 0), (119, 0), (120, 15)])
def test_a_ship_is_easier_to_hit_from_30_ft_and_from_120(card_of, feet, modifier):
    assert card_of(ship(length=feet), "{targets: {ships: [-5, 0, 15]}}").model.size_modifier == modifier


@pytest.mark.parametrize(
    ("fields", "mv", "rows"),
    [
        ({}, 5, "01232 02454 03576 02587"),
        ({"hull": "clipper"}, 7, "02444 03676 04798 037A9"),
        ({"oars": "war", **NO_SAILS}, 3, "33333 33333 33333 33333"),
        ({"oars": "war"}, 4, "33333 33343 33455 33466"),
        ({"hull": "dirigible", "engine": True, **NO_SAILS}, 5, "45556 35557 25558 15559"),
        ({"hull": "ironclad", "engine": True, **NO_SAILS}, 4, "44444 34445 34445 24446"),
        ({"length": 20, "magic": True, **NO_SAILS}, 5, "55555 45556 45556 35557"),
        ({"engine": True}, 4, "44444 34445 34455 24466"),
    ],
)
def test_mv_table_is_the_best_of_the_drives(card_of, fields, mv, rows):
    stats = card_of(ship(**fields)).stats
    assert stats["mv"] == mv
    assert list(stats["mv_table"].values()) == [[int(cell, 16) for cell in row] for row in rows.split()]


def test_damage_thresholds_round_the_loss_up(card_of):
    damage = card_of(ship(hull="clipper", length=120)).model.thresholds  # SR 96, 32 crew, 9 masts
    assert (damage.crippled_at, [stage.lost for stage in damage.crew], damage.half_mv_at) == (28, [8, 16, 24], 5)


def test_a_tiny_crew_has_one_penalty_for_each_loss(card_of):
    damage = card_of(ship(length=40, magic=True, sails=None)).model.thresholds  # 2 crew
    assert ([stage.lost for stage in damage.crew], [stage.to_hit for stage in damage.crew]) == ([1, 2], [-20, -30])


def test_firing_arcs(card_of):
    weapons = [
        {"type": "ballista", "at": "fore"},
        {"type": "ballista", "at": "midship"},
        {"type": "scorpion", "at": "aft", "side": "port"},
        {"type": "ram", "at": "fore"},
    ]
    arcs = [[[arc.bearing, arc.span] for arc in mount.arcs] for mount in card_of(ship(weapons=weapons)).model.mounts]
    assert arcs == [[[0, 120]], [[270, 120], [90, 120]], [[270, 180]], []]


def test_the_boarding_bonus_is_explained_as_the_crews_and_the_commanders_together(run, write):
    working = run("explain", write("a.yaml", ship(experience="elite", commander="mediocre")), "boarding").stdout
    assert "boarding = 3" in working
    assert "+4 for the elite crew, -1 for the mediocre commander" in working.replace("−", "-")


def test_experience_and_commander(card_of):
    quality = card_of(ship(experience="elite", commander="mediocre")).model.quality
    assert (quality.to_hit, quality.boarding) == (20, 3)


@pytest.mark.parametrize(
    ("rules", "fields", "expected"),
    [
        ("{structure: {round_again: true}}", {"hull": "clipper"}, {"sr": 100}),
        ("{crew: {officers_rounding: up}}", {}, {"officers": 5}),  # 108 crew
        ("{crew: {part_bench_counts: true}}", {"length": 61, "oars": "light"}, {"rowers": 56}),
    ],
)
def test_switches(card_of, rules, fields, expected):
    assert card_of(ship(**fields), rules).stats.items() >= expected.items()


@pytest.mark.parametrize(
    ("fields", "severity", "words"),
    [
        (rig(3, crew_per_mast=2), "error", "outside 3 to 20"),
        (rig(3, crew_per_mast=21), "error", "outside 3 to 20"),
        ({"engine": {"stokers": 10}}, "error", "outside 4 to 9"),
        (rig(3, 3, stabilizers=10), "error", "more than the ship's 9 masts"),
        (NO_SAILS, "error", "has no drive"),
        ({"engine": False, **NO_SAILS}, "error", "has no drive"),
        ({"weapons": [{"type": "ram", "at": "aft"}]}, "error", "a ram cannot stand aft"),
        ({"weapons": [{"type": "ram", "at": "fore", "side": "both"}]}, "error", "only one ram"),
        ({"weapons": [{"type": "balista", "at": "aft"}]}, "error", "Did you mean 'ballista'?"),
        ({"weapons": [{"type": "harpoon", "at": "aft", "damage": "M"}]}, "error", "needs its own range, shots, crew"),
        ({"weapons": [{"type": "scorpion", "at": "aft", "count": 13}]}, "warning", "one for each 10 ft"),
        ({"hull": "longship", "marines": True}, "warning", "has no marines"),
        ({"hull": "ironclad", "armor": "dragon scales"}, "warning", "not wooden"),
    ],
)
def test_designs_that_break_the_rules(write, fields, severity, words):
    (problem,) = cardgen.check(write("ship.yaml", ship(**fields)))
    assert problem.severity == severity
    assert words in str(problem)
