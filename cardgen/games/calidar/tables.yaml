# The figures of Bruce A. Heard's Skyship Combat Mechanics, with cardgen's newest house defaults.
# Each figure is marked with where it comes from:
#   published  his text states it
#   inferred   it is worked out from his examples and remarks
#   house      cardgen chose it to fill a gap, and it is not official
# A `section` is the part of his text for that figure or group. Each edition-N.yaml holds an older edition's figures.

# A ship's length is rounded up to `length_step` feet, and multiplied by her hull's `sr_factor` to give her SR.
structure:
  section: 4.3.1
  length_step: {published: 10}
  round_again: {inferred: false}
  hit_score_base: {published: 50, section: 4.2.1}

hulls:
  section: 4.3.1
  standard:
    sr_factor: {published: 1}
    ar: {house: 20}
  clipper:
    sr_factor: {published: 0.8}
    ar: {house: 10}
    sailing_class: {published: C, section: "3.2"}
    sail_bonus: {house: 1, section: "3.1"}
    crew_per_mast: {inferred: 3, section: "5.1"}
  warship:
    sr_factor: {published: 1.2}
    ar: {house: 30}
  ironclad:
    sr_factor: {published: 2}
    ar: {house: 40}
    wooden: {published: false}
    class: {inferred: D, section: "3.2"}
  longship:
    sr_factor: {published: 1}
    ar: {house: 10}
    class: {published: A, section: "3.2"}
    crew_per_mast: {inferred: 3, section: "5.1"}
    oars: {published: light, section: "5.1"}
    all_fight: {published: true, section: "5.1"}
  dirigible:
    sr_factor: {published: 1}
    ar: {house: 10}
    airship: {published: true, section: 5.2.1}
  aerolith:
    sr_factor: {house: 1}
    ar: {house: 40}
    wooden: {published: false, section: 5.2.1}
    airship: {published: true, section: 5.2.1}

# What each armor adds to the AR of a wooden hull.
armor:
  section: 4.3.8
  dragon scales: {published: 5}
  metal sheathing: {house: 5}

# The maneuver class of each kind of vessel. An `up_to` row gives the most feet, or masts in a set, for each class.
classes:
  section: "3.2"
  airship_with_engine: {published: B, section: 5.2.1}
  airship_with_sails: {published: C, section: 5.2.1}
  oars: {published: A}
  engine: {house: D}
  engine_length_up_to: {B: {house: 75}, C: {house: 100}}
  masts_up_to: {A: {published: 2}, B: {published: 3}, C: {published: 4}}
  more_masts: {house: D}
  magic_length_up_to: {A: {published: 30}, B: {published: 90}}
  longer_magic: {published: C}
  magic_monster: {published: A}
  monster_sizes:
    small: {published: A}
    human: {published: B}
    horse: {published: B}
    large: {published: C}
    colossal: {house: D}

crew:
  section: "5.1"
  per_mast: {square: {inferred: 10}, triangular: {published: 3}}
  per_mast_limits: {least: {published: 3}, most: {published: 20}}
  stokers: {house: 6}
  stokers_limits: {least: {published: 4}, most: {published: 9}}
  feet_per_stoker_gang: {published: 50}
  deckhands_percent: {published: 20}
  feet_per_deckhand: {house: 20}
  rowers: {light: {published: 8}, war: {published: 16}}
  feet_per_rower_bench: {published: 10}
  part_bench_counts: {house: false}
  marines_percent: {published: 10}
  marines_step: {published: 10}
  officers: {published: 2}
  marine_officers: {published: 1}
  crew_per_officer: {published: 50}
  officers_rounding: {inferred: nearest}
  leaders: {inferred: 2}
  crew_per_leaders: {inferred: 55}

