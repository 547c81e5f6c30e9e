# Cerberus rules for this game's definitions and house rules. `shapes` only holds YAML anchors that are reused below.
shapes:
  - &count {type: integer, min: 0, max: 20}
  - &step {type: integer, min: 1, max: 20}
  - &die {type: integer, min: 2, max: 100}
  - &modifier {type: integer, min: -20, max: 20}
  - &factor {type: number, min: 0, max: 4}
  - &speed {type: integer, min: -999, max: 999}
  - &damage {type: string, maxlength: 12, meta: {form: dice, help: Dice such as 1d6+3.}}
  - &range {type: integer, min: 1, max: 99, meta: {help: In hexes.}}
  - &ram {type: boolean, meta: {help: Counts as the ship's ram.}}
  - &arcing {type: boolean, meta: {help: An arc weapon fires over other ships., aliases: [arc_weapon]}}
  - &notes {type: string, maxlength: 10000, meta: {multiline: true, aliases: [text, effect]}}
  - &facing {type: string, allowed: [fore, aft, port, starboard, pivot]}
  - &ways {bow: fore, forward: fore, front: fore, stern: aft, astern: aft, rear: aft, left: port, right: starboard,
           each side: both, both sides: both, broadside: both, pivoting: pivot, swivel: pivot, amidships: midship}

kinds:
  ship:
    fields:
      hd: {type: integer, min: 1, max: 18, required: true, meta: {help: Hull dice., aliases: [hull_dice, hit_dice]}}
      armor: {type: integer, min: 0, max: 5, default: 0, meta: {help: "Adds to defense and costs speed. Count layered hardwood's point in it."}}
      sails: {type: integer, min: 1, max: 3, required: true, meta: {help: Each one adds speed., aliases: [masts]}}
      player: {type: boolean, default: false, meta: {help: A player's ship may take more upgrades.}}
      characters:
        type: integer
        min: 1
        max: 20
        meta: {help: The player characters who crew a player's ship., aliases: [player_characters, pcs, crew]}
      upgrades:
        type: list
        maxlength: 20
        default: []
        meta: {help: "One, or for a player's ship half its hull dice."}
        schema: {type: string, meta: {choices: upgrades, synonyms: {hardwood: layered hardwood}}}
      weapons:
        type: list
        maxlength: 30
        default: []
        meta: {help: "A new type gives its own damage and range, or notes."}
        schema:
          type: dict
          meta: {shorthand: type}
          schema:
            type:
              type: string
              required: true
              maxlength: 60
              meta: {choices: weapons, open: true, aliases: [name], synonyms: {swivel gun: swivel cannon}}
            facing:
              type: string
              allowed: [fore, aft, port, starboard, both, pivot, center]
              meta: {help: The way it shoots., aliases: [side, faces, arc, position], synonyms: *ways}
            at:
              type: string
              allowed: [fore, midship, aft, port, starboard, both, pivot]
              meta: {help: "Its place on deck, and its facing if it has no other.", synonyms: *ways}
            count: {type: integer, min: 1, max: 10, default: 1, meta: {help: For each side.}}
            damage: *damage
            range: *range
            ram: *ram
            arcing: *arcing
            notes: *notes
    stats:
      hd: {type: integer, min: 1, max: 40, meta: {label: HD}}
      armor: *count
      sails: *count
      speed: *speed
      speed_downwind: {<<: *speed, min: 0, meta: {label: speed downwind}}
      speed_upwind: {<<: *speed, min: 0, meta: {label: speed upwind}}
      crew: {type: integer, min: 0, max: 99}

# The reference cards. Each is a template in templates/arrrr/reference/, and sees only the tables named here.
reference:
  round:
    name: A Round at Sea
    tables: [movement, wind, actions, combat]
  shipwright:
    name: Ships and Weapons
    tables: [movement, crew, limits, upgrades, weapons]

rules:
  movement: {type: dict, schema: {speed_per_sail: *count, hex_cost: *count, turn_cost: *count}}
  wind:
    type: dict
    schema:
      die: *die
      shift: *step
      downwind_factor: *factor
      upwind_factor: *factor
      upwind_slows: {type: string, allowed: [sails, speed]}
      least_speed: *count
      rounding: {type: string, allowed: [nearest, up, down]}
  crew: {type: dict, schema: {hd_per_crew: *step}}
  limits: {type: dict, schema: {upgrades: *count, hd_per_player_upgrade: *step, rams: *count}}
  combat: {type: dict, schema: {defense_die: *die, hd_lost: *step, boarding_die: *die, crew_lost: *step}}
  actions:
    type: dict
    schema:
      come_about_steps: *step
      repair_hd: *step
      temporary_hd_held: *step
      ram_back_percent: {type: integer, min: 0, max: 100}
      crack_shot_turns: *step
  upgrades:
    type: dict
    valuesrules:
      type: dict
      schema: {speed: *modifier, sails: *count, crew: *modifier, free_armor: *count, night_dice: *modifier,
               weapons: *modifier, notes: *notes}
  weapons:
    type: dict
    valuesrules:
      type: dict
      schema: {range: *range, damage: *damage, facing: *facing, ram: *ram, ram_bonus: *modifier, arcing: *arcing,
               notes: *notes}
  deck: {type: dict, schema: {facing: *facing, fan: {type: integer, min: 10, max: 180}, weapons_per_hd: *step}}
