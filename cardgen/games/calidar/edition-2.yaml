# The house defaults in which edition 2 differs from edition 3.
weapons:
  heavy catapult: {damage: 4Hi+10, range: 2–9}
  trebuchet: {shots: "1"}

targets:
  ship_feet: [60, 120]
  ships: [0, 10, 20]
  monsters: {small: -10, human: -10, horse: -10, large: -25, colossal: -15}

hit_effects:
  least_damage: {mast: 0, weapon: 0}
