# What edition 2 changes in tables.yaml. Only house figures may change.
classes:
  engine_length_up_to: {B: 75, C: 100}

sailing:
  D:
    light: [0, 1, 2, 2, 2]
    moderate: [0, 2, 3, 4, 4]
    strong: [0, 2, 4, 5, 5]
    gale: [0, 2, 4, 6, 6]

innate:
  engine: {B: 5, D: 4}
  magic: {C: 4, D: 4}

handling:
  turn: {D: 3}

weapons:
  scorpion: {shots: "1"}
  light catapult: {range: 2–8}
  heavy catapult: {damage: 4Hi+10, range: 2–9}
  trebuchet: {range: 3–12, shots: "1"}
  cannon: {damage: 3VH+10, range: 0–5, shots: "1"}
  battle-rod: {shots: "2"}
  ram: {damage: 6VH}

systems:
  5e: {life_range: 660}
  pf2e: {life_range: 370}
  shadowdark: {life_range: 147}
  pf1e: {life_range: 535}
  3.5e: {life_range: 660}

# A large monster is to stand a chance against a warship, and a smaller one is not (4.3.6).
targets:
  ships: [0, 10, 20]
  monsters: {small: -10, human: -10, horse: -10, large: -25, colossal: -15}

monster_attacks:
  area_recharge: "4"
  checked_percent: 25

points:
  printed: true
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
