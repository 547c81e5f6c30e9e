# The house defaults in which edition 1 differs from edition 2.
classes:
  engine_length_up_to: {B: 0, C: 0}

sailing:
  D:
    light: [0, 1, 1, 2, 2]
    moderate: [0, 1, 2, 3, 3]
    strong: [0, 2, 3, 4, 4]
    gale: [0, 1, 3, 5, 5]

innate:
  engine: {B: 4, D: 3}
  magic: {C: 3, D: 2}

handling:
  turn: {D: 4}

weapons:
  scorpion: {shots: "2"}
  light catapult: {range: 2–6}
  heavy catapult: {damage: Hi+10, range: 2–8}
  trebuchet: {range: 3–10, shots: 1/2}
  cannon: {damage: VH+10, range: 0–8, shots: 1/2}
  battle-rod: {shots: "3"}
  ram: {damage: 3VH}

# How another game's monsters are converted. `life_range` is the life points that make SR 100.
systems:
  5e: {life_range: 990}
  pf2e: {life_range: 550}
  shadowdark: {life_range: 220}
  pf1e: {life_range: 800}
  3.5e: {life_range: 990}

targets:
  ships: [0, 0, 0]
  monsters: {small: 0, human: 0, horse: 0, large: 0, colossal: 0}

monster_attacks:
  area_recharge: "3"
  checked_percent: 50

points:
  printed: false
  ship_scale: 0.0229
  ship_firepower_power: 0.953
  ship_staying_power: 0.38
  monster_scale: 0.192
  monster_firepower_power: 0.36
  monster_staying_power: 0.709
  speed_power: 0.138
  turn_power: 0.0847
  per_hex: 0.784
  per_shot: 1.22
  off_side_share: 0.361
  area_share: 2.56
  per_to_hit: 0.034
  ram_share: 0.0
  per_boarder: 30.9
  crew_power: 0.333
  per_boarding_bonus: 0.148
  spare_sr: 9.42
  frail_rig_share: 0.643
  airship_share: 1.2
  steepness: 1.89
