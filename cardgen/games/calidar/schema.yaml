# Cerberus rules for this game's definitions and house rules. `shapes` only holds YAML anchors that are reused below.
shapes:
  - &count {type: integer, min: 0, max: 1000}
  - &step {type: integer, min: 1, max: 1000}
  - &people {type: integer, min: 0, max: 1000000}
  - &percent {type: integer, min: 0, max: 100}
  - &modifier {type: integer, min: -100, max: 100}
  - &speed {type: integer, min: 0, max: 99}
  - &switch {type: boolean}
  - &class {type: string, allowed: [A, B, C, D]}
  - &damage {type: string, maxlength: 120, meta: {form: damage, help: "Dice (2d6+3) or a rating (M+4)."}}
  - &range {type: string, meta: {form: range, help: "In hexes, such as 2-6, or contact."}}
  - &shots {type: string, meta: {form: shots, help: "Shots a round. 1/2 is every other round."}}
  - &rolls {type: string, meta: {form: rolls}}
  - &recharge {type: string, meta: {form: recharge, help: "3 is every third round; 5-6 is that roll of a d6."}}
  - &oars {type: string, allowed: [light, war], meta: {help: The kind of galley.}}
  - &trajectory {type: string, allowed: [line of sight, parabolic]}
  - &notes {type: string, maxlength: 10000, meta: {multiline: true}}
  - &points {type: list, minlength: 5, maxlength: 5, schema: *speed}
  - &mv_table {type: dict, schema: {light: *points, moderate: *points, strong: *points, gale: *points}}
  - &by_class {type: dict, schema: {A: *speed, B: *speed, C: *speed, D: *speed}}
  - &limits {type: dict, schema: {least: *count, most: *count}}
  - &stages {type: list, minlength: 3, maxlength: 3, schema: *modifier}
  - &die {type: integer, min: 2, max: 100}
  - &effects {type: dict, schema: {crew: *rolls, mast: *rolls, weapon: *rolls}}
  - &casualties {type: string, allowed: [light, medium, heavy]}
  - &weight {type: number, min: 0, max: 1000}
  - &power {type: number, min: 0, max: 2}
  - &worth {type: integer, min: 1, max: 1000000}
  - &element
    type: string
    allowed: [acid, cold, electrical, fire, rust, entropy]
    meta: &element_meta
      help: The kind of damage, for any dice that name none.
      labelled: true
      synonyms:
        {acidic: acid, corrosive: acid, frost: cold, ice: cold, icy: cold, freezing: cold, lightning: electrical,
         electric: electrical, electricity: electrical, shock: electrical, flame: fire, flames: fire, flaming: fire,
         fiery: fire, burning: fire, incendiary: fire, rusting: rust, corrosion: rust, entropic: entropy,
         decay: entropy, necrotic: entropy}
  - &elements {type: list, maxlength: 20, schema: {<<: *element, meta: {<<: *element_meta, help: An element.}}}
  - &area {type: boolean, meta: {help: "Needs no roll to hit, as with a dragon's breath."}}
  - &ability
    effects:
      type: dict
      meta: {help: "What it does in battle. The card words these for you."}
      schema:
        sr: {type: integer, min: -1000, max: 1000, meta: {help: Added to SR.}}
        ar: {<<: *modifier, meta: {help: Added to AR.}}
        mv: {type: integer, min: -20, max: 20, meta: {help: Added to MV., aliases: [speed]}}
        turn: {type: integer, min: -10, max: 10, meta: {help: "Added to the hexes flown before a turn, so less is better."}}
        to_hit: {<<: *modifier, meta: {help: Added to its rolls to hit., form: percent}}
        damage: {<<: *modifier, meta: {help: Added to the damage of each hit.}}
        initiative: {type: integer, min: -20, max: 20, meta: {help: "Taken off its roll, so more is quicker."}}
        boarding: {type: integer, min: -20, max: 20, meta: {help: Added to a crew's boarding modifier.}}
        defense: {<<: *modifier, meta: {help: Added to its chance on defense checks., form: percent, aliases: [defence]}}
        mends: {<<: *count, meta: {help: SR regained each round., aliases: [regenerates, regeneration]}}
        immune: {<<: *elements, meta: {help: Elements that do it no harm., aliases: [immune_to, immunity, immunities]}}
        resists: {<<: *elements, meta: {help: Elements that do it half damage., aliases: [resistance, resistant]}}
  - &size_synonyms {tiny: small, medium: human, huge: large, gargantuan: colossal}
  - &stats
    sr: {type: integer, min: 1, max: 1000000, meta: {label: SR}}
    ar: {type: integer, min: 0, max: 1000, meta: {label: AR}}
    hit_score: {type: integer, min: 0, max: 2000}
    class: *class
    mv: {<<: *speed, meta: {label: MV}}
    mv_table: {<<: *mv_table, meta: {label: MV}}
    turn: *speed
    climb: *speed

kinds:
  ship:
    ability: *ability
    fields:
      length:
        type: number
        required: true
        min: 5
        max: 2000
        meta: {form: length, help: "In feet, or with a unit: 120, 120 ft, 36.5 m."}
      hull: {type: string, default: standard, meta: {choices: hulls, help: "Sets SR, AR and the picture.", synonyms: {galleon: standard, galley: standard}}}
      armor:
        type: string
        meta: {choices: armor, help: Adds to a wooden hull's AR., synonyms: {scales: dragon scales, metal: metal sheathing}}
      element:
        <<: *element
        meta: {<<: *element_meta, help: What her dragon scales guard against., aliases: [scales]}
      realm: {type: string, default: calidar, meta: {choices: realms, help: Names the marines and colours the card.}}
      sails:
        type: dict
        meta: {help: A set is a ring of masts around the hull.}
        schema:
          sets: {type: integer, min: 1, max: 12, default: 1, meta: {help: Rings of masts along the hull.}}
          masts: {type: integer, min: 1, max: 12, required: true, meta: {help: Masts in one set.}}
          cut: {type: string, allowed: [square, triangular], default: square, meta: {synonyms: {lateen: triangular}}}
          crew_per_mast: {<<: *count, meta: {help: Topfolk on each mast.}}
          stabilizers: {<<: *count, default: 0, meta: {help: Masts that need no crew.}}
      oars: *oars
      engine:
        type: [boolean, dict]
        meta: {help: "true, or its stokers and type."}
        schema:
          stokers: {<<: *count, meta: {help: For each 50 ft of length.}}
          type: {type: string, allowed: [paddle, screw], meta: {synonyms: {propeller: screw}}}
      magic: {type: boolean, default: false, meta: {help: Flies by enchantment.}}
      anchored: {type: boolean, default: false, meta: {help: "A fortress, which never moves or turns, and needs no drive."}}
      marines:
        type: [boolean, integer]
        default: false
        meta: {form: troops, help: "true for the usual share of troops, or the size of her garrison.", aliases: [garrison]}
      carries: {type: list, maxlength: 20, default: [], schema: unit, meta: {help: Skiffs or riders that she launches.}}
      experience: {type: string, default: regular, meta: {choices: experience, help: The crew's skill.}}
      commander: {type: string, default: average, meta: {choices: commanders, help: The commander's skill.}}
      heroes:
        type: dict
        default: {}
        meta: {help: Those aboard who tip a boarding fight.}
        schema:
          epic: {<<: *count, meta: {help: How many epic heroes.}}
          adventurers: {<<: *count, meta: {help: How many player characters.}}
      crew_life: {<<: *step, meta: {help: The life points of each of a monstrous crew.}}
      weapons:
        type: list
        maxlength: 60
        default: []
        meta: {help: "Deck weapons. A new type gives its own damage, range, shots and crew."}
        schema:
          type: dict
          schema:
            type: {type: string, required: true, maxlength: 60, meta: {choices: weapons, open: true}}
            at:
              type: string
              required: true
              allowed: [fore, midship, aft]
              meta: {synonyms: {bow: fore, forward: fore, mid: midship, amidships: midship, stern: aft, astern: aft}}
            side: {type: string, allowed: [center, port, starboard, both], default: center}
            count: {type: integer, min: 1, max: 50, default: 1, meta: {help: For each side.}}
            damage: *damage
            element: *element
            range: *range
            shots: *shots
            crew: *count
            trajectory: *trajectory
            swivels: *switch
            area: *area
            recharge: *recharge
            starfolk: &starfolk {type: boolean, meta: {help: "Salvaged from the starfolk, so that it cannot pinpoint."}}
            notes: *notes
    stats:
      <<: *stats
      topfolk: *people
      stokers: *people
      deckhands: *people
      airmen: *people
      rowers: *people
      artillerists: *people
      marines: *people
      crew: *people
      officers: *people
      points: *worth

  monster:
    ability: *ability
    fields:
      size:
        type: string
        required: true
        allowed: [small, human, horse, large, colossal]
        meta: {help: Sets the class., synonyms: *size_synonyms}
      flight: {type: string, allowed: [wings, magic, none], default: wings, meta: {help: How it flies.}}
      rides_wind:
        type: boolean
        default: false
        meta: {help: "It has no wings, but the wind carries it, as with a jinn or an air elemental."}
      body:
        type: string
        allowed: [dragon, wyvern, bird, griffon, winged horse, bat, insect, serpent, winged humanoid, fiend, spirit,
                  elemental, winged lion, orb, beast, humanoid, fish, ooze]
        meta: {help: Which picture to draw., synonyms: {griffin: griffon, gryphon: griffon, pegasus: winged horse}}
      source:
        type: dict
        default: {}
        meta:
          help: Its figures in another game.
          advice:
            hp: &maximum "Write life_points, with every hit die at its highest face: 7d10+21 is 91."
            hit points: *maximum
            hit dice: *maximum
        schema:
          system: {type: string, meta: {choices: systems}}
          life_points: {type: integer, min: 1, max: 100000, meta: {help: With every hit die at its highest face.}}
          life_range: {type: integer, min: 1, max: 100000, meta: {help: Replaces the top of the system's range.}}
          ac: {type: integer, min: -20, max: 100, meta: {help: Ascending armor class.}}
          fly: {type: number, min: 0, max: 1900, meta: {form: length, help: Flying speed in feet a round.}}
      sr: {<<: *step, meta: {help: One creature's SR in place of source.life_points.}}
      ar: {<<: *percent, meta: {help: In place of source.ac.}}
      mv: {<<: *speed, meta: {help: In place of source.fly.}}
      swarm: {type: integer, min: 2, max: 1000, meta: {help: How many fly and fight as one.}}
      flock: {type: boolean, default: false, meta: {help: Draws many creatures but leaves the stats alone.}}
      attacks:
        type: list
        maxlength: 60
        default: []
        meta: {help: Natural attacks.}
        schema:
          type: dict
          schema:
            name: {type: string, required: true, maxlength: 120}
            damage: *damage
            element: *element
            count: {type: integer, min: 1, max: 100, default: 1}
            range: *range
            area: {<<: *area, default: false}
            recharge: *recharge
            notes: *notes
    stats:
      <<: *stats
      hit_bonus: *people
      damage_bonus: *people
      points: *worth

# The reference cards. Each is a template in templates/calidar/reference/, and sees only the tables named here.
reference:
  round:
    name: The Battle Round
    tables: [scale, initiative, wind, handling, weather, turning, altitude, drift, damage]
  hitting:
    name: Hitting and Damage
    tables: [hitting, options, deck, ratings, damage, turning, hit_effects]
  fire:
    name: Fire and Defense Checks
    tables: [fire, defense, monster_attacks]
  boarding:
    name: Boarding and Swarms
    tables: [boarding, swarms, victory, contact, ratings, melee]
  key: {name: Reading a Card, tables: [scale]}

rules:
  structure: {type: dict, schema: {length_step: *step, round_again: *switch, hit_score_base: *count}}
  hulls:
    type: dict
    valuesrules:
      type: dict
      schema:
        sr_factor: {type: number, min: 0.1, max: 100, required: true}
        ar: {<<: *percent, required: true}
        picture: {type: string, allowed: [standard, clipper, warship, ironclad, longship, dirigible, aerolith]}
        wooden: *switch
        airship: *switch
        class: *class
        sailing_class: *class
        sail_bonus: {type: integer, min: -10, max: 10}
        crew_per_mast: *count
        oars: *oars
        all_fight: *switch
  armor: {type: dict, valuesrules: *percent}
  classes:
    type: dict
    schema:
      airship_with_engine: *class
      airship_with_sails: *class
      oars: *class
      engine: *class
      engine_length_up_to: {type: dict, schema: {B: *count, C: *count}}
      masts_up_to: {type: dict, schema: {A: *count, B: *count, C: *count}}
      more_masts: *class
      magic_length_up_to: {type: dict, schema: {A: *count, B: *count}}
      longer_magic: *class
      magic_monster: *class
      monster_sizes: {type: dict, schema: {small: *class, human: *class, horse: *class, large: *class, colossal: *class}}
  crew:
    type: dict
    schema:
      per_mast: {type: dict, schema: {square: *count, triangular: *count}}
      per_mast_limits: *limits
      stokers: *count
      stokers_limits: *limits
      feet_per_stoker_gang: *step
      deckhands_percent: *count
      feet_per_deckhand: *step
      rowers: {type: dict, schema: {light: *count, war: *count}}
      feet_per_rower_bench: *step
      part_bench_counts: *switch
      marines_percent: *count
      marines_step: *step
      officers: *count
      marine_officers: *count
      crew_per_officer: *step
      officers_rounding: {type: string, allowed: [nearest, up, down]}
      leaders: *count
      crew_per_leaders: *step
  realms:
    type: dict
    valuesrules:
      type: dict
      schema:
        marines: {type: string, maxlength: 40, required: true}
        title: {type: string, maxlength: 40}
        color: {type: string, meta: {form: color}}
        warship_class: *class
  sailing: {type: dict, schema: {A: *mv_table, B: *mv_table, C: *mv_table, D: *mv_table}}
  innate: {type: dict, schema: {oars: *speed, engine: *by_class, magic: *by_class}}
  wind:
    type: dict
    schema:
      push: {type: dict, schema: {light: *speed, moderate: *speed, strong: *speed, gale: *speed}}
      points_percent: {<<: *points, schema: *modifier}
      drives_percent:
        type: dict
        schema:
          {oars: *percent, wings: *percent, wingless: *percent, wind_riders: *percent, airship_engine: *percent,
           engine: *percent, magic: *percent}
      headings: {type: list, minlength: 7, maxlength: 7, schema: {type: integer, min: 1, max: 5}}
  handling:
    type: dict
    schema:
      turn: *by_class
      turn_cost: *speed
      tight_turn_cost: *speed
      tight_turn_mv: *speed
      climb: *by_class
      winged_climb: *by_class
      winged_climb_cost: *speed
      descend: *speed
      dive_per_hex: *speed
      dive_factor: *speed
  ratings: {type: dict, schema: {VL: *step, Lo: *step, M: *step, Hi: *step, VH: *step}}
  weapons:
    type: dict
    valuesrules:
      type: dict
      schema:
        damage: {<<: *damage, required: true}
        range: {<<: *range, required: true}
        shots: {<<: *shots, required: true}
        crew: {<<: *count, required: true}
        trajectory: *trajectory
        swivels: *switch
        ram: *switch
        element: *element
        area: *area
        recharge: *recharge
        starfolk: *starfolk
        notes: *notes
  deck:
    type: dict
    schema:
      hit_on: {type: dict, schema: {fore: *rolls, midship: *rolls, aft: *rolls}}
      arc: &arc {type: integer, min: 10, max: 360}
      swivel_arc: *arc
      feet_per_weapon: *step
  limits:
    type: dict
    schema:
      feet_per_mast: *count
      most_feet_per_mast: *people
      crew_per_foot: *people
      carried_length_percent: *people
      swarm: *step
  damage:
    type: dict
    schema:
      crippled_percent: &share {type: integer, min: 1, max: 100}
      crippled_sinks: *speed
      masts_percent: *share
      loose_cargo: *damage
      crew_lost_percent: {<<: *stages, schema: *share}
      crew_to_hit: *stages
      crew_initiative: *stages
      slow_sails_percent: *share
      disabled: *count
      disabled_of: *step
  experience: {type: dict, valuesrules: *modifier}
  commanders: {type: dict, valuesrules: *modifier}
  boarding:
    type: dict
    schema:
      per_ten_percent: *count
      epic_hero: *modifier
      adventurers: *modifier
      crew_life: *step
      casualties_percent: {type: dict, schema: {light: *percent, medium: *percent, heavy: *percent}}
      commander_falls_most: *percent
  monsters: {type: dict, schema: {sr_scale: *step, sr_least: *step, round_up: *switch, round_up_step: *step}}
  swarms:
    type: dict
    schema:
      hit_percent: *percent
      damage: *count
      breaks_percent: *share
      classes: {type: list, maxlength: 4, schema: *class}
  systems:
    type: dict
    valuesrules:
      type: dict
      schema:
        life_range: {type: integer, min: 1, max: 100000, required: true}
        ar_factor: {type: number, min: 0, max: 100, required: true}
        ar_step: *step
        feet_per_mv: {<<: *step, required: true}
        mv_most: *step
  conversion:
    type: dict
    schema:
      unarmored_ac: *modifier
      ar_most: *count
      mv_least: *speed
      d20: {type: string, meta: {form: rating}}
      descending_ac_base: {type: dict, schema: {osr: *count, osric: *count}}
      large_hit_dice: *count
  scale: {type: dict, schema: {hex_feet: *step, round_seconds: *step, hero_actions: *step}}
  initiative: {type: dict, schema: {die: *step, emergency: *modifier}}
  hitting:
    type: dict
    schema:
      always_hits: *percent
      always_fails: *percent
      picks_section: *percent
      picks_spot: *percent
      full_damage: *percent
  fire: {type: dict, schema: {catches_on: *rolls, put_out_on: *rolls}}
  defense: {type: dict, schema: {check_percent: *percent, dragon_scales: *percent, per_commander: *percent}}
  options:
    type: dict
    schema: {proportional_damage: *switch, critical_fires: *switch, plus_is_percent: *switch, plus_percent: *percent}
  setup:
    type: dict
    schema:
      columns: &extent {type: integer, min: 5, max: 99}
      rows: *extent
      apart: {type: integer, min: 1, max: 90}
      wind: {type: string, allowed: [light, moderate, strong, gale]}
  victory:
    type: dict
    schema: {rounds: &rounds {type: integer, min: 1, max: 500}, quiet_rounds: *rounds, swarm_flees: *switch}
  weather:
    type: dict
    schema: {die: *die, backs_on: *rolls, veers_on: *rolls, drops_on: *rolls, rises_on: *rolls, gale_mast_on: *rolls}
  turning:
    type: dict
    schema:
      modifier: {type: integer, min: -10, max: 0}
      emergency_sides: {type: integer, min: 0, max: 3}
      crippled_hexes: *speed
  altitude: {type: dict, schema: {range_per_level: *speed}}
  drift: {type: dict, schema: {light: *speed, moderate: *speed, strong: *speed, gale: *speed}}
  contact:
    type: dict
    schema: {collides_on: *rolls, collision: *damage, grapples_on: *rolls, ram_run: *speed, ram_recoil_percent: *percent}
  targets:
    type: dict
    schema:
      ship_feet: {type: list, minlength: 2, maxlength: 2, schema: {type: integer, min: 0, max: 2000}}
      ships: *stages
      monsters:
        type: dict
        schema: {small: *modifier, human: *modifier, horse: *modifier, large: *modifier, colossal: *modifier}
  hit_effects:
    type: dict
    schema:
      die: *die
      masted: *effects
      airship: *effects
      other: *effects
      least_casualties: *count
      least_damage: {type: dict, schema: {mast: *count, weapon: *count}}
      rolls_over_on: *rolls
      bounces_on: *rolls
  melee:
    type: dict
    schema:
      die: *die
      odds:
        type: list
        minlength: 1
        maxlength: 11
        meta: {help: "Boarders to defenders, best first."}
        schema: {type: string, regex: "[1-9][0-9]?:[1-9][0-9]?", meta: {help: "Boarders to defenders, as in 3:2."}}
      results:
        type: dict
        valuesrules:
          type: dict
          schema:
            from: {type: list, minlength: 1, maxlength: 11, schema: *modifier, meta: {help: The least total in each column.}}
            outcome: {type: string, required: true, allowed: [retreat, shift right, locked, shift left, surrender]}
            boarders: *casualties
            defenders: *casualties
  monster_attacks:
    type: dict
    schema:
      range: *range
      area_range: *range
      area_recharge: *recharge
      checked_percent: *percent
      scales_resist: {<<: *element, meta: {<<: *element_meta, help: For a ship that names no element.}}
  terrain:
    type: dict
    schema: {cloud_to_hit: *modifier, lightning_on: *rolls, lightning: *damage}
  launching: {type: dict, schema: {per_round: *step}}
  anchoring: {type: dict, schema: {points_share: *weight}}
  points:
    type: dict
    schema:
      printed: *switch
      ship_scale: *weight
      ship_firepower_power: *power
      ship_staying_power: *power
      monster_scale: *weight
      monster_firepower_power: *power
      monster_staying_power: *power
      speed_power: *power
      turn_power: *power
      per_hex: *weight
      per_shot: *weight
      off_side_share: *weight
      area_share: *weight
      per_to_hit: *weight
      ram_share: *weight
      per_boarder: *weight
      crew_power: *power
      per_boarding_bonus: *weight
      spare_sr: *weight
      frail_rig_share: *weight
      airship_share: *weight
      ship_armor_power: {type: number, min: 0, max: 4}
      monster_armor_power: {type: number, min: 0, max: 4}
      monster_extra_sr: *weight
      monster_reach_share: *weight
      weapon_count_power: *power
      fire_share: *weight
      dismasting_share: {type: number, min: 0, max: 1}
      defenders_power: *power
      only_sails_share: *weight
      mending_rounds: *weight
      per_initiative: *weight
      per_defense: *weight
      fire_ward: *weight
      other_ward: *weight
      steepness: {type: number, min: 0.1, max: 50}
