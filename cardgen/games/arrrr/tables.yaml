# Figures from Arrrr, the GLOG ship rules from the NKoG blog (2024). `house` marks cardgen's own defaults.
movement:
  speed_per_sail: {published: 6}
  hex_cost: {published: 1}
  turn_cost: {published: 1}

wind:
  die: {published: 6}
  shift: {published: 1}
  downwind_factor: {published: 2}
  upwind_factor: {published: 0.5}
  # Upwind, the article halves either the sails' share of speed or the speed itself.
  # Halving the sails' share would leave three of the six published ships unable to move.
  upwind_slows: {house: speed}
  least_speed: {house: 0}
  rounding: {house: down}

crew:
  hd_per_crew: {published: 3}

limits:
  upgrades: {published: 1}
  hd_per_player_upgrade: {published: 2}
  rams: {published: 1}

combat:
  defense_die: {published: 8}
  hd_lost: {published: 1}
  boarding_die: {published: 6}
  crew_lost: {published: 1}

actions:
  come_about_steps: {published: 2}
  repair_hd: {published: 1}
  temporary_hd_held: {published: 1}
  ram_back_percent: {published: 50}
  crack_shot_turns: {published: 1}

upgrades:
  lightwood:
    speed: {published: 3}
  oars:
    speed: {published: 6}
    sails: {published: 1}
    crew: {published: -1}
    notes: {published: Oars ignore the wind.}
  layered hardwood:
    free_armor: {published: 1}
  darkened hull:
    night_dice: {published: 2}
  advanced mountings:
    weapons: {published: 2}

weapons:
  ballista:
    range: {published: 3}
    damage: {published: 1d8}
  mangonel:
    range: {published: 6}
    damage: {published: 1d10}
    arcing: {house: true}  # the table that names the arc weapons was not available
  swivel cannon:
    range: {published: 4}
    damage: {published: 1d6+3}
    facing: {inferred: pivot}
  drag barrels:
    facing: {published: aft}
    notes: {published: Dropped astern. They halve the speed of any ship that sails into them.}
  hooked ram:
    ram: {published: true}
    facing: {inferred: fore}
    notes: {published: "Ram with no damage back, then board at once if you wish."}
  reinforced ram:
    ram: {published: true}
    ram_bonus: {published: 2}
    facing: {inferred: fore}

deck:
  facing: {house: fore}  # for a weapon that gives none
  fan: {house: 60}       # degrees drawn on the deck plan
  weapons_per_hd: {house: 3}  # more get a warning

# Empty: the crisis and navy tables are not included. Each one entered here prints as a reference card.
extra_tables: {}
