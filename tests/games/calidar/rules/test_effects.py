"""Abilities' effects, elements, heroes and special weapons, from the definition to the printed page."""

import json

import pytest

import cardgen
from tests.support import as_yaml, monster, only_card, ship

BALLISTA = {"type": "ballista", "at": "fore"}  # Hi+6
BEAK = {"name": "Beak", "damage": "1d8+4"}
GIVEN = {"source": None, "sr": 20, "ar": 10, "mv": 4}
FORMS = pytest.mark.parametrize("form", ["card", "sheet"])


@pytest.fixture(autouse=True)
def _edition_2(write):
    write("cardgen.yaml", "edition: 2")


def runes(**effects):
    return {"abilities": [{"name": "Runes", "effects": effects}]}


def problems(write, definition):
    return [(own.severity, own.message) for own in cardgen.check(write("a.yaml", definition))]


def damage_of(card_of, written, **fields):
    return card_of(monster(attacks=[{"name": "Beak", "damage": written, **fields}])).model.attacks[0].damage


def text_of(faces):
    return " ".join(face.text for face in faces)


def test_a_ships_effects_reach_her_stats_and_all_that_rests_on_them(card_of):
    abilities = [
        {"name": "Runes", "effects": {"sr": 30, "ar": 10, "mv": 1}},
        {"name": "Trim", "effects": {"turn": -1, "sr": -10}},
    ]
    card = card_of(ship(abilities=abilities, expect={"sr": 140, "hit_score": 80, "mv": 6, "turn": 1}))
    assert cardgen.check("card.yaml") == []
    assert card.stats["mv_table"]["moderate"] == [0, 3, 5, 6, 5]
    assert card.model.thresholds.crippled_at == 42
    assert card.workings["sr"].working.endswith("120 + 30 for Runes − 10 for Trim")
    assert str(card.workings["sr"].standing) == "published"
    assert str(card.workings["ar"].standing) == "house default"


def test_speed_is_added_to_every_drive(card_of):
    ship_ = card_of(ship(oars="light", **runes(mv=2))).model
    assert (ship_.movement.innate, ship_.stats.mv) == ({"oars": 5}, 6)
    assert ship_.stats.mv_table["moderate"] == [5, 5, 5, 6, 5]


def test_a_monsters_effects_reach_its_stats_and_attacks(card_of):
    card = card_of(monster(**GIVEN, attacks=[BEAK], **runes(sr=5, ar=-5, mv=2, turn=1, damage=3)))
    assert [card.stats[name] for name in ("sr", "ar", "hit_score", "mv", "turn")] == [25, 5, 55, 6, 3]
    assert (str(card.model.attacks[0].damage), card.model.movement.dive) == ("M+7", 24)


def test_aim_does_not_count_twice_in_boarding(card_of):
    definition = ship(
        weapons=[BALLISTA], experience="elite", heroes={"epic": 2, "adventurers": 5}, **runes(to_hit=10, boarding=-1)
    )
    quality = card_of(definition).model.quality
    assert (quality.to_hit, quality.boarding) == (30, 4 + 1 + 1 - 1)


@pytest.mark.parametrize(
    ("bonus", "printed", "dice"), [(2, "Hi+8", "1d10+8"), (-6, "Hi", "1d10"), (-8, "Hi−2", "1d10-2")]
)
def test_damage_is_added_to_the_rating(card_of, bonus, printed, dice):
    (weapon,) = card_of(ship(weapons=[BALLISTA], **runes(damage=bonus))).model.weapons
    assert (str(weapon.damage), str(weapon.damage.total)) == (printed, dice)


@pytest.mark.parametrize("vessel", [ship, monster])
@pytest.mark.parametrize(
    ("stat", "change", "least"), [("sr", -1000, 1), ("ar", -100, 0), ("mv", -20, 1), ("turn", -10, 0)]
)
def test_no_effect_makes_nonsense_of_a_stat(write, vessel, stat, change, least):
    ((severity, message),) = problems(write, vessel(**runes(**{stat: change})))
    assert (severity, message.endswith(f"so it stops at {least}")) == ("warning", True)
    stats = only_card("a.yaml").stats
    assert (stats[stat], min(map(min, stats["mv_table"].values())) >= 0) == (least, True)


