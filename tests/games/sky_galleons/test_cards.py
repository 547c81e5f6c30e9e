"""The cards and sheets of Sky Galleons, against the figures in its tables.yaml."""

import pytest

from tests.support import as_yaml, page_image

FORMS = pytest.mark.parametrize("form", ["card", "sheet"])
GUN = {"type": "rod gun", "penetration": 3, "damage": 1, "rate": 2, "range": "3/6", "crew": 4}
GALLEY = {"engine_size": None, "turncranks": 24}  # speed 4


def flyer(**fields):
    """Her lift is 100 × 6 ÷ 480, and her speed 6 × 5 ÷ 6."""
    plain = {"game": "sky-galleons", "name": "Tern", "hull_size": 6, "tons": 480, "engine_size": 5, "armor": 2}
    return as_yaml(**plain | fields)


def test_the_main_figures_stand_over_their_captions(printed):
    front = printed("card", flyer())[0]
    assert [front.over(caption) for caption in ("speed", "ceiling", "lift", "armor")] == ["5", "VeryHigh", "1.25", "2"]
    assert "hull 6 · 480 tons" in front.text


def test_only_altitudes_up_to_her_ceiling_are_shaded(printed):
    back = printed("card", flyer(tons=700))[1]  # a lift of 0.857
    image = page_image("out.pdf", 1, scale=4)
    words = map(back.find, ["Low", "Medium", "High", "Very High"])
    low, medium, high, very_high = (sum(image.getpixel((4 * (word.left - 1), 4 * word.y))) for word in words)
    assert low == medium < high == very_high


@FORMS
def test_each_figure_of_a_gun_is_under_its_head(printed, form):
    faces = printed(form, flyer(guns=[GUN | {"facing": "aft", "tons": 40}]))
    expected = {"Pen.": "3", "Dam.": "1", "Rate": "2", "Range": "3/6", "Crew": "4"}
    if form == "sheet":
        expected |= {"Facing": "aft", "Tons": "40"}
    assert faces[-1].row("Pen.", "Rod gun", expected) == expected
    assert faces[0].fans() == [(180, 90)]


@FORMS
@pytest.mark.parametrize(
    ("fields", "passages"),
    [
        ({}, ["d6 1 2 3 4 5 6 Speed explodes 4 5 6 7 8", "on 1–4, or in a strong draft on 1–2."]),
        (GALLEY, ["d6 1 2–3 4–5 6 Speed 4 5 6 7", "Next turn her speed is 2."]),
        ({"engine_size": None, "drive": "kite", "speed": 3}, ["on 1–3, or in a strong draft on 1, which"]),
    ],
    ids=["steamer", "galley", "kite"],
)
def test_variant_rules_are_worked_out_for_her(printed, form, fields, passages):
    text = printed(form, flyer(**fields))[-1].text
    for words in [*passages, "d6 1 2–3 4–5 6 Draft strong down down up strong up"]:
        assert words in text


@FORMS
def test_a_high_martian_galley_may_mutiny(printed, form):
    faces = printed(form, flyer(**GALLEY, high_martian=True, crew={"officers": 3}, crew_quality="crack"))
    text = " ".join(face.text for face in faces)
    assert "8–10: no movement. 11 or more: a revolt, in 2 parties of 10 and 1 party of 4. Killing 12" in text
    assert ("−3 for officers" if form == "card" else "she starts at −3") in text
    assert "On 5–6" in text
    assert "CRACK CREW (+1) · 27 ABOARD" in text


def test_the_sheet_has_a_box_for_each_hand_and_each_hit(printed):
    (sheet,) = printed("sheet", flyer(crew={"deckhands": 7, "marines": 12}, hull_hits=30))
    assert [len(sheet.line(post).squares()) for post in ("7 deckhands", "12 marines")] == [7, 12]
    assert len(sheet.between("HULL HITS", "DAMAGE Turn by turn").squares()) == 30


def test_the_reference_cards_quote_the_tables(reference):
    text = reference(flyer())
    for words in (
        "holds altitude on 4 or less, or in a strong draft on 2 or less. Kites roll at +1.",
        "up on 1–3, down on 4–6",
        "1 the boiler explodes 2 speed −1 3 no change 4 speed +1 5 speed +2 6 speed +3",
        "weighs 1 ton and costs £25",
        "+1 if outnumbered −1 per officer −1 if the enemy is outnumbered −1 if on fire",
        "8–10: no movement. 11 or more: the turncranks revolt",
        "Very High 1.2 High 1",
        "Steam: 6 × engine size",
        "Divide the part above 4 by 2.",
    ):
        assert words in text
