# Cerberus rules for this game's definitions and house rules. `shapes` only holds YAML anchors that are reused below.
shapes:
  - &count {type: integer, min: 0, max: 100}
  - &step {type: integer, min: 1, max: 100}
  - &uses {type: integer, min: 1, max: 6}
  - &modifier {type: integer, min: -20, max: 20}
  - &people {type: integer, min: 0, max: 5000}
  - &hull_size {type: integer, min: 1, max: 500}
  - &tons {type: number, min: 1, max: 99999}
  - &lift {type: number, min: 0, max: 50000}
  - &least_lift {type: number, min: 0, max: 100}
  - &figure {type: string, maxlength: 12}
  - &faces {type: list, maxlength: 12, schema: {type: integer, min: 1, max: 12}}
  - &ways {bow: fore, forward: fore, front: fore, stern: aft, astern: aft, rear: aft, left: port, right: starboard,
           wing: both, each side: both, broadside: both, turret: pivot, pivoting: pivot, amidships: midship}

kinds:
  ship:
    fields:
      hull_size: {<<: *hull_size, required: true, meta: {help: Sets how much she can lift., aliases: [hull, size]}}
      tons: {<<: *tons, required: true, meta: {help: Her weight with everything aboard., aliases: [tonnage, weight]}}
      drive:
        type: string
        allowed: [steam, screw galley, kite]
        meta:
          help: Follows from engine_size or turncranks if left out.
          aliases: [propulsion]
          synonyms: {steamer: steam, galley: screw galley, sail: kite}
      engine_size: {type: number, min: 0.1, max: 500, meta: {help: For a steamer., aliases: [engine]}}
      turncranks: {<<: *people, meta: {help: For a screw galley. They count among the crew., aliases: [cranks]}}
      speed: {<<: *count, meta: {help: For a kite. Other ships' speed is worked out., aliases: [kite_speed]}}
      armor: {<<: *count, default: 0, meta: {help: The hull's armor value.}}
      hull_hits: {type: integer, min: 1, max: 5000, meta: {help: Gives the record sheet a hull track this long.}}
      guns:
        type: list
        maxlength: 60
        default: []
        meta: {help: "Each with whichever of its figures you want printed.", aliases: [weapons, armament]}
        schema:
          type: dict
          meta: {shorthand: type}
          schema:
            type: {type: string, required: true, maxlength: 60, meta: {aliases: [name]}}
            facing:
              type: string
              allowed: [fore, aft, port, starboard, both, pivot, center]
              meta: {help: The way it fires., aliases: [side, faces, arc], synonyms: *ways}
            at:
              type: string
              allowed: [fore, midship, aft, port, starboard, both, pivot]
              meta: {help: "Its place, and its facing if it has no other.", aliases: [position, mount], synonyms: *ways}
            count: {type: integer, min: 1, max: 20, default: 1, meta: {help: For each side.}}
            tons: {<<: *tons, min: 0, meta: {help: One gun's weight., aliases: [weight]}}
            penetration: {<<: *figure, meta: {aliases: [pen]}}
            damage: {<<: *figure, meta: {aliases: [dv, damage_value]}}
            rate: {<<: *figure, meta: {help: Rate of fire., aliases: [rof, rate_of_fire, shots]}}
            range: *figure
            crew: {<<: *count, meta: {help: "Who works it. Count them under the ship's crew too."}}
            notes: {type: string, maxlength: 10000, meta: {multiline: true}}
      crew:
        type: dict
        default: {}
        meta: {help: How many at each post. Name any other post that you need.}
        valuesrules: *people
        schema:
          captain: *people
          officers: *people
          bridge: *people
          deckhands: *people
          gunners: *people
          engineers: *people
          topmen: *people
          turncranks: *people
          marines: *people
      marines: {<<: *people, meta: {help: The same as crew.marines.}}
      crew_quality: {type: string, default: trained, meta: {choices: crew_quality, aliases: [quality, experience]}}
      high_martian: {type: boolean, default: false, meta: {help: "Brings sabotage, and on a screw galley mutiny."}}
      pole_mine: {type: boolean, default: false, meta: {help: Count its weight in tons.}}
    stats:
      hull_size: *hull_size
      tons: *tons
      armor: *count
      lift: *lift
      ceiling: {type: string, meta: {choices: ceilings}}
      speed: {type: integer, min: 0, max: 99999}
      turncranks: *people
      marines: *people
      officers: *people
      crew: {type: integer, min: 0, max: 1000000}

# The reference cards. Each is a template in templates/sky-galleons/reference/, and sees only the tables named here.
reference:
  flying:
    name: Drafts and Speed
    tables: [dice, drafts, flying_parties, sprint, boiler]
  raiding:
    name: Mines and Mutiny
    tables: [dice, pole_mine, sabotage, mutiny]
  building: {name: Building a Flyer, tables: [construction, ceilings, crew_quality]}

rules:
  construction:
    type: dict
    schema:
      tons_per_hull_size: {type: integer, min: 1, max: 1000}
      steam_factor: *step
      galley_full_speed: *count
      galley_excess_divisor: *step
      marines_per_hull_size: *count
  ceilings: {type: dict, schema: {Very High: *least_lift, High: *least_lift, Medium: *least_lift, Low: *least_lift}}
  crew_quality: {type: dict, valuesrules: *modifier}
  dice: {type: dict, schema: {sides: {type: integer, min: 2, max: 12}}}
  sprint: {type: dict, schema: {uses: *uses, die_divisor: *step, rest_divisor: *step}}
  boiler:
    type: dict
    schema: {explodes_on: *faces, speed_change: {type: list, minlength: 2, maxlength: 12, schema: *modifier}}
  drafts:
    type: dict
    schema:
      met_on: *faces
      strong_down: *faces
      down: *faces
      up: *faces
      strong_up: *faces
      holds_up_to: *count
      strong_holds_up_to: *count
      kite_modifier: *modifier
      levels: *uses
  flying_parties: {type: dict, schema: {rise_on: *faces, fall_on: *faces, live_on: *faces}}
  pole_mine: {type: dict, schema: {tons: *count, pounds: *people, uses: *uses}}
  sabotage: {type: dict, schema: {parties: *uses, damage_dice: *uses, succeeds_on: *faces, crack_succeeds_on: *faces}}
  mutiny:
    type: dict
    schema:
      per_boarding_party: *modifier
      per_critical_hit: *modifier
      outnumbered: *modifier
      per_officer: *modifier
      enemy_outnumbered: *modifier
      on_fire: *modifier
      stops_from: *count
      revolts_from: *count
      party_size: *step
      casualty_dice: *uses
      ends_at_percent: *step
  deck:
    type: dict
    schema:
      facing: {type: string, allowed: [fore, aft, pivot]}
      fan: {type: integer, min: 10, max: 180}
