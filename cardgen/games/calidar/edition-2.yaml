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

anchoring: {points_share: 0.65}

points:
  ship_scale: 0.0381
  ship_firepower_power: 0.902
  ship_staying_power: 0.409
  monster_scale: 0.245
  monster_firepower_power: 0.373
  monster_staying_power: 0.685
  speed_power: 0.263
  turn_power: 0.13
  per_hex: 0.503
  per_shot: 3.22
  off_side_share: 0.335
  area_share: 3.26
  per_to_hit: 0.022
  ram_share: 0.0
  per_boarder: 37.9
  crew_power: 0.224
  per_boarding_bonus: 0.111
  spare_sr: 15.0
  frail_rig_share: 0.768
  airship_share: 1.17
  steepness: 2.34
  # These leave out what only edition 3 prices.
  ship_armor_power: 1
  monster_armor_power: 1
  monster_extra_sr: 0
  monster_reach_share: 1
  weapon_count_power: 0
  fire_share: 0
  dismasting_share: 0
  defenders_power: 0
  only_sails_share: 1
  fire_ward: 0
  other_ward: 0
