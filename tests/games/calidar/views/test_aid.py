"""The play aid, read back from the real PDF."""

import re

import pikepdf
import pytest

from tests.support import page_image, pdf_text, read_pdf, ship

HOUSE_RULES = """
    rules:
      setup: {apart: 7, wind: gale}
      weather: {die: 20, backs_on: 11-13, rises_on: 0, gale_mast_on: 0}
      wind: {headings: [1, 2, 2, 3, 4, 4, 5]}
      turning: {modifier: -2, emergency_sides: 2}
      contact: {grapples_on: 1-5, ram_recoil_percent: 25}
      deck: {arc: 90}
      hit_effects: {least_damage: {mast: 12}}
      hitting: {picks_spot: 33}
      defense: {check_percent: 35}
      victory: {swarm_flees: false}
      monster_attacks: {checked_percent: 40}
      options: {proportional_damage: true, critical_fires: true, plus_is_percent: true}
      melee: {results: {stormed: {from: [100, 100, 100, 100, 100, 100, 100]}}}
      extra_tables: {Storm clouds: [Roll a d6]}
"""


@pytest.mark.parametrize(
    ("edition", "paper", "width"), [(1, "letter", 612), (3, "letter", 612), (2, "a4", 595), (3, "a4", 595)]
)
def test_it_is_one_legible_double_sided_sheet(run, edition, paper, width):
    run("aid", "--edition", edition, "--paper", paper)
    pages = read_pdf("aid.pdf")
    assert [round(page.width) for page in pages] == [width, width]
    for page in pages:
        for words in (f"Edition {edition}", "Unofficial", "Bruce A. Heard", "◊ starts a stand-in"):
            assert words in page.text
        sizes = sorted(letter.size for letter in page.letters)
        assert sizes[0] >= 5.99
        assert sizes[len(sizes) // 10] >= 6.99
        assert sizes[len(sizes) // 2] >= 8.49
        assert all(18 < letter.left < page.width - 18 and 18 < letter.top < page.height - 18 for letter in page.letters)
        assert page.text.count("‡") == 1  # in the key
    with pikepdf.open("aid.pdf") as pdf:
        assert pdf.Root.ViewerPreferences.Duplex == "/DuplexFlipLongEdge"


def test_it_gives_the_rules_and_marks_the_stand_ins(run):
    run("aid", "--edition", 1)
    text = pdf_text("aid.pdf")
    for words in (
        "◊ The map has 21 columns of 21",
        "After 60 rounds, or 20 in a row with no attack or boarding, it is a draw",
        "and 5 after an emergency maneuver last round",
        "Into Close Beam Broad Run Gap 0, 1 2 3 4 5, 6",
        "fore 1–2 · midship 3–4 · aft 5–6",
        "Hit by Section Part Under 15 roll roll 15 or more pick roll 30 or more pick pick",
        "◊ Part, d10 Crew Mast Weapon Hull Masted 7–8 9 10 other No masts 7–9 – 10 other Airship 8 9 10 other",
        "5–6. Only parabolic (^) shots reach her far side.",
        "◊ Mast: the hit destroys one",
        "On 1–2 of a d6, loose cargo does 3M+3 (3d8+3)",
        "On 51 or more it takes only 50% of the damage",
        "it flees.",
        "A ship’s shot from another hex that misses the swarm",
        "◊ Boarding: d10 + modifiers 3:1 2:1 3:2 1:1 2:3 1:2 1:3",
        "Routed: boarders retreat ≤−4 ≤−3 ≤−2 ≤−1 ≤0 ≤1 ≤2 heavy light",
        "Repelled: boarders retreat −3 to −2 −2 to −1 −1 to 0 0–1 1–2 2–3 3–4 medium light",
        "Gaining: reroll one column left 6 7 8 9 10 11 12",
        "Stormed: defenders surrender 9+ 10+ 11+ 12+ 13+ 14+ 15+ light heavy",
    ):
        assert words in text
    assert "◊ Roll d100" not in text
    assert "OPTIONS IN PLAY" not in text


def test_the_first_side_leads_with_the_round_and_leaves_the_rare_rules_to_the_second(run):
    run("aid")
    first, second = (page.text for page in read_pdf("aid.pdf"))
    assert first.index("THE ROUND") < first.index("MOVING") < first.index("A SHOT")
    assert all(title in second and title not in first for title in ("BOARDING", "SWARMS", "ALTITUDE"))


def test_house_rules_are_followed_and_marked(run, write):
    run("aid", "--edition", 1, "--rules", write("house.yaml", HOUSE_RULES))
    text = pdf_text("aid.pdf")
    assert len(read_pdf("aid.pdf")) == 2
    for words in (
        "Edition 1, with house rules",
        "‡ The map has 21 columns",
        "7 hexes apart",
        "starts as a gale",
        "‡ Wind shift d20 Its number drops by 1 11–13",
        "no mast is lost",
        "Gap 0 1, 2 3 4, 5 6",
        "new point, less 2.",
        "up to 2 hexsides",
        "‡ She may grapple an enemy ship in her hex, on 1–5",
        "takes 25% of the damage herself",
        "‡ Fore, fixed: 90°",
        "‡ Hit by Section Part Under 15 roll roll 15 or more pick roll 33 or more pick pick",
        "‡ Mast: 12 damage or more destroys one",
        "‡ A defense check is 35%.",
        "On 66 or more it takes only 40%",
        "it halves those bonuses",
        "‡ Each + or − of damage is 10% of the dice",
        "‡ A critical on a ship’s hull is not doubled",
        "‡ A hit by less than 25 does half damage",
        "Taken: defenders surrender 7+ 8+",
        "Stormed: defenders surrender – – –",
        "Storm clouds",
    ):
        assert words in text
    assert "One step stronger" not in text
    assert not re.search(r"[<>]|[a-z]\.[A-Z]", text)
    assert "‡ Victory" not in text


def test_enormous_house_rules_run_on(run, write):
    results = ", ".join(f"result {n}: {{from: {[20 + n] * 7}, outcome: locked}}" for n in range(30))
    write("cardgen.yaml", f"rules: {{melee: {{results: {{{results}}}}}}}")
    run("aid")
    text = pdf_text("aid.pdf")
    assert len(read_pdf("aid.pdf")) > 2
    assert all(f"Result {number}:" in text for number in range(30))


@pytest.mark.parametrize(
    ("files", "edition"),
    [
        ({}, 3),
        ({"ships/a.yaml": ship()}, 3),
        ({"ships/a.yaml": ship(), "cardgen.yaml": "edition: 1"}, 1),
        ({"ships/a.yaml": "length: [", "cardgen.yaml": "edition: 1"}, 1),
        ({"ships/notes.txt": "", "cardgen.yaml": "edition: 1"}, 1),
    ],
)
def test_it_follows_the_deck_that_build_would_print(run, write, files, edition):
    for name, content in files.items():
        write(name, content)
    run("aid")
    assert f"Edition {edition}" in pdf_text("aid.pdf")


@pytest.mark.parametrize("settings", ["cardgen.yaml", "ships/cardgen.yaml"])
def test_broken_house_rules_are_not_passed_over(run, write, settings):
    write("ships/a.yaml", ship())
    write(settings, "rules: {fire: {catches_on: often}}")
    assert settings in run("aid", code=1).stderr


def test_ink_saver_has_no_colour(run):
    run("aid", "--theme", "ink-saver")
    for number in range(2):
        red, green, blue = page_image("aid.pdf", number, 1).split()
        assert red.tobytes() == green.tobytes() == blue.tobytes()


def test_the_reference_cards_say_what_the_aid_says(run, write):
    run("aid")
    run("build", write("a.yaml", ship()), "--reference", "--layout", "cards")
    aid, cards = pdf_text("aid.pdf"), pdf_text("deck.pdf")
    for title in ("A tight turn comes", "An engined airship", "She may grapple", "Gas bags", "An area attack,"):
        assert re.search(rf"{title}[^.]+\.[^.]+\.", aid)[0][:100] in cards
    assert "Taken: defenders surrender; light/medium 7–8 8–9 9–10 10–11 11–12 12–13 13–14" in cards


def test_a_rule_that_names_no_table_is_refused_at_its_line(run, write):
    template = '{% from "calidar/rules/parts.html" import rule %}\n{% call rule(card, "Range") %}is far.{% endcall %}'
    write("own/calidar/aid.html", template)
    assert (
        "aid.html:2: error: template error: there is no table 'Range'"
        in run("aid", "--templates", "own", code=1).stderr
    )