@pytest.mark.parametrize(
    ("definition", "cause"),
    [
        (monster(**runes(boarding=1)), "neither boards nor is boarded"),
        (monster(**GIVEN | {"mv": None}, flight="none", **runes(mv=1)), "it cannot fly"),
        (monster(**runes(damage=1)), "no attack that does damage"),
        (ship(anchored=True, **runes(mv=1)), "never moves"),
        (ship(**runes(to_hit=5)), "she has no weapons"),
        (ship(weapons=[BALLISTA | {"area": True}], **runes(to_hit=5)), "needs no roll to hit"),
        (monster(attacks=[BEAK | {"area": True}], **runes(to_hit=5)), "needs no roll to hit"),
        (ship(override={"sr": {"value": 99, "why": "Old"}}, **runes(sr=5)), "sr is overridden"),
    ],
)
def test_an_effect_that_cannot_apply_is_warned_of_and_not_printed(write, printed, definition, cause):
    ((severity, message),) = problems(write, definition)
    assert (severity, cause in message) == ("warning", True)
    back = printed("card", definition)[1].text
    assert ("Runes" in back, "Runes." in back) == (True, False)


@pytest.mark.parametrize(
    ("definition", "cause"),
    [
        (ship(**runes(immune=["fire"], resists=["flame"])), "immune to it"),
        (ship(element="cold"), "no dragon scales"),
        (ship(weapons=[BALLISTA | {"damage": "2d6 fire", "element": "cold"}]), "names another element"),
        (ship(weapons=[BALLISTA | {"shots": "1/2", "recharge": 3}]), "takes the place of shots"),
        (monster(rides_wind=True), "wings always feel the wind"),
    ],
)
def test_a_field_that_does_nothing_is_warned_of(write, definition, cause):
    ((severity, message),) = problems(write, definition)
    assert (severity, cause in message) == ("warning", True)


def test_a_percentage_may_be_written_as_the_card_prints_it(card_of):
    card = card_of(ship(weapons=[BALLISTA], **runes(to_hit="+10%", defense="−5 %")))
    assert (card.effects["to_hit"], card.effects["defense"]) == (10, -5)


@pytest.mark.parametrize("written", ["acid, frost", "acid and frost"])
def test_elements_without_brackets_are_told_of_them(write, written):
    (problem,) = cardgen.check(write("a.yaml", ship(**runes(immune=written))))
    assert (problem.severity, problem.hint) == ("error", "Put them in square brackets: [acid, frost].")


def test_a_game_without_effects_refuses_them(write):
    (problem,) = cardgen.check(write("a.yaml", as_yaml(name="Wisp", like="Reed Dancer", **runes(ar=5))))
    assert (problem.severity, problem.location.line) == ("error", 3)
    assert "have no effects" in problem.hint


def test_a_kind_that_a_project_extends_keeps_its_effects(write):
    write("cardgen.yaml", "kinds: {ship: {fields: {cargo: {type: integer}}}}")
    assert only_card(write("a.yaml", ship(**runes(sr=5)))).stats["sr"] == 125


@pytest.mark.parametrize(
    ("written", "element", "parts"),
    [
        ("2d6 fire", None, {"fire": "2d6"}),
        ("2d6 Flaming", None, {"fire": "2d6"}),
        ("2d6+1 (frost)", None, {"cold": "2d6+1"}),
        ("2d6, lightning", None, {"electrical": "2d6"}),
        ("2d10+8 plus 2d6 fire damage", None, {None: "2d10+8", "fire": "2d6"}),
        ("1d8 acid + 1d6 acid", None, {"acid": "1d8+1d6"}),
        ("2d6 firearm", None, {None: "2d6"}),
        ("2d6", "ice", {"cold": "2d6"}),
        ("M+Lo", "rust", {"rust": "1d8+1d6"}),
        ("1d8 plus 1d6 fire", "cold", {"cold": "1d8", "fire": "1d6"}),
    ],
)
def test_an_element_counts_straight_after_dice_or_in_its_field(card_of, written, element, parts):
    damage = damage_of(card_of, written, element=element)
    assert {own: str(dice) for own, dice in damage.parts} == parts
    assert cardgen.check("card.yaml") == []


