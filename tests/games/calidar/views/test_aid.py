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
      targets: {ships: [-5, 0, 15]}
      hitting: {picks_spot: 33}
      defense: {check_percent: 35}
      victory: {swarm_flees: false}
      monster_attacks: {area_recharge: 5-6}
      melee: {results: {stormed: {from: [100, 100, 100, 100, 100, 100, 100]}}}
      extra_tables: {Storm clouds: [Roll a d6]}
"""


@pytest.mark.parametrize(
    ("edition", "paper", "width"), [(1, "letter", 612), (2, "letter", 612), (1, "a4", 595), (2, "a4", 595)]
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
        assert all(18 < letter.left < page.width - 18 and 18 < letter.top < page.height - 18 for letter in page.letters)
        assert page.text.count("‡") == 1  # in the key
    with pikepdf.open("aid.pdf") as pdf:
        assert pdf.Root.ViewerPreferences.Duplex == "/DuplexFlipLongEdge"


def test_it_gives_the_rules_and_marks_the_stand_ins(run):
    run("aid", "--edition", 1)
    text = pdf_text("aid.pdf")
    for words in (
        "◊ The map has 21 columns of 21",
        "draw after 60 rounds, or after 20 in a row",
        "+5 after an emergency maneuver last round. ◊ Subtract",
        "Into 0, 1 0°, 30° Close 2 60° Beam 3 90° Broad 4 120° Run 5, 6 150°, 180°",
        "◊ Hexes before a turn 1 2 3 4",
        "light 0 · moderate 1 · strong 1 · gale 2",
        "regular +0 · elite +20 ◊ green −10 · veteran +10",
        "◊ VL d4 · Lo d6 · M d8 · Hi d10 · VH d12",
        "fore 1–2 · midship 3–4 · aft 5–6",
        "Airship 8 9 10 Other, with masts 7–8 9 10 Any other 7–9 – 10",
        "range 0–1, every 3rd round",
        "◊ Boarding: d10 + modifiers 3:1 2:1 3:2 1:1 2:3 1:2 1:3",
        "Routed: boarders retreat ≤−4 ≤−3 ≤−2 ≤−1 ≤0 ≤1 ≤2 heavy light",
        "Repelled: boarders retreat −3 to −2 −2 to −1 −1 to 0 0–1 1–2 2–3 3–4 medium light",
        "Gaining: reroll one column left 6 7 8 9 10 11 12",
        "Stormed: defenders surrender 9+ 10+ 11+ 12+ 13+ 14+ 15+ light heavy",
    ):
        assert words in text
    assert "◊ Natural" not in text


def test_house_rules_are_followed_and_marked(run, write):
    run("aid", "--edition", 1, "--rules", write("house.yaml", HOUSE_RULES))
    text = pdf_text("aid.pdf")
    assert len(read_pdf("aid.pdf")) == 2
    for words in (
        "Edition 1, with house rules",
        "‡ The map has 21 columns",
        "7 hexes apart",
        "wind is a gale",
        "‡ Wind shift d20 Backs 30°: its number drops by 1 11–13",
        "no mast is lost",
        "Close 1, 2 30°, 60°",
        "new point, less 2.",
        "up to 2 hexsides",
        "‡ Grapple an enemy, on 1–5",
        "takes 25% of the damage herself",
        "‡ Fore, fixed: 90°",
        "Ships: under 60 ft −5 · from 120 ft +15.",
        "‡ Picking (4.3.2). A hit by 15 or more picks a section in view. One by 33",
        "‡ A check is 35%. ◊ It passes on a d100 above 65",
        "halves them, and fights on",
        "recharge 5–6 on a d6",
        "Taken: defenders surrender 7+ 8+",
        "Stormed: defenders surrender – – –",
        "Storm clouds",
    ):
        assert words in text
    assert "One step stronger" not in text
    assert not re.search(r"[<>]|[a-z]\.[A-Z]", text)
    assert "‡ Victory" not in text


def test_enormous_house_rules_run_on(run, write):
    levels = ", ".join(f"level number {number}: {number}" for number in range(40))
    results = ", ".join(f"result {n}: {{from: {[20 + n] * 7}, outcome: locked}}" for n in range(30))
    write("cardgen.yaml", f"rules: {{experience: {{{levels}}}, melee: {{results: {{{results}}}}}}}")
    run("aid")
    text = pdf_text("aid.pdf")
    assert len(read_pdf("aid.pdf")) > 2
    assert all(f"number {number} +{number}" in text for number in range(40))
    assert all(f"Result {number}:" in text for number in range(30))


@pytest.mark.parametrize(
    ("files", "edition"),
    [
        ({}, 2),
        ({"ships/a.yaml": ship()}, 2),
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
    for title in ("A tight turn comes", "An engined airship", "Grapple an enemy", "Gas bags", "An area attack"):
        assert re.search(rf"{title}[^.]+\.[^.]+\.", aid)[0][:100] in cards
    assert "Taken: defenders surrender; light/medium 7–8 8–9 9–10 10–11 11–12 12–13 13–14" in cards
