"""Noise in a good block gives the same figures, a warning about that very line, or a refusal."""

import re
from functools import cache
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.core.problems import CardgenError
from cardgen.games.calidar.convert.pasted import convert_pasted
from cardgen.rules.registry import bundled_game
from tests.games.calidar.convert import samples

BLOCKS = [
    *("FIFTH", "FIFTH_2024", "OLD_SCHOOL", "ONE_LINE", "SHADOWDARK", "PATHFINDER", "THIRD"),
    *("SPELLJAMMER", "SALTMARSH", "ADND_SHIP", "PATHFINDER_SHIP", "HOMEBREW_SHIP"),
]
STRAY_LINES = ["Zephyr Perils", "Quill was here.", "quill and ink", "Uploaded by: Quill", "417", "Page 417", "Quill!"]
HEADINGS = ["Bestiary", "Advertisement", "## Zephyr Lore", "# Monsters", "ZEPHYR CODEX", "Home > Zephyr > Fliers"]
BRACKETS = [" (see errata)", " [7]", " (revised 1997)", ")", " (", " [edit]"]


def figures(card):
    """All that is rated. Looks are guessed from words, which noise may add to."""
    rows = [[row.get(key) for key in ("damage", "count", "area", "range")] for row in card.get("attacks", [])]
    rows = [row for row in rows if any(row)]
    rated = ("kind", "name", "source", "size", "length", "override", "weapons")
    return {key: card.get(key) for key in rated} | {"attacks": rows}


@cache
def converted(text):
    """None if anything is refused."""
    try:
        pasted = convert_pasted(text.encode(), "", bundled_game("calidar").edition(1))
    except CardgenError:
        return None
    return None if pasted.problems else pasted.cards


def check(name, noisy, noise):
    (clean,) = converted(text := getattr(samples, name))
    if (cards := converted(noisy)) is None:
        return
    line = next(line for line in noisy.splitlines() if line.endswith(noise) and line not in text.splitlines())
    quoted = re.findall(r"'(.{2,}?)…?'(?!\w)", " ".join(warning for card in cards for warning in card.warnings))
    if any(words in line or line.strip("# ") in words for words in quoted):
        return
    got = [figures(yaml.load(card.yaml, yaml.CSafeLoader)) for card in cards]
    # A bracket after a name is part of it.
    got = [card | {"name": re.sub(r" ?[(\[)].*", "", card["name"]).lower()} for card in got]
    assert got == [figures(yaml.load(clean.yaml, yaml.CSafeLoader)) | {"name": clean.name.lower()}], noisy
    word = re.search(r"\w+|$", noise)[0]
    assert word.lower() in cards[0].yaml.lower() or word.isdecimal(), noisy


@pytest.mark.parametrize("name", BLOCKS)
@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.sampled_from(STRAY_LINES + HEADINGS), st.data())
def test_a_stray_line_or_a_heading(name, noise, data):
    lines = getattr(samples, name).splitlines()
    lines.insert(data.draw(st.integers(0, len(lines))), noise)
    check(name, "\n".join(lines), noise)


@pytest.mark.parametrize("name", BLOCKS)
@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.sampled_from(BRACKETS), st.data())
def test_a_trailing_bracket(name, noise, data):
    lines = getattr(samples, name).splitlines()
    lines[data.draw(st.integers(0, len(lines) - 1))] += noise
    check(name, "\n".join(lines), noise)


@pytest.mark.parametrize("file", ["weapon-labels.txt", "adnd-two-columns.txt"])
@pytest.mark.parametrize("noise", ["Zephyr Perils", "quill and ink", "Uploaded by: Quill", "ZEPHYR CODEX"])
def test_a_stray_line_never_adds_or_drops_a_weapon_in_silence(file, noise):
    lines = Path(__file__).with_name("ships").joinpath(file).read_text("utf-8").splitlines()
    (clean,) = converted("\n".join(lines))
    for at in range(2, len(lines)):
        (card,) = converted("\n".join([*lines[:at], noise, *lines[at:]])) or [clean]
        is_same = yaml.safe_load(card.yaml).get("weapons") == yaml.safe_load(clean.yaml)["weapons"]
        assert is_same or any(noise in warning for warning in card.warnings), at