@pytest.mark.parametrize(
    "written", ["2d6, no fire", "2d6, fire does not spread", "2d6 fire-hardened", "2d6 or 3d6 fire"]
)
def test_an_element_anywhere_else_does_not_count_and_is_warned_of(card_of, written):
    assert damage_of(card_of, written).elements == ()
    (problem,) = cardgen.check("card.yaml")
    assert (problem.severity, problem.message) == ("warning", "'fire' in this damage does not count as an element")


def test_a_type_of_weapon_may_have_an_element_and_an_area(card_of):
    rules = (
        "{weapons: {siphon: {damage: 3d6, range: 0-2, shots: 1/2, crew: 3, element: flame, area: true, recharge: 3}}}"
    )
    weapons = [{"type": "siphon", "at": "fore"}, {"type": "siphon", "at": "aft", "element": "acid", "area": False}]
    first, second = card_of(ship(weapons=weapons), rules).model.weapons
    assert (str(first.damage), first.area, first.recharge.rounds, first.rate.reload_rounds) == ("3Lo fire", True, 3, 0)
    assert (str(second.damage), second.area) == ("3Lo acid", False)


@pytest.mark.parametrize(("shots", "reload_rounds"), [("2", 0), ("1/2", 1)])
def test_an_area_weapon_keeps_its_rate_of_fire(card_of, shots, reload_rounds):
    (weapon,) = card_of(ship(weapons=[BALLISTA | {"area": True, "shots": shots}])).weapons
    assert (weapon["recharge"], weapon["reload_rounds"]) == (None, reload_rounds)


@pytest.mark.parametrize(
    ("fields", "rules", "scales"),
    [
        ({}, None, None),
        ({"armor": "dragon scales"}, None, "fire"),
        ({"armor": "dragon scales"}, "{monster_attacks: {scales_resist: lightning}}", "electrical"),
        ({"armor": "dragon scales", "element": "frost"}, None, "cold"),
    ],
)
def test_scales_guard_against_one_element(card_of, fields, rules, scales):
    assert card_of(ship(**fields), rules).model.scales == scales


@pytest.mark.parametrize("edition", [1, 2, 3])
@pytest.mark.parametrize(
    ("fields", "grade"),
    [
        ({"hull": "warship", "realm": "draconic"}, "C"),
        ({"hull": "warship", "realm": "draconic", "sails": {"sets": 2, "masts": 6}}, "C"),
        ({"hull": "warship", "realm": "draconic", "oars": "war"}, "A"),
        ({"hull": "warship"}, "B"),
        ({"realm": "draconic"}, "B"),
    ],
)
def test_draconic_warships_are_class_c(write, edition, fields, grade):
    assert only_card(write("a.yaml", ship(**fields)), edition=edition).stats["class"] == grade


@FORMS
@pytest.mark.parametrize("vessel", [ship(weapons=[BALLISTA]), monster(attacks=[BEAK])], ids=["ship", "monster"])
def test_each_effect_is_worded_from_the_data(printed, form, vessel):
    effects = {"sr": 5, "ar": -5, "mv": 1, "turn": -1, "damage": 2, "initiative": 3, "defense": 10, "mends": 4}
    text = text_of(printed(form, vessel + as_yaml(**runes(**effects, immune=["flame", "acid"], resists=["cold"]))))
    rolls = {
        "card": " and +2 damage (already counted). −3 on initiative (low goes first). +10% on defense checks.",
        "sheet": ", +2 damage, −3 on initiative (low goes first) and +10% on defense checks (already counted).",
    }
    assert ("d100 of 41+" in text) == (form == "sheet")
    assert (
        f"Runes. +5 SR, −5 AR, +1 MV, turns 1 hex sooner{rolls[form]} Regains 4 SR a round. "
        "Immune to acid and fire damage. Takes half of cold damage, rounded up."
    ) in text


def test_aim_is_counted_for_a_crew_and_left_to_add_for_a_monster(printed):
    back = printed("card", ship(weapons=[BALLISTA], experience="elite", **runes(to_hit=5)))[1].text
    assert "Elite crew, abilities: +25% to hit, +4 boarding" in back
    assert "Runes. +5% to hit (already counted)." in back
    abilities = [{"name": "Keen", "text": "It sees far.", "effects": {"to_hit": 5}}]
    assert "Keen. +5% to hit. It sees far." in printed("card", monster(attacks=[BEAK], abilities=abilities))[1].text


