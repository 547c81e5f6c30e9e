# Figures from Scott Boehmer's Sword of Terra (2010). `house` marks cardgen's own defaults.
effect_roll:
  die: {published: 10}
  # The table does not say what happens when a modifier carries the roll past either end.
  off_table: {house: nearest row}

effects:
  "1": {accuracy: {published: -1}, lasts: {published: next round}}
  "2": {no_attacks: {published: true}, lasts: {published: next round}}
  "3": {no_move: {published: true}, no_attacks: {published: true}, lasts: {published: next round}}
  "4": {turning_cost: {published: 1}, lasts: {published: the battle}}
  "5": {accuracy: {published: -1}, lasts: {published: the battle}}
  "6": {thrust: {published: -1}, lasts: {published: the battle}}
  "7": {destroys: {published: true}, lasts: {published: the battle}}
  "8": {no_thrust: {published: true}, lasts: {published: the battle}}
  "9": {extra_damage: {published: 1}}
  "10": {extra_damage: {published: 2}}

# Each table entered here prints as a reference card.
extra_tables: {}