realms:
  section: 5.1.3
  calidar: {marines: {published: airvaliants}, title: {published: Calidar}, color: {house: "#1f4468"}}
  kragdur: {marines: {published: empeers}, title: {published: Kragdûr}, color: {house: "#4a4038"}}
  alorea: {marines: {published: aëreenes}, title: {published: Alorea}, color: {house: "#235a3f"}}
  munaan: {marines: {published: men-at-skies}, title: {published: Munaan}, color: {house: "#4f2d66"}}
  draconic:
    marines: {published: dragoons}
    title: {published: Draconic}
    color: {house: "#741f2b"}
    warship_class: {published: C, section: "3.2"}  # with the warship hull, and neither oars nor engine
  belledor: {marines: {published: skyship troopers}, title: {published: Belledor}, color: {house: "#17595f"}}
  lao-kwei: {marines: {published: fēng zhǔ}, title: {published: Lao-Kwei}, color: {house: "#8a3a14"}}
  kumoshima: {marines: {published: kūheitai}, title: {published: Kumoshima}, color: {house: "#33346e"}}
  ghule: {marines: {published: skyraiders}, title: {published: Ghüle}, color: {house: "#3d4423"}}
  wayfarer: {marines: {published: himinnsverd}, title: {published: Wayfarer}, color: {house: "#2f4a56"}}

# MV under sail, by class and wind. A list gives the five points of sail in order: into the wind, close-hauled,
# beam reach, broad reach and running.
sailing:
  section: "3.1"
  A:
    light: {house: [0, 1, 2, 2, 2]}
    moderate: {house: [0, 2, 3, 4, 3]}
    strong: {house: [0, 3, 4, 5, 5]}
    gale: {house: [0, 2, 4, 6, 6]}
  B:
    light: {house: [0, 1, 2, 3, 2]}
    moderate: {house: [0, 2, 4, 5, 4]}
    strong: {house: [0, 3, 5, 7, 6]}
    gale: {house: [0, 2, 5, 8, 7]}
  C:
    light: {house: [0, 1, 3, 3, 3]}
    moderate: {house: [0, 2, 5, 6, 5]}
    strong: {house: [0, 3, 6, 8, 7]}
    gale: {house: [0, 2, 6, 9, 8]}
  D:
    light: {house: [0, 1, 2, 2, 2]}
    moderate: {house: [0, 2, 3, 4, 4]}
    strong: {house: [0, 2, 4, 5, 5]}
    gale: {house: [0, 2, 4, 6, 6]}

# MV without sails. For engines and magic it depends on the class.
innate:
  section: 3.1–3.4
  oars: {published: 3}
  engine: {A: {house: 5}, B: {house: 5}, C: {house: 4}, D: {house: 4}}
  magic: {A: {house: 5}, B: {house: 4}, C: {house: 4}, D: {house: 4}}

wind:
  section: 3.1–3.4
  push: {light: {house: 1}, moderate: {published: 2}, strong: {inferred: 3}, gale: {house: 4}}
  # The percentage of the wind's push that is gained or lost at each point of sail.
  points_percent: {house: [-100, 0, 0, 0, 100]}
  # The percentage of the wind's push that applies to each drive.
  drives_percent:
    oars: {published: 0}
    wings: {published: 100}
    wingless: {published: 0, section: 3.1.4}  # monsters that fly by magic
    wind_riders: {inferred: 100, section: 3.1.4}  # those of them that the referee excepts, such as jinn
    airship_engine: {house: 100}
    engine: {house: 50}
    magic: {house: 50}  # ships
  # The point of sail of each heading, from dead into the wind to dead before it, 30° apart.
  headings: {house: [1, 1, 2, 3, 4, 5, 5]}

# Turning, climbing and diving. `turn` is how many hexes each class flies straight before it may turn.
handling:
  section: 3.1–3.4
  turn: {A: {house: 1}, B: {house: 2}, C: {inferred: 3}, D: {house: 3}}
  turn_cost: {published: 1}
  tight_turn_cost: {published: 2}
  tight_turn_mv: {published: 5}
  climb: {A: {published: 2}, B: {published: 2}, C: {published: 2}, D: {published: 1}}
  winged_climb: {A: {published: 2}, B: {published: 0}, C: {published: 0}, D: {published: 0}}
  winged_climb_cost: {published: 1}
  descend: {published: 2}
  dive_per_hex: {published: 1}
  dive_factor: {published: 4}

# The sides of the die that each damage rating stands for.
ratings:
  section: 4.3.2
  VL: {house: 4}
  Lo: {house: 6}
  M: {house: 8}
  Hi: {house: 10}
  VH: {house: 12}

