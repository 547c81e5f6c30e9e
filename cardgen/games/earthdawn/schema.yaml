# Cerberus rules for this game's definitions and house rules. `shapes` only holds YAML anchors that are reused below.
shapes:
  - &figure {type: integer, min: 0, max: 99}
  - &count {type: integer, min: 1, max: 99}
  - &total {type: integer, min: 0, max: 999}
  - &distance {type: integer, min: 0, max: 9999}
  - &amount {type: integer, min: 0, max: 9999999}
  - &name {type: string, maxlength: 60}
  - &notes {type: string, maxlength: 10000, meta: {multiline: true, aliases: [text, description]}}
  - &limits {type: dict, schema: {least: *count, most: *count}}
  - &totals {type: list, maxlength: 160, schema: *total}
  - &attack_step {<<: *figure, meta: {help: The unit's attack step., aliases: [step, attack]}}
  - &size {<<: *total, meta: {help: The unit's size.}}
  - &challenge_rating {<<: *figure, meta: {help: The unit's challenge rating., aliases: [challenge, cr]}}
  - &weapon
    crew: {<<: *figure, meta: {help: For each weapon.}}
    damage_step: {<<: *figure, meta: {aliases: [damage]}}
    short_range: {<<: *distance, meta: {aliases: [short, range]}}
    long_range: {<<: *distance, meta: {aliases: [long]}}
    shots: {<<: *count, meta: {help: In a turn.}}
    cost: {<<: *amount, meta: {help: "In silver, for each weapon."}}
    weight: {<<: *amount, meta: {help: "In pounds, for each weapon."}}

kinds:
  ship:
    fields:
      speed: {<<: *figure, required: true, meta: {help: The ship's speed.}}
      maneuverability: {<<: *figure, required: true, meta: {help: Sets physical defense.}}
      rating: {<<: *figure, required: true, meta: {help: "The captain's rating, in ranks.", aliases: [ranks, captain rating]}}
      rating_step: {<<: *figure, required: true, meta: {help: The step of the captain's rating., aliases: [captain step]}}
      captain: {<<: *name, meta: {help: The captain's name.}}
      hull:
        type: string
        allowed: [airship, drakkar, galley, galleon, warship, stone ship, skiff, riverboat]
        default: airship
        meta:
          help: Chooses the picture and the subtitle. It changes no stat.
          aliases: [picture, type]
          synonyms: {standard: airship, longship: drakkar, aerolith: stone ship, stone: stone ship}
      batteries: &batteries
        type: list
        maxlength: 40
        default: []
        meta: {help: Weapons that fire as one unit.}
        schema:
          type: dict
          meta: {shorthand: weapon}
          schema:
            name: *name
            attack_step: *attack_step
            size: *size
            challenge_rating: *challenge_rating
            weapon: {<<: *name, meta: {choices: weapons, open: true, aliases: [type], synonyms: {focus: arcane focus}}}
            count: {<<: *count, default: 1, meta: {help: Weapons in the battery.}}
            <<: *weapon
            spell:
              type: dict
              meta: {help: What an arcane focus casts., shorthand: name}
              schema: {name: *name, effect: {<<: *figure, meta: {aliases: [effect step]}}, range: *distance}
            circle: {<<: *count, meta: {help: That of the adept at an arcane focus., aliases: [adept circle]}}
            at:
              type: string
              allowed: [fore, midship, aft]
              default: midship
              meta: {help: For the deck plan., synonyms: {bow: fore, forward: fore, amidships: midship, stern: aft}}
            side:
              type: string
              allowed: [center, port, starboard, both]
              default: center
              meta: {help: "For the deck plan. both makes two batteries, one a side."}
            notes: *notes
      weapons: {<<: *batteries, meta: {help: "More batteries, written in the same way and listed after those."}}
      boarding_units:
        type: list
        maxlength: 40
        default: []
        meta: {help: Units that board and repel boarders., aliases: [boarding, boarders, units]}
        schema:
          type: dict
          schema:
            name: {<<: *name, default: Boarders}
            attack_step: {<<: *attack_step, required: true}
            size: {<<: *size, required: true}
            challenge_rating: {<<: *challenge_rating, required: true}
            notes: *notes
      squads:
        type: list
        maxlength: 40
        default: []
        meta: {help: A few people who work as one.}
        schema:
          type: dict
          meta: {shorthand: size}
          schema:
            name: {<<: *name, default: Squad}
            size: {<<: *total, required: true, meta: {help: How many people., aliases: [people, members]}}
            step: {<<: *figure, meta: {help: Its usual step.}}
            notes: *notes
      elite_teams:
        type: list
        maxlength: 40
        default: []
        meta: {help: Each is a leader and some adepts., aliases: [teams]}
        schema:
          type: dict
          schema:
            name: {<<: *name, default: Elite team}
            leader: *name
            adepts: {<<: *figure, required: true, meta: {help: "How many, besides the leader."}}
            notes: *notes
    stats:
      speed: *figure
      maneuverability: *figure
      rating: *figure
      rating_step: *figure
      physical_defense: *total
      officer_maneuvers: *figure
      speed_step: *total
      maneuverability_step: *total
      battery_ratings: *totals
      boarding_ratings: *totals
      squad_bonuses: *totals

# The reference cards. Each is a template in templates/earthdawn/reference/, and sees only the tables named here.
reference:
  turn: {name: A Turn of Battle, tables: [maneuvers]}
  maneuvers: {name: Maneuvers and Crew, tables: [defense, maneuvers, units, squads, elite_teams]}
  weapons: {name: Ship Weapons, tables: [weapons]}

rules:
  defense: {type: dict, schema: {base: *figure}}
  maneuvers:
    type: dict
    schema:
      turn_minutes: *count
      core: {type: list, minlength: 1, maxlength: 12, schema: {type: string, maxlength: 40}}
      ranks_per_officer_maneuver: *count
  units: {type: dict, schema: {size: *limits}}
  squads: {type: dict, schema: {size: *limits, step_bonus: {type: integer, min: 0, max: 10}}}
  elite_teams: {type: dict, schema: {adepts: {type: dict, schema: {most: *figure}}}}
  weapons:
    type: dict
    valuesrules:
      type: dict
      schema:
        <<: *weapon
        crew: {<<: *figure, required: true}
        spell_range_factor: {type: integer, min: 1, max: 10, meta: {help: "It casts a spell, at this times its range."}}
        weaving_rounds: {<<: *count, meta: {help: The most that its caster may spend on threads.}}
        alone: {type: boolean, meta: {help: Each one is a battery by itself.}}
