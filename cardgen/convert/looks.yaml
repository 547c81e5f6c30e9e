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
points_per_die: 8

# From Large up these are `large`, whatever their hit dice.
large_names: [dragon, wyvern, chimera]

# The first body that matches the name is taken; then the creature type is tried.
bodies:
  beast: [dragon turtle, sea horse]
  wyvern: [wyvern, 'pter[ao]\w+', quetzalcoatlus]
  spirit: [ghost, specter, spectre, wraith, spirit, phantom, banshee, shade, poltergeist, mist, haunt, allip]
  dragon: ['\w*dragon', dragonnel, dragonet, drake, wyrm, wyrmling, dracolich, draco, linnorm]
  griffon: [griffon, griffin, gryphon, hippogriff, peryton]
  winged horse: [pegasus, pegasi, nightmare, ki-rin, alicorn]
  winged lion: [manticore, '\w*sphinx', chimera, gorgimera, lamassu, lammasu, shedu]
  bat: [bat, cloaker, darkmantle, mobat]
  insect: [insect, wasp, bee, hornet, fly, dragonfly, moth, beetle, locust, stirge, mosquito, ant, spider, scorpion,
           centipede, chasme, mantis]
  serpent: [snake, serpent, couatl, naga, worm, eel, amphiptere]
  bird: [bird, '\w+bird', eagle, '\w*hawk', owl, raven, crow, vulture, roc, falcon, cockatrice, phoenix, condor,
         gull, albatross]
  orb: [wisp, eye, beholder, orb, sword, animated, spectator, demilich, '\w*skull', sphere, carpet, broom]
  winged humanoid: [angel, deva, planetar, solar, archon, harpy, sprite, pixie, fairy, faerie, erinyes, aarakocra,
                    valkyrie, celestial, fey]
  fiend: [devil, demon, fiend, imp, quasit, gargoyle, mephit, succubus, incubus, balor, homunculus, vampire]
  elemental: [elemental, djinn, djinni, efreet, efreeti, genie, marid, dao, stalker, whirlwind]
  fish: [fish, shark, whale, quipper, ray, aboleth, octopus, kraken, dolphin]
  ooze: [ooze, jelly, pudding, slime, cube]
  humanoid: [humanoid, oni, hag, lich, mage, golem, giant$, undead]
# A creature that nothing above matches.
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
