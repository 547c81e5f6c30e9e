# The fields of fleets and scenarios, which every game has. A list whose schema is `unit` holds units of that game,
# and one whose schema is `fleet_unit` holds units that have those fields too.
unit:
  card: {type: string, required: true, maxlength: 80, meta: {help: "One of your cards, or a bundled one."}}
  count: {type: integer, min: 1, max: 50, meta: {help: How many.}}
  names:
    type: list
    maxlength: 50
    schema: {type: string, maxlength: 76}
    meta: {help: Names of their own. The rest are numbered., aliases: [name]}

fleet_unit:
  damage:
    type: dict
    maxlength: 60
    meta: {help: "What she has lost, by track, as in {sr: 45, weapons: [ballista]}.", aliases: [losses, lost]}
    keysrules: {type: string, maxlength: 120}
    valuesrules:
      type: [string, dict]
      maxlength: 200
      meta: {tallied: true}
      keysrules: {type: string, maxlength: 200}
      valuesrules: {type: integer, min: 0, max: 100000}
  wrecked: {type: boolean, meta: {help: "She keeps her log, but is left out of battles and of the fleet's cost.", aliases: [sunk, dead]}}
  taken_by: {type: string, maxlength: 90, meta: {help: "Her captor, if she is only listed here and no longer sails for this fleet."}}
  log:
    type: list
    maxlength: 100
    schema: {type: string, maxlength: 300}
    meta: {help: "What she has done, oldest first."}

fleet:
  fields:
    color: {type: string, meta: {form: color, help: "For all its cards, sheets and tiles: a name such as crimson, or a code."}}
    emblem:
      type: string
      allowed: [star, moon, anchor, crown, bolt, tower, sun, diamond, cross, ring, arrow, heart]
      meta: {help: Tells the side without colour., synonyms: {crescent: moon, lightning: bolt, castle: tower, circle: ring}}
    limit:
      type: number
      min: 0.001
      max: 1000000000000
      meta: {form: amount, help: "The most that it may cost, in points or whatever else its game counts.", aliases: [points]}
    units:
      type: list
      required: true
      minlength: 1
      maxlength: 50
      schema: fleet_unit
      meta: {help: "Its ships and monsters, and any other cards that it brings.", aliases: [ships, vessels]}
    briefing: {type: string, maxlength: 5000, meta: {multiline: true, help: "For this side's eyes, on its roster."}}

scenario:
  fields:
    sides:
      type: list
      required: true
      minlength: 2
      maxlength: 4
      schema: {type: string, maxlength: 80}
      meta: {help: "Two to four fleets, or single cards.", aliases: [fleets]}
    wind:
      type: dict
      meta: {help: The first wind., shorthand: strength}
      schema:
        from: {type: integer, min: 1, max: 12, meta: {help: "As on a clock, with 12 at the top. Rolled if left out."}}
        strength: {type: string, allowed: [light, moderate, strong, gale]}
    rounds: {type: integer, min: 1, max: 60, meta: {help: The battle ends after this many., aliases: [turns]}}
    tiebreak:
      type: string
      allowed: [points, draw]
      meta: {help: "With points, the side that has most left wins when the rounds run out. Only Calidar has that unasked."}
    briefing: {type: string, maxlength: 5000, meta: {multiline: true, help: "The story, for all players."}}
    conditions:
      type: list
      maxlength: 20
      schema: {type: string, maxlength: 600}
      meta: {help: "Special rules in words. They print, but the simulator cannot judge them.", aliases: [victory]}
    objectives:
      type: list
      maxlength: 20
      meta: {help: The first side to meet one of its own wins.}
      schema:
        type: dict
        meta: {shorthand: text}
        schema:
          side: {type: string, maxlength: 90, meta: {help: Whose objective it is.}}
          escape: &vessels
            type: list
            maxlength: 50
            schema: {type: string, maxlength: 180}
            meta: {help: Its own vessels that are to leave the map.}
          edge: &edge {type: string, allowed: [west, east, north, south], meta: {synonyms: {left: west, right: east, top: north, bottom: south}}}
          destroy: {<<: *vessels, meta: {help: Enemy vessels to put out of the fight in any way., aliases: [sink, kill]}}
          capture: {<<: *vessels, meta: {help: Enemy vessels that must surrender., aliases: [take]}}
          survive: {<<: *vessels, meta: {help: Its own vessels that must last to the final round., aliases: [protect]}}
          hold: {type: list, maxlength: 50, schema: &hex {type: string, meta: {form: hex}}, meta: {help: "Hexes, such as 0507."}}
          for: {type: integer, min: 1, max: 60, meta: {help: How many rounds in a row they must be held. One if left out., aliases: [rounds, turns]}}
          need: {type: integer, min: 1, max: 150, meta: {help: How many of those named. All if left out.}}
          text: {type: string, maxlength: 600, meta: {help: "In place of all the rest, a sentence. It prints as a condition."}}
    deployment:
      type: list
      maxlength: 4
      meta: {help: Where the sides start. The first is in the west and the second in the east if left out.}
      schema:
        type: dict
        schema:
          side: {type: string, required: true, maxlength: 80}
          edge: {<<: *edge, excludes: at}
          at: {type: list, maxlength: 50, schema: *hex, meta: {help: "A hex for each vessel, such as 0507."}}
          heading: {type: integer, min: 1, max: 12, meta: {help: "An even number, as on a clock. Rolled if left out."}}
    map:
      type: dict
      meta: {help: The game's usual map if left out.}
      schema:
        columns: &extent {type: integer, min: 5, max: 60}
        rows: *extent
        terrain:
          type: list
          maxlength: 100
          schema:
            type: dict
            schema:
              type:
                type: string
                allowed: [cloud, storm, rock]
                excludes: [name, pattern]
                meta:
                  open: true  # so that the error for another word can point to `name`
                  help: "Terrain of your own has a name, in place of a type."
                  synonyms: {floating rock: rock, aerolith: rock, island: rock, storm cloud: storm, fog: cloud}
              at: {type: list, required: true, minlength: 1, maxlength: 1000, schema: *hex, meta: {help: "Hexes, such as 0507."}}
              name: {type: string, maxlength: 40, meta: {help: "What terrain of your own is called, such as Sargasso."}}
              rule: {type: string, maxlength: 600, meta: {help: "In words. It prints, but the simulator cannot judge it.", aliases: [text, effect]}}
              pattern: {type: string, allowed: [stripes, dots, waves, crosses, grid, rings, zigzags, checks], meta: {help: How terrain of your own is drawn.}}
        labels:
          type: list
          maxlength: 26
          meta: {help: Names to print on hexes.}
          schema:
            type: dict
            schema:
              at: {<<: *hex, required: true, meta: {form: hex, help: "A hex, such as 0507.", aliases: [hex]}}
              text: {type: string, required: true, maxlength: 40, meta: {aliases: [name, label]}}
    credit: {type: string, maxlength: 600, meta: {help: Small print for the briefing.}}
