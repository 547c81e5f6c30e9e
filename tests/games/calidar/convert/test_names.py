"""A label, a line of figures or a site's heading never becomes a name."""

import pytest

from tests.games.calidar.convert import samples

FIGURES = "Armor Class 14\nHit Points 45 (6d10 + 12)\nSpeed 10 ft., fly 60 ft.\n"
NO_NAMES = ["Bestiary", "## Flying Monsters", "CR", "CR 5", "Home > Fliers", "5e SRD", "Jump to navigation", "XP 450"]


@pytest.mark.parametrize("other", NO_NAMES)
@pytest.mark.parametrize("head", ["{}\nGale Kite", "Gale Kite\n{}", "Gale Kite\n{}\nLarge beast, unaligned"])
def test_the_name_is_found_beside_what_is_none(convert, head, other):
    run = convert(f"{head.format(other)}\n{FIGURES}")
    assert (run.monster["name"], run.err) == ("Gale Kite", "")


@pytest.mark.parametrize("other", [*NO_NAMES, "Large beast, unaligned"])
def test_a_block_with_nothing_else_is_refused(convert, other):
    run = convert(f"{other}\n{FIGURES}")
    assert (run.code, run.texts, "it has no name" in run.err, "Put its name" in run.err) == (1, {}, True, True)


@pytest.mark.parametrize("name", ["Speed Demon", "Huge Earth Elemental", "Fly", "Space Hamster", "giant eagle"])
def test_a_name_may_start_like_a_label_or_a_size(convert, name):
    assert convert(f"{name}\n{FIGURES}").monster["name"] == name


def test_of_two_titles_the_one_that_the_text_speaks_of_is_the_name(convert):
    run = convert(f"Sky Folio\nGale Kite\n{FIGURES}Dive. The kite dives.")
    assert (run.monster["name"], run.err) == ("Gale Kite", "")


@pytest.mark.parametrize(("text", "code"), [("Dive. It dives.", 0), ("Dive. The kite dives.", 1)])
def test_a_doubt_between_two_titles_is_told(convert, text, code):
    run = convert(f"Gale Kite\nSky Folio\n{FIGURES}{text}")
    assert (run.code, "either 'Sky Folio' or 'Gale Kite' could be its name" in run.err) == (code, True)


@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize("step", [1, -1])
def test_blocks_of_every_game_in_one_text_read_as_they_do_alone(convert, gap, step):
    texts = [samples.FIFTH, samples.OLD_SCHOOL, samples.FIFTH_2024, samples.ONE_LINE.replace("Crag", "Fell")]
    texts += [samples.ADND_SHIP, samples.PATHFINDER, samples.PATHFINDER_SHIP, samples.SHADOWDARK, samples.SALTMARSH]
    mixed = convert(gap.join(texts[::step]))
    for text in texts:
        alone = convert(text, "--force")
    assert (mixed.err, len(mixed.monsters), mixed.monsters) == ("", len(texts), alone.monsters)


def test_a_line_far_too_long_for_a_name_is_none(convert):
    assert "it has no name" in convert(f"A{' ,' * 15_000}\n{FIGURES}").err
