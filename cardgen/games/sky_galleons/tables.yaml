# Construction is inferred from players' worked designs and the errata for GDW's Sky Galleons of Mars. The variant
# rules are James L. Cambias's (1991). `house` marks cardgen's own defaults. A list holds faces of the die.
construction:
  tons_per_hull_size: {inferred: 100}
  steam_factor: {inferred: 6}
  galley_full_speed: {inferred: 4}
  galley_excess_divisor: {inferred: 2}
  marines_per_hull_size: {inferred: 5}

# The least lift that a ship needs to reach each ceiling.
ceilings:
  Very High: {inferred: 1.2}
  High: {inferred: 1.0}
  Medium: {house: 0.8}
  Low: {house: 0.6}

# What a crew's quality adds to a roll. The variant rules give no such modifier, and use quality only for sabotage.
crew_quality:
  green: {house: -1}
  trained: {inferred: 0}
  crack: {house: 1}

dice:
  sides: {published: 6}

sprint:
  uses: {published: 1}
  die_divisor: {published: 2}
  rest_divisor: {published: 2}

boiler:
  explodes_on: {published: [1]}
  speed_change: {published: [0, -1, 0, 1, 2, 3]}  # for each face in turn

drafts:
  met_on: {published: [6]}
  strong_down: {published: [1]}
  down: {published: [2, 3]}
  up: {published: [4, 5]}
  strong_up: {published: [6]}
  holds_up_to: {published: 4}
  strong_holds_up_to: {published: 2}
  kite_modifier: {published: 1}
  # The text says that a strong updraft makes a ship lose a level, which is evidently a misprint.
  levels: {inferred: 1}

flying_parties:
  rise_on: {published: [1, 2, 3]}
  fall_on: {published: [4, 5, 6]}
  live_on: {published: [1, 2]}

pole_mine:
  tons: {published: 1}
  pounds: {published: 25}
  uses: {published: 1}

sabotage:
  parties: {published: 1}
  damage_dice: {published: 1}
  succeeds_on: {published: [6]}
  crack_succeeds_on: {published: [5, 6]}

mutiny:
  per_boarding_party: {published: 1}
  per_critical_hit: {published: 1}
  outnumbered: {published: 1}
  per_officer: {published: -1}
  enemy_outnumbered: {published: -1}
  on_fire: {published: -1}
  stops_from: {published: 8}
  revolts_from: {published: 11}
  party_size: {published: 10}
  casualty_dice: {published: 1}
  ends_at_percent: {published: 50}

deck:
  facing: {house: fore}  # for a gun that gives none
  fan: {house: 90}       # degrees drawn on the deck plan

# Empty: the game's gun and damage tables are not included. Each one entered here prints as a reference card.
extra_tables: {}
