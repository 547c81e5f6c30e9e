"""Each body that a creature can have, with its natural colour and its two drawings."""

from collections.abc import Callable

from cardgen.core.record import Record
from cardgen.draw.creature import birds, formless, overhead, people, quadrupeds, reptiles, small_animals
from cardgen.draw.creature.brush import Brush

Drawing = Callable[[Brush], None]


class Body(Record):
    natural_color: str
    side: Drawing
    top: Drawing


BY_NAME = {
    "dragon": Body("#b3291f", reptiles.dragon, overhead.dragon),
    "wyvern": Body("#5c7a3a", reptiles.wyvern, overhead.wyvern),
    "bird": Body("#84532d", birds.bird, overhead.bird),
    "griffon": Body("#c08a3e", quadrupeds.griffon, overhead.griffon),
    "winged horse": Body("#f3f1f2", quadrupeds.winged_horse, overhead.winged_horse),
    "bat": Body("#5e4651", small_animals.bat, overhead.bat),
    "insect": Body("#dfa321", small_animals.insect, overhead.insect),
    "serpent": Body("#1f9277", reptiles.serpent, overhead.serpent),
    "winged humanoid": Body("#a98f78", people.winged_humanoid, overhead.winged_humanoid),
    "fiend": Body("#a82c2c", people.fiend, overhead.fiend),
    "spirit": Body("#8fb0b8", formless.spirit, overhead.spirit),
    "elemental": Body("#6f9cc4", formless.elemental, overhead.elemental),
    "winged lion": Body("#cf953f", quadrupeds.winged_lion, overhead.winged_lion),
    "orb": Body("#38b5c9", formless.orb, overhead.orb),
    "beast": Body("#80695a", quadrupeds.beast, overhead.beast),
    "humanoid": Body("#2f5c94", people.humanoid, overhead.humanoid),
    "fish": Body("#567a9b", small_animals.fish, overhead.fish),
    "ooze": Body("#6fae3b", formless.ooze, overhead.ooze),
}
