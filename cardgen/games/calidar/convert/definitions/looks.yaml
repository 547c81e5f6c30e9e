# What a creature's words suggest about it. Every list holds regular expressions, matched as whole words.

# Source sizes. Foundry and 5etools abbreviate them.
sizes:
  small: [fine, diminutive, tiny, small, sm, t, s]
  human: [medium, med, m, man, human]
  horse: [large, lg, l]
  large: [huge, h]
  colossal: [gargantuan, grg, g, colossal, titanic]

# With no size given, a word of the name decides; failing that, the most hit dice that each size has.
size_by_name:
  human: [swarm, harpy, gargoyle, specter, spectre, ghost, wraith, vampire, giant bat, giant hawk]
  horse: [pegasus, griffon, griffin, gryphon, hippogriff, horse, manticore, djinni, efreeti, giant eagle, giant owl]
  small: [cockatrice, sprite, pixie, imp, stirge]
size_by_hit_dice: {small: 1, human: 3, horse: 9, large: 19}
# With neither size nor dice, hit points stand for this many a die.
points_per_die: {shadowdark: 5, other: 8}

# From Large up these are `large`, whatever their hit dice.
large_names: [dragon, wyvern, chimera]

# A creature whose name and type match none of the words in games/calidar/rules/bodies.py.
default_body: {flier: bird, walker: beast}
wingless_bodies: [spirit, elemental, orb, humanoid, beast, fish, ooze]
# Winged bodies, as drawn for a creature that does not fly.
grounded: {winged humanoid: humanoid, fiend: humanoid, winged horse: beast, winged lion: beast, griffon: beast,
           dragon: beast, wyvern: beast}
magic_names: [nightmare, ki-rin]

colors: [red, orange, gold, green, blue, purple, black, white, gray, brown, silver, bronze, brass, copper]
color_by_name:
  red: [fire, flame, magma, efreet, efreeti]
  white: [ice, frost, snow, pegasus]
  gray: [grey, stone, gargoyle, dust, steam]
  black: [raven, crow, shadow, nightmare]