weapons:
  section: "4.1"
  scorpion:
    damage: {inferred: M+4}
    range: {house: 0–4}
    shots: {house: "1"}
    crew: {house: 2}
    trajectory: {inferred: line of sight}
    swivels: {published: true}
  ballista:
    damage: {inferred: Hi+6}
    range: {house: 0–6}
    shots: {published: "2"}
    crew: {house: 4}
    trajectory: {inferred: line of sight}
  light catapult:
    damage: {published: M+8}
    range: {house: 2–8}
    shots: {published: "1"}
    crew: {house: 6}
    trajectory: {inferred: parabolic}
  heavy catapult:
    damage: {house: VH+10}
    range: {house: 2–10}
    shots: {published: 1/2}
    crew: {house: 8}
    trajectory: {inferred: parabolic}
  trebuchet:
    damage: {published: VH+12}
    range: {house: 3–12}
    shots: {house: 1/2}
    crew: {house: 12}
    trajectory: {inferred: parabolic}
  cannon:
    damage: {house: 3VH+10}
    range: {house: 0–5}
    shots: {house: "1"}
    crew: {house: 5}
    trajectory: {house: line of sight}
  battle-rod:
    damage: {house: Lo+2}
    range: {house: 0–3}
    shots: {house: "2"}
    crew: {house: 1}
    trajectory: {house: line of sight}
    swivels: {house: true}
    notes: {published: The bonus counts once a shot.}
  ram:
    damage: {house: 6VH}
    range: {house: contact}
    shots: {house: –}
    crew: {house: 0}
    ram: {published: true}
    notes: {published: Damages only the hull.}

deck:
  section: "4.1"
  hit_on: {fore: {published: 1–2}, midship: {published: 3–4}, aft: {published: 5–6}}
  arc: {house: 120}
  swivel_arc: {house: 180}
  feet_per_weapon: {house: 10}

# A design that goes past one of these limits probably has a typing mistake, and gets a warning.
limits:
  feet_per_mast: {house: 2}
  most_feet_per_mast: {house: 200}  # with no other drive
  crew_per_foot: {house: 10}
  carried_length_percent: {house: 300}  # the ships aboard, laid end to end
  swarm: {house: 100}

damage:
  section: "4.3"
  crippled_percent: {published: 70}
  crippled_sinks: {published: 1}
  masts_percent: {published: 50}
  loose_cargo: {published: 3M+3}
  crew_lost_percent: {published: [25, 50, 75]}
  crew_to_hit: {published: [-10, -20, -30]}
  crew_initiative: {published: [2, 4, 6]}
  slow_sails_percent: {published: 50}
  disabled: {published: 2}
  disabled_of: {published: 3}

# What a crew's experience adds to its rolls to hit.
experience:
  section: "4.3"
  green: {house: -10}
  regular: {inferred: 0}
  veteran: {house: 10}
  elite: {published: 20}

commanders:
  section: 4.3.3
  poor: {published: -2}
  mediocre: {published: -1}
  average: {inferred: 0}
  good: {published: 1}
  excellent: {published: 2}

boarding:
  section: 4.3.3
  per_ten_percent: {published: 2}
  epic_hero: {published: 1}
  adventurers: {published: 1}
  crew_life: {published: 10}  # the life points of each of an ordinary crew
  casualties_percent: {light: {published: 10}, medium: {published: 20}, heavy: {published: 40}}
  commander_falls_most: {published: 95}

monsters:
  section: 4.3.1
  sr_scale: {published: 100}
  sr_least: {published: 1}
  round_up: {house: false}
  round_up_step: {published: 10}

swarms:
  section: 4.3.6
  hit_percent: {published: 3}
  damage: {published: 1}
  breaks_percent: {published: 50}
  classes: {published: [A, B]}

# How another game's monsters are converted. `life_range` is the life points that make SR 100.
systems:
  5e: {life_range: {house: 660}, ar_factor: {house: 5}, ar_step: {house: 1}, feet_per_mv: {house: 20}}
  osr: {life_range: {house: 288}, ar_factor: {house: 5}, ar_step: {house: 1}, feet_per_mv: {house: 20}}
  osric: {life_range: {house: 288}, ar_factor: {house: 5}, ar_step: {house: 1}, feet_per_mv: {house: 60}}
  pf2e: {life_range: {house: 370}, ar_factor: {house: 1.5}, ar_step: {house: 5}, feet_per_mv: {house: 30}}
  shadowdark: {life_range: {house: 147}, ar_factor: {house: 5}, ar_step: {house: 1}, feet_per_mv: {house: 15}}
  # These two games give a griffon the speed that 5e does, but make dragons at least twice as fast, and clumsy in
  # return. `mv_most` limits the MV of those dragons.
  pf1e:
    {life_range: {house: 535}, ar_factor: {house: 2}, ar_step: {house: 5}, feet_per_mv: {house: 20}, mv_most: {house: 5}}
  3.5e:
    {life_range: {house: 660}, ar_factor: {house: 2}, ar_step: {house: 5}, feet_per_mv: {house: 20}, mv_most: {house: 5}}

