# `Layout` in layout.py describes each key of these two parts.

# What the forms of all games and kinds share.
common:
  first: {"": [name, subtitle]}
  last:
    Abilities: [abilities]
    Look: [art, color, credit, copies]
    More: [like, remove, add]
    Claims and overrides: [expect, override, waive]
  folded: [More, Claims and overrides]
  # The last three are set by choosing a crop.
  hidden: [format, game, kind, art_fit, art_focus, art_zoom]

  labels:
    {art: Picture, color: Colour, like: Variant of, expect: Claims, override: Overrides, waive: Waived checks,
     why: Reason, at: Where, add: Added to its base, remove: Removed from its base}
  help:
    art: Your own, in place of the drawn one.
    add: For a variant. These follow the entries that the lists above show.
    remove: For a variant. These are taken out of the lists above. Give only enough to tell which.
    color: ""
    name: ""
    expect: Figures that you expect. You are told if the rules give others.
  controls: {art: art, expect: chosen, override: chosen, waive: chosen, like: card, add: chosen, remove: chosen}
  swatches: [red, orange, gold, yellow, green, teal, blue, navy, purple, pink, brown, bronze, silver, gray, black]

  plans:
    sides:
      - [{at: aft, side: port}, {at: midship, side: port}, {at: fore, side: port}]
      - [{at: aft, side: center}, {at: midship, side: center}, {at: fore, side: center}]
      - [{at: aft, side: starboard}, {at: midship, side: starboard}, {at: fore, side: starboard}]
    facings:
      - [{at: aft, facing: port}, {at: midship, facing: port}, {at: fore, facing: port}]
      - [{at: aft, facing: aft}, {at: midship, facing: pivot}, {at: fore, facing: fore}]
      - [{at: aft, facing: starboard}, {at: midship, facing: starboard}, {at: fore, facing: starboard}]
    arcs:
      - [null, {arcs: [port]}, null]
      - [{arcs: [aft]}, {arcs: [all]}, {arcs: [fore]}]
      - [null, {arcs: [starboard]}, null]

  tables:
    extra_tables: Tables of your own, a row to a line. Each prints as a rule card.

# For fleets, scenarios, settings and printing. A card's own fields may have these names, and mean something else.
not_cards:
  kinds:
    fleet:
      sections:
        Vessels: [limit, units]
        Colours: [color, emblem]
        Briefing: [briefing]
      pictures: emblem
      up_front: {units: [card, count]}
    scenario:
      sections:
        Sides: [sides]
        Battle: [rounds, tiebreak, wind, briefing, conditions]
        Objectives: [objectives]
        Map: [map, deployment]
      not_blank: [briefing, map.terrain]

  labels:
    {units: Vessels, limit: Limit, terrain.at: Hexes, labels.at: Hex, reference: Rule cards, hex: Size of a hex,
     preset: Print shop, base_url: Web address, without: Leave out,
     objectives.escape: Vessels, objectives.destroy: Vessels, objectives.capture: Vessels, objectives.survive: Vessels,
     objectives.hold: Hexes, objectives.for: Rounds, objectives.need: "Needed, if not all",
     objectives.text: In words}
  help:
    wind: ""
    map.terrain.type: ""
    map.terrain.name: ""
    units: ""
    sides: Two to four fleets, or single cards.
    bleed: How far colour runs past each cut, in millimetres.
    gap: Between cards on the paper, in millimetres.
    back_offset: Millimetres right and down, as in 1.5, -2. The printer test measures it.
  controls: {units.card: card, units.damage: damage, sides: force, deployment.side: side, objectives.side: side,
             objectives: objective, map.terrain: patch, map.terrain.rule: prose}
  choices:
    theme: {color: Colour, ink-saver: Ink saver}
    layout: {duplex: "Both sides, long edge", duplex-short: "Both sides, short edge", fold: One side and fold,
             cards: A face to a page}
    preset: {game-crafter: The Game Crafter, make-playing-cards: MakePlayingCards}
    without: {aid: Rules of battle, first-battle: Your first battle, sheets: Record sheets}
  nouns: {units: vessel, log: line, deployment: starting place, terrain: patch of terrain}
  blanks: {type: Your own, pattern: Any, emblem: Any, preset: None}
  steps: {limit: 50, heading: 2, hex: 0.25, bleed: 0.5}
  least: {heading: 2}
