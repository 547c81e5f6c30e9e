title: Diagrams
kinds:
  frigate:
    folder: cards
    fields: &fields
      hull: {type: integer, default: 40}
      speed: {type: integer, default: 6}
      weapons: {type: list, fields: {name: {type: string}, facing: {type: string}}}
    card: {diagram: plan, picture: {hull: warship, sets: 3}}
  cruiser:
    folder: cards
    fields: *fields
    card: {diagram: {type: arcs, armor: 3}, picture: {hull: starship, role: cruiser}}
  cutter:
    folder: cards
    fields: *fields
    card: {diagram: {type: wind, speeds: "[0, speed / 2, speed, speed - 1]"}, picture: {sets: 1, length: 40, afloat: true}}
  airship:
    folder: cards
    fields: *fields
    card: {diagram: {type: track, track: {boxes: hull, marks: [hull / 2]}}, picture: {hull: dirigible, engine: screw}}
  fortress:
    folder: cards
    fields: *fields
    card: {diagram: nothing, picture: {hull: aerolith}}
