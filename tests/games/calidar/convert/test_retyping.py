"""A stat block that is wrapped, spaced or punctuated in another way gives the same card, or a message."""

import re
import textwrap
from functools import cache

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.core.problems import CardgenError
from cardgen.games.calidar.convert.pasted import convert_pasted
from cardgen.rules.registry import bundled_game
from tests.games.calidar.convert import samples

NAMES = [
    "FIFTH",
    "FIFTH_2024",
    "OLD_SCHOOL",
    "ONE_LINE",
    "SHADOWDARK",
    "PATHFINDER",
    "THIRD",
    "SPELLJAMMER",
    "SALTMARSH",
]
SPACING = [
    (" ", "  "),
    (r"(?<=\d) ", "\u00a0"),
    (r" \+ ", "+"),
    (r"(?<=\d)\+", " + "),
    (r"(?<=\d) (?=\(|ft)", ""),
    ("\n", "\n\n"),
]
SPACING += [
    (r"\((?=\d+d)", "( "),
    (r"(?<=\d)\)", " )"),
    ("\n", " \r\n"),
    ("(?<=[a-z]): ", " : "),
    (r"(?<=[a-z]): (?=[+\d])", ":"),
]
PUNCTUATION = [
    ("Hit: ", "Hit "),
    ("Hit: ", ""),
    ("Attack: ", "Attack "),
    (r"(?<![a-z])ft\.", "ft"),
    (r"(?<![a-z])ft\.", "feet"),
    (r"damage\.$", "damage"),
]
PUNCTUATION += [
    (" - ", " − "),
    ("–", "-"),
    ("'", "’"),
    (", one", "; one"),
    (r"\. (?=Melee|Ranged)", ": "),
    (r"(?<=\d)d(?=\d)", "D"),
]
PUNCTUATION += [(r"^(Armor Class|Hit Points|Speed|AC|Melee):? ", r"\1: "), (r"^(Armor Class|Hit Dice|Speed): ", r"\1 ")]


@cache
def converted(text):
    """Each card's fields, and whether anything was said."""
    try:
        pasted = convert_pasted(text.encode(), "", bundled_game("calidar").edition(1))
    except CardgenError:
        return [], True
    cards = [yaml.load(card.yaml, yaml.CSafeLoader) for card in pasted.cards]
    return cards, bool(pasted.problems or any(card.warnings for card in pasted.cards))


def figures(card):
    """All but the running text, which keeps its own spelling."""
    rows = [{key: value for key, value in row.items() if key != "notes"} for row in card.get("attacks", [])]
    return card | {
        "attacks": rows,
        "abilities": [re.sub(r"\W", "", entry["name"]) for entry in card.get("abilities", [])],
    }


def wrapped(text, width):
    return "\n".join(textwrap.fill(line, width) for line in text.split("\n"))


@pytest.mark.parametrize("name", NAMES)
def test_every_width_gives_the_unwrapped_card(name):
    text = getattr(samples, name)
    cards, has_message = converted(text)
    assert (len(cards), has_message) == (1, False)
    for width in range(35, 121):
        assert converted(wrapped(text, width)) == (cards, False), width


@pytest.mark.parametrize("name", NAMES)
@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(SPACING + PUNCTUATION), max_size=4), st.integers(40, 200), st.randoms())
def test_retyping_gives_the_same_figures_or_a_message(name, changes, width, chance):
    text = clean = getattr(samples, name)
    for pattern, new in changes:
        text = re.sub(pattern, lambda at, new=new: at.expand(new) if chance.random() < 0.7 else at[0], text, flags=re.M)
    cards, has_message = converted(wrapped(text, width))
    assert has_message or list(map(figures, cards)) == list(map(figures, converted(clean)[0]))


@pytest.mark.parametrize("name", NAMES)
def test_paragraphs_need_no_full_stop(name):
    text = getattr(samples, name)
    assert list(map(figures, converted(re.sub(r"(?m)\.$", "", text))[0])) == list(map(figures, converted(text)[0]))