conversion:
  unarmored_ac: {house: 10}
  ar_most: {house: 100}
  mv_least: {house: 1}
  d20: {house: 2Hi}
  descending_ac_base: {osr: {house: 19}, osric: {house: 20}}
  large_hit_dice: {house: 10}

scale:
  hex_feet: {published: 100}
  round_seconds: {published: 40}
  hero_actions: {published: 4}

initiative:
  section: "4.4"
  die: {published: 20}
  emergency: {published: 5}

hitting:
  section: "4.2"
  always_hits: {published: 95}
  always_fails: {published: 5}
  picks_section: {published: 15, section: 4.3.2}
  picks_spot: {published: 30, section: 4.3.2}
  full_damage: {published: 25, section: 4.3.7}

fire:
  section: 4.3.5
  catches_on: {published: 1–2}
  put_out_on: {published: 1–2}

defense:
  section: 4.3.8
  check_percent: {published: 50}
  dragon_scales: {published: 5}
  per_commander: {house: 5}  # added to a ship's roll for each point of her commander's bonus

# The rules that he offers as options. His other one, a swarm that halves its bonuses, is `victory.swarm_flees`.
options:
  section: 4.3.2
  proportional_damage: {published: false, section: 4.3.7}  # a hit by less than `hitting.full_damage` does half
  critical_fires: {published: false}  # a critical on the hull starts a fire, and is not doubled
  plus_is_percent: {published: false}  # each + of a rating adds `plus_percent` of the dice, and not 1
  plus_percent: {published: 10}

# Heard's numbered tables were not available, so the tables from here on stand in for them. A roll is on a d6 unless
# a `die` is given.
setup:
  columns: {house: 21}
  rows: {house: 21}
  apart: {house: 12}
  wind: {house: moderate}

victory:
  rounds: {house: 60}
  quiet_rounds: {house: 20}  # the battle ends after this many in a row with no attack or boarding
  swarm_flees: {house: true}

weather:
  section: "2"
  die: {house: 12}
  backs_on: {house: 1–2}  # the wind turns 30° to the left
  veers_on: {house: 3–4}
  drops_on: {house: "5"}
  rises_on: {house: "6"}
  gale_mast_on: {house: "1", section: 3.4.4}

turning:
  section: "3.3"
  modifier: {inferred: -1}  # added to MV once a turn has changed the point of sail
  emergency_sides: {house: 1}  # hexsides that she may turn on the spot, in place of her whole move
  crippled_hexes: {house: 1, section: 4.3.2}  # extra straight hexes before a crippled ship turns

altitude:
  section: 3.4.3
  range_per_level: {house: 1}

# How many hexes an airship with an engine drifts downwind if it ends its move with the wind on the beam.
drift:
  section: 5.2.1
  light: {house: 0}
  moderate: {house: 1}
  strong: {house: 1}
  gale: {house: 2}

contact:
  section: "3.5"
  collides_on: {house: "1"}
  collision: {house: 2M}
  grapples_on: {house: 1–3}
  ram_run: {house: 2}  # hexes that she must fly straight before ramming
  ram_recoil_percent: {house: 0}

# What a target's size takes off the roll that hits it. The example in 4.3.7 hits a dragon of AR 35 on 70, which is 15
# less than its hit score.
targets:
  section: 4.2.3
  ship_feet: {house: [30, 120]}
  ships: {house: [10, 15, 20]}  # for ships under the first length, between the two, and from the second up
  monsters: {small: {house: -10}, human: {house: 0}, horse: {house: 5}, large: {house: 15}, colossal: {house: 20}}

