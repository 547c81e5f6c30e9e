import re

import pytest

from cardgen.games.calidar.rules.bodies import BODY_WORDS, likely_body
from cardgen.rules.registry import bundled_game

# Printed cards' revisions rest on these.
RELEASED = {
    "dragon": "dragon drake wyrm",
    "wyvern": "wyvern",
    "bird": "bird eagle hawk owl raven crow roc vulture phoenix",
    "griffon": "griffon griffin gryphon hippogriff",
    "winged horse": "pegasus pegasi horse",
    "winged lion": "manticore sphinx chimera",
    "bat": "bat",
    "insect": "insect bee wasp hornet moth locust beetle",
    "serpent": "serpent snake couatl",
    "winged humanoid": "harpy angel gargoyle sprite",
    "fiend": "fiend demon devil imp",
    "spirit": "spirit ghost wraith specter",
    "elemental": "elemental djinn",
    "humanoid": "golem ogre troll orc goblin",
    "fish": "whale shark",
    "ooze": "ooze jelly",
}


def test_a_card_knows_the_released_words_and_no_others():
    assert {body: words.fixed.replace(",", "") for body, words in BODY_WORDS.items() if words.fixed} == RELEASED


@pytest.mark.parametrize(
    ("name", "body"), [("Gargoyles", "winged humanoid"), ("Sea Horse", "winged horse"), ("Banshee", "dragon")]
)
def test_a_card_ignores_the_further_words(name, body):
    assert likely_body(name, "large", "wings") == body


def test_no_word_has_two_bodies():
    patterns = {body: "|".join(words.patterns) for body, words in BODY_WORDS.items()}
    for body, words in BODY_WORDS.items():
        for word in words.patterns:
            assert {other for other, pattern in patterns.items() if re.fullmatch(pattern, word)} <= {body}, word


def test_the_words_cover_the_bodies_that_a_monster_may_have():
    game = bundled_game("calidar")
    assert set(BODY_WORDS) == set(game.definition_rule("monster", game.tables).fields["body"].choices)
