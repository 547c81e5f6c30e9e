"""Which picture to draw for a monster that does not say."""

import re

from cardgen.definitions.spelling import match

_NAMES = {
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
_BY_WORD = {word: body for body, words in _NAMES.items() for word in words.split()}
_BY_FLIGHT = {"magic": "spirit", "none": "beast"}
_BY_SIZE = {"small": "bird", "human": "winged humanoid", "horse": "griffon", "large": "dragon", "colossal": "dragon"}


def likely_body(name: str, size: str, flight: str) -> str:
    # The last noun says what it is: a dragon wasp is a wasp.
    for word in reversed(re.findall(r"\w+", name)):
        if known := match(word, _BY_WORD):
            return _BY_WORD[known]
    return _BY_FLIGHT.get(flight, _BY_SIZE[size])
