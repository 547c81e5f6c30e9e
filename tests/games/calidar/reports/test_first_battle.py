"""The page that teaches a round, read back from the real PDF."""

import re

import pytest

from tests.support import as_yaml, page_image, pdf_text, read_pdf, scenario, ship


def lesson(run, *arguments):
    run("aid", "--first-battle", *arguments)
    return pdf_text("first-battle.pdf")


@pytest.mark.parametrize(("edition", "paper"), [(3, "letter"), (3, "a4"), (1, "letter")])
def test_it_is_one_legible_page_with_a_whole_round(run, edition, paper):
    text = lesson(run, "--edition", edition, "--paper", paper)
    (page,) = read_pdf("first-battle.pdf")
    phases = ["Wind and initiative", "First battle phase", "Movement.", "Final battle phase", "Now it is your turn"]
    assert sorted(phases, key=text.index) == phases
    assert all(words in text for words in (f"Edition {edition}", "Star Phoenix", "Odin's Eye", "Bruce A. Heard"))
    assert all(words in text for words in ("a miss", "a hit by", "she picks"))
    assert min(letter.size for letter in page.letters) >= 5.99


def test_its_sums_are_right(run):
    text = lesson(run)
    hits = re.findall(r"(\d+), against (\d+): a (?:hit|critical) by (\d+)", text)
    misses = re.findall(r"(\d+), against (\d+): a miss", text)
    assert hits
    assert misses
    assert all(int(total) - int(needed) == int(margin) for total, needed, margin in hits)
    assert all(int(total) < int(needed) for total, needed in misses)
    assert {needed for _, needed, *_ in hits + misses} <= set(re.findall(r"hit on (\d+)", text))
    dealt = [int(doubled or rolled) for rolled, doubled in re.findall(r"(\d+) damage,(?: doubled to (\d+),)? le", text)]
    assert sum(dealt) == sum(map(int, re.findall(r"has lost (\d+) SR", text))) > 0


def test_house_rules_change_it(run, write):
    rules = "{initiative: {die: 8}, hitting: {picks_spot: 17, picks_section: 9}, weapons: {ballista: {damage: 2VL+1}}}"
    write("cardgen.yaml", f"rules: {rules}")
    text = lesson(run)
    assert all(words in text for words in ("with house rules", "By 17 or more", "2d4+1"))
    assert "d20" not in text


def test_it_reads_a_bonus_as_the_options_do(run, write):
    write("cardgen.yaml", "rules: {options: {plus_is_percent: true}}")
    assert re.search(r"\dd\d+\+\d+0%: \d+ damage", lesson(run))


def test_rules_under_which_nobody_shoots_still_give_a_true_page(run, write):
    weapons = ", ".join(f"{name}: {{range: 900-999}}" for name in ("ballista", "scorpion", "light catapult"))
    write("cardgen.yaml", f"rules: {{weapons: {{{weapons}}}, contact: {{ram_run: 50}}}}")
    assert "Nobody attacks" in lesson(run)


def duel(write, rules, **fields):
    """Two ships that cannot move or turn face each other, and no shot picks what it hits."""
    gun = {"type": "gun", "at": "fore", "damage": "M+4 fire", "range": "0-6", "shots": 1, "crew": 0}
    for name in ("Ann", "Bea"):
        write(f"ships/{name}.yaml", ship(name=name, sails={"sets": 3, "masts": 3}, weapons=[gun]))
    starts = [{"side": "Ann", "at": ["0503"], "heading": 6}, {"side": "Bea", "at": ["0506"], "heading": 12}]
    write("scenarios/a.yaml", scenario(name="A Matter of Honor", sides=["Ann", "Bea"], deployment=starts, **fields))
    still = {grade: {wind: [0] * 5 for wind in ("light", "moderate", "strong", "gale")} for grade in "ABCD"}
    hitting = {"always_hits": 6, "picks_section": 100, "picks_spot": 100}
    write("cardgen.yaml", as_yaml(rules=dict(sailing=still, turning={"emergency_sides": 0}, hitting=hitting, **rules)))


def test_its_last_words_count_what_a_gale_and_a_fire_did(run, write):
    weather = {"gale_mast_on": "1-6", "drops_on": 0}
    rules = {"weather": weather, "fire": {"catches_on": "1-6", "put_out_on": 0}}
    duel(write, rules | {"hit_effects": {"least_damage": {"mast": 99}}}, wind={"strength": "gale"})
    closing = lesson(run).partition("Now it is your turn")[2]
    assert closing.count("a mast of the") == 2
    assert "and is on fire" in closing


def test_the_die_for_a_mast_is_not_taken_for_the_sections(run, write):
    column = {"crew": 0, "mast": "1-6", "weapon": 0}
    duel(write, {"hit_effects": {"die": 6, "masted": column, "airship": column, "other": {"crew": 0, "weapon": 0}}})
    text = lesson(run)
    assert "The dice give" not in text
    assert all(words in text for words in ("Only fore is in view", "The die says which"))


def test_ink_saver_has_no_colour(run):
    lesson(run, "--theme", "ink-saver")
    red, green, blue = page_image("first-battle.pdf", 0, 1).split()
    assert red.tobytes() == green.tobytes() == blue.tobytes()


def test_only_its_own_scenarios_kit_has_it(run):
    assert "Your first battle" in run("kit", "A Matter of Honor", "--only", "aid,first-battle").stdout
    assert "roll by roll" in pdf_text("kit.pdf")
    assert "first battle" not in run("kit", "Star Phoenix", "Odin's Eye", "--only", "aid,first-battle").stdout


def test_a_users_other_battle_of_that_name_is_refused_and_its_kit_still_prints(run, write):
    write("ships/a.yaml", ship())
    write("scenarios/a.yaml", "kind: scenario\nname: A Matter of Honor\nsides: [Heron, Roc]\n")
    assert "not a duel between two ships" in run("aid", "--first-battle", code=1).stderr
    assert "first battle" not in run("kit", "A Matter of Honor", "--only", "aid,first-battle").stdout


def test_another_game_has_none(run):
    assert "has no first battle" in run("aid", "--first-battle", "--game", "arrrr", code=1).stderr
