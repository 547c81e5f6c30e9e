# Cerberus rules for this game's definitions and house rules. `shapes` only holds YAML anchors that are reused below.
shapes:
  - &hull {type: integer, min: 1, max: 500}
  - &threshold {type: integer, min: 0, max: 499}
  - &figure {type: integer, min: 0, max: 99}
  - &modifier {type: integer, min: -20, max: 20}
  - &switch {type: boolean}
  - &notes {type: string, maxlength: 10000, meta: {multiline: true, aliases: [text, notes, description]}}
  - &arcs
    fore: {<<: *figure, meta: {aliases: [front, forward, bow]}}
    port: {<<: *figure, meta: {aliases: [left]}}
    starboard: {<<: *figure, meta: {aliases: [right]}}
    aft: {<<: *figure, meta: {aliases: [rear, back, stern]}}
  - &effect
    type: dict
    schema:
      no_move: *switch
      no_attacks: *switch
      accuracy: *modifier
      turning_cost: *modifier
      thrust: *modifier
      no_thrust: *switch
      destroys: {<<: *switch, meta: {help: "The attacker destroys a system, or a weapon that bears on the arc hit."}}
      extra_damage: *figure
      text: {type: string, maxlength: 200, meta: {help: An effect in your own words.}}
      lasts: {type: string, allowed: [next round, the battle], meta: {synonyms: {round: next round, battle: the battle}}}

kinds:
  ship:
    fields:
      class: {type: string, maxlength: 40, meta: {help: "For the subtitle, such as Light cruiser."}}
      faction: {type: string, maxlength: 40, meta: {help: For the subtitle.}}
      hull: {<<: *hull, required: true, meta: {help: The damage that the ship can take., aliases: [hull points]}}
      threshold: {<<: *threshold, required: true, meta: {help: Damage beyond this rolls for effects. Less than hull.}}
      thrust: {<<: *figure, required: true, meta: {help: The undamaged ship's thrust.}}
      turning_cost: {<<: *figure, required: true, meta: {help: What a turn costs the undamaged ship., aliases: [turn cost]}}
      target_number: {<<: *figure, required: true, meta: {help: For attacks on this ship., aliases: [target, tn]}}
      armor:
        type: dict
        default: {}
        meta: {help: "One figure for every arc, or one for each: fore, port, starboard, aft.", shorthand: all}
        schema:
          <<: *arcs
          sides: {<<: *figure, meta: {help: Port and starboard alike., aliases: [flanks]}}
          all: {<<: *figure, meta: {help: For each arc that is not named.}}
      effect_modifier:
        <<: *modifier
        default: 0
        meta:
          help: Added to each effect roll against this ship.
          aliases: &effect_names [modifier, effect roll, effect roll modifier, damage effect modifier]
      weapons:
        type: list
        maxlength: 40
        default: []
        meta: {help: "Each has its own accuracy, damage, range and arcs."}
        schema:
          type: dict
          schema:
            name: {type: string, required: true, maxlength: 60, meta: {aliases: [type]}}
            accuracy: {<<: *modifier, default: 0}
            damage: {type: string, required: true, meta: {form: damage, help: "A figure (3) or dice (1d6+1)."}}
            range: {type: string, required: true, meta: {form: range, help: "A figure (8), or near and far (2-8)."}}
            arcs:
              type: list
              required: true
              minlength: 1
              maxlength: 8
              meta: {help: "Where it bears: any of fore, port, starboard and aft; or sides, or all.", aliases: [facing]}
              schema:
                type: string
                allowed: [fore, port, starboard, aft, sides, all]
                meta:
                  synonyms: {front: fore, forward: fore, bow: fore, f: fore, left: port, p: port, right: starboard,
                             s: starboard, rear: aft, back: aft, stern: aft, a: aft, broadside: sides, turret: all}
            count: {type: integer, min: 1, max: 20, default: 1, meta: {help: How many alike.}}
            effect_modifier:
              <<: *modifier
              default: 0
              meta: {help: Added to each effect roll for this weapon's hits., aliases: *effect_names}
            notes: *notes
      systems:
        type: list
        maxlength: 40
        default: []
        meta: {help: Special systems. Damage can destroy them., aliases: [special systems]}
        schema:
          type: dict
          meta: {shorthand: name}
          schema:
            name: {type: string, required: true, maxlength: 120}
            text: *notes
    stats:
      hull: *hull
      threshold: *threshold
      thrust: *figure
      turning_cost: *figure
      target_number: *figure
      armor: {type: dict, schema: *arcs}
      effect_modifier: *modifier

# The reference cards. Each is a template in templates/sword-of-terra/reference/, and sees only the tables named here.
reference:
  effects: {name: Damage Effects, tables: [effect_roll, effects]}
  key: {name: Reading a Starship, tables: []}

rules:
  effect_roll:
    type: dict
    schema:
      die: {type: integer, min: 2, max: 20}
      off_table: {type: string, allowed: [nearest row, no effect]}
  effects:
    type: dict
    schema: {"1": *effect, "2": *effect, "3": *effect, "4": *effect, "5": *effect,
             "6": *effect, "7": *effect, "8": *effect, "9": *effect, "10": *effect}
