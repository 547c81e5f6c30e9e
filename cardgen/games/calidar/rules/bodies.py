"""Which picture to draw for a monster that does not say."""

import re

from cardgen.core.record import Record
from cardgen.read.spelling import match


class Words(Record):
    """The words in a monster's name that suggest one body, separated by commas."""

    # A card without a `body` goes by these. Its body counts towards its revision, so they must never change.
    fixed: str
    # Regular expressions that only convert uses. It writes its choice into the file, so they are free to change.
    further: str = ""

    @property
    def patterns(self) -> list[str]:
        return [word for word in f"{self.fixed}, {self.further}".split(", ") if word]


# Where a name suggests several bodies, its last such word decides, whatever their order here.
BODY_WORDS = {
    "beast": Words("", "dragon turtle, sea horse"),
    "wyvern": Words("wyvern", r"pter[ao]\w+, quetzalcoatlus"),
    "spirit": Words(
        "spirit, ghost, wraith, specter", "spectre, phantom, banshee, shade, poltergeist, mist, haunt, allip"
    ),
    "dragon": Words("dragon, drake, wyrm", r"\w+dragon, dragonnel, dragonet, wyrmling, dracolich, draco, linnorm"),
    "griffon": Words("griffon, griffin, gryphon, hippogriff", "peryton"),
    "winged lion": Words("manticore, sphinx, chimera", r"\w+sphinx, gorgimera, lamassu, lammasu, shedu"),
    "bat": Words("bat", "cloaker, darkmantle, mobat"),
    "insect": Words(
        "insect, bee, wasp, hornet, moth, locust, beetle",
        "fly, dragonfly, stirge, mosquito, ant, spider, scorpion, centipede, chasme, mantis",
    ),
    "winged horse": Words("pegasus, pegasi, horse", "nightmare, ki-rin, alicorn"),
    "serpent": Words("serpent, snake, couatl", "naga, worm, eel, amphiptere"),
    "bird": Words(
        "bird, eagle, hawk, owl, raven, crow, roc, vulture, phoenix",
        r"\w+bird, \w+hawk, falcon, cockatrice, condor, gull, albatross",
    ),
    "orb": Words(
        "", r"wisp, eye, beholder, orb, sword, animated, spectator, demilich, \w*skull, sphere, carpet, broom"
    ),
    "winged humanoid": Words(
        "harpy, angel, gargoyle, sprite",
        "deva, planetar, solar, archon, pixie, fairy, faerie, erinyes, aarakocra, valkyrie, celestial, fey",
    ),
    "fiend": Words("fiend, demon, devil, imp", "quasit, mephit, succubus, incubus, balor, homunculus, vampire"),
    "elemental": Words("elemental, djinn", "djinni, efreet, efreeti, genie, marid, dao, stalker, whirlwind"),
    "fish": Words("whale, shark", "fish, quipper, ray, aboleth, octopus, kraken, dolphin"),
    "ooze": Words("ooze, jelly", "pudding, slime, cube"),
    "humanoid": Words("golem, ogre, troll, orc, goblin", "humanoid, oni, hag, lich, mage, giant$, undead"),
}
_BY_WORD = {word: body for body, words in BODY_WORDS.items() for word in words.fixed.split(", ") if word}
_BY_FLIGHT = {"magic": "spirit", "none": "beast"}
_BY_SIZE = {"small": "bird", "human": "winged humanoid", "horse": "griffon", "large": "dragon", "colossal": "dragon"}


def likely_body(name: str, size: str, flight: str) -> str:
    # The last noun says what it is: a dragon wasp is a wasp.
    for word in reversed(re.findall(r"\w+", name)):
        if known := match(word, _BY_WORD):
            return _BY_WORD[known]
    return _BY_FLIGHT.get(flight, _BY_SIZE[size])