# The rolls on which a hit also strikes a ship's crew, a mast or a weapon. Any other roll harms only the hull.
hit_effects:
  section: 4.3.2
  die: {house: 10}
  masted: {crew: {house: 7–8}, mast: {house: "9"}, weapon: {house: "10"}}
  airship: {crew: {house: "8"}, mast: {house: "9"}, weapon: {house: "10"}}
  other: {crew: {house: 7–9}, weapon: {house: "10"}}
  least_casualties: {house: 1}
  least_damage: {mast: {house: 15}, weapon: {house: 15}}  # a lesser hit does not destroy one, even if it was picked
  rolls_over_on: {house: 1–2}  # when one row of masts is left, for `damage.loose_cargo`
  bounces_on: {house: 1–3, section: 5.2.1}

# The boarding table. `from` is the least total that gives a result, in each column of `odds`.
# The first result takes all lower totals.
melee:
  section: 4.3.3
  die: {house: 10}
  odds: {house: ["3:1", "2:1", "3:2", "1:1", "2:3", "1:2", "1:3"]}
  results:
    routed: {outcome: {house: retreat}, boarders: {house: heavy}, defenders: {house: light}}
    repelled:
      from: {house: [-3, -2, -1, 0, 1, 2, 3]}
      outcome: {house: retreat}
      boarders: {house: medium}
      defenders: {house: light}
    losing: {from: {house: [-1, 0, 1, 2, 3, 4, 5]}, outcome: {house: shift right}}
    locked: {from: {house: [0, 1, 2, 3, 4, 5, 6]}, outcome: {house: locked}}
    gaining: {from: {house: [6, 7, 8, 9, 10, 11, 12]}, outcome: {house: shift left}}
    taken:
      from: {house: [7, 8, 9, 10, 11, 12, 13]}
      outcome: {house: surrender}
      boarders: {house: light}
      defenders: {house: medium}
    stormed:
      from: {house: [9, 10, 11, 12, 13, 14, 15]}
      outcome: {house: surrender}
      boarders: {house: light}
      defenders: {house: heavy}

# The range and recharge of a monster's attack that gives none of its own, and the defenses against area attacks.
monster_attacks:
  section: 4.2.2
  range: {house: contact}
  area_range: {house: 0–1, section: 4.3.4}
  area_recharge: {house: "4", section: 4.3.4}
  checked_percent: {house: 25, section: 4.3.8}  # the share of the damage taken after a defense check
  scales_resist: {house: fire, section: 4.3.8}

# A storm is a cloud too, and strains a rig as a gale does. A floating rock cannot be entered, and blocks straight shots.
terrain:
  section: 3.4.4
  cloud_to_hit: {house: -20}  # for a shot into a cloud, out of one, or both
  lightning_on: {house: 1–2}
  lightning: {house: 2Hi}

launching:
  per_round: {house: 2}

# An anchored ship costs this share of the points that the formula gives her at MV 0.
anchoring:
  points_share: {house: 0.54}

# The constants of the formula in rules/points.py. benchmarks/fit_points.py fits them to simulated battles.
points:
  printed: {house: true}
  ship_scale: {house: 0.0333}
  ship_firepower_power: {house: 0.759}
  ship_staying_power: {house: 0.345}
  monster_scale: {house: 0.0726}
  monster_firepower_power: {house: 0.386}
  monster_staying_power: {house: 0.925}
  speed_power: {house: 0.387}
  turn_power: {house: 0.102}
  per_hex: {house: 3}
  per_shot: {house: 0.81}
  off_side_share: {house: 0.42}
  area_share: {house: 1.39}
  per_to_hit: {house: 0.0273}
  ram_share: {house: 0.5}
  per_boarder: {house: 127}
  crew_power: {house: 0.165}
  per_boarding_bonus: {house: 0.202}
  spare_sr: {house: 1.18}
  frail_rig_share: {house: 0.991}
  airship_share: {house: 0.931}
  ship_armor_power: {house: 1.62}
  monster_armor_power: {house: 0.568}
  monster_extra_sr: {house: 24.9}
  monster_reach_share: {house: 0.238}
  weapon_count_power: {house: 0.128}
  fire_share: {house: 0.369}
  dismasting_share: {house: 0.339}
  defenders_power: {house: 0.2}
  only_sails_share: {house: 0.926}
  mending_rounds: {house: 4.82}
  per_initiative: {house: 0.002}
  per_defense: {house: 0.0005}
  fire_ward: {house: 0.05}
  other_ward: {house: 0.0278}
  steepness: {house: 2.58}

# Any other table that is entered here prints as a reference card.
extra_tables: {}