@FORMS
def test_heroes_scales_and_special_weapons_are_printed(printed, form):
    weapon = BALLISTA | {"area": True, "recharge": "5-6", "starfolk": True, "element": "acid"}
    fields = {"heroes": {"epic": 1}, "crew_life": 25, "armor": "dragon scales", "element": "cold"}
    text = text_of(printed(form, ship(weapons=[weapon], **fields)))
    expected = [
        "Hi+6 (1d10+6) acid",
        "Area attack, recharge 5–6 on a d6, starfolk: cannot pinpoint",
        "25 life points each",
        "defense check on 5+ against cold",
        "An epic hero: +1 boarding" if form == "card" else "epic hero +1. Add +1 with adventurers.",
    ]
    assert [words for words in expected if words not in text] == []


@FORMS
def test_every_rating_has_its_dice(printed, form):
    attack = {"name": "Bite", "damage": "2d10+8 plus 2d6 fire and 1d8 more, or pushed 10M"}
    text = text_of(printed(form, monster(attacks=[attack])))
    assert "2Hi+8 (2d10+8) plus 2Lo (2d6) fire and M (1d8) more, or pushed 10M" in text
    assert "10d8" not in text


@FORMS
@pytest.mark.parametrize(("ar", "needed", "is_natural"), [(55, 90, False), (60, 95, False), (65, 100, True)])
def test_there_is_one_number_to_hit(printed, form, ar, needed, is_natural):
    text = text_of(printed(form, monster(ar=ar), rules={"targets": {"monsters": {"horse": 15}}}))
    assert (f"hit on {needed}" in text, "to be hit" in text) == (True, False)
    assert text.count("a natural 95 or more always hits") == is_natural


def test_programs_get_effects_and_traits(write, run):
    write("a.yaml", ship(weapons=[BALLISTA | {"element": "fire"}], heroes={"epic": 1}, **runes(ar=5, immune=["cold"])))
    (listed,) = json.loads(run("stats", "a.yaml", "--format", "json").stdout)
    assert {name: own for name, own in listed["effects"].items() if own} == {"ar": 5, "immune": ["cold"]}
    assert listed["traits"] == {
        "needed_to_hit": 75 - 20,
        "to_hit": 0,
        "boarding": 1,
        "heroes": {"epic": 1, "adventurers": 0},
        "crew_life": 10,
        "scales": None,
    }
    assert listed["weapons"][0]["damage"]["elements"] == {"fire": 11.5}
    card = only_card("a.yaml")
    assert (card.effects, card.traits) == (listed["effects"], listed["traits"])


def test_diff_names_the_effect_that_changed(write, run):
    run("build", write("a.yaml", ship(**runes(mends=2))))
    write("a.yaml", ship(**runes(mends=3)))
    assert "  abilities.Runes.mends: 2 → 3" in run("diff", "deck.pdf", "a.yaml", code=1).stdout.splitlines()


def test_only_abilities_without_effects_are_said_to_be_left_out_of_a_battle(write, run):
    write("ships/a.yaml", ship(abilities=[*runes(mends=1)["abilities"], {"name": "Gilded"}]))
    output = run("simulate", "Heron", "Heron", "--battles", 2, "--jobs", 1).stdout
    assert ("Heron: Gilded" in output, "Runes" in output) == (True, False)


def test_a_galleon_with_heroes_a_fourth_weapon_and_two_effects_keeps_to_one_card(printed):
    salamander = as_yaml(
        name="Salamander",
        like="Star Phoenix",
        add={"weapons": [{"type": "ballista", "at": "aft", "element": "fire"}]},
        heroes={"epic": 1, "adventurers": 4},
        crew_life=25,
        abilities=[
            {"name": "Rune Plating", "effects": {"ar": 10}},
            {"name": "Fireproof", "text": "Flame only warms her.", "effects": {"immune": ["fire"]}},
        ],
    )
    _, back = printed("card", salamander)
    assert "Fireproof. Immune to fire damage. Flame only warms her." in back.text
