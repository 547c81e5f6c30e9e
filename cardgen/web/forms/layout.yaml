# How the schemas' fields are laid out as forms. What a field may hold is its schema's business, and a field that is
# named nowhere here still appears, under "More".

# By the field's path, or else by its name. Any other label is made from the name.
labels:
  {hd: Hull dice, source.ac: Armor class, source.fly: Flying speed, source: From another game, source.system: Game,
   art: Picture, color: Colour, like: Variant of, expect: Claims, override: Overrides, why: Reason, at: Where,
   sails.sets: Sets of masts, sails.masts: Masts in a set, player: A player's ship, swarm: Swarm of, units: Vessels,
   limit: Points limit, armor.all: Every arc, terrain.at: Hexes, high_martian: High Martian, d20: d20,
   reference: Rule cards, hex: Size of a hex, preset: Print shop, base_url: Web address, without: Leave out}
# Where the schema's own help speaks of the file.
help:
  engine: Burns fuel to turn paddles or a screw.
  art: Your own, in place of the drawn one.
  body: Which picture to draw. With Any, it follows the name, and then the flight and the size.
  color: ""
  name: ""
  bleed: How far colour runs past each cut, in millimetres.
  gap: Between cards on the paper, in millimetres.
  back_offset: Millimetres right and down, as in 1.5, -2. The printer test measures it.
  source: ""
  wind: ""
  units: ""
  marines: Troops aboard, for boarding.
  sides: Two to four fleets, or single cards.
  expect: Figures that you expect. You are told if the rules give others.
  sr: One creature's SR, in place of life points.
  ar: In place of armor class.
  mv: In place of flying speed.
steps: {length: 10, tons: 10, limit: 50, fly: 10, heading: 2, hex: 0.25, bleed: 0.5}
# By the field's path, the table that holds its least and most, where the rules allow less than the schema does.
limits:
  {sails.crew_per_mast: crew.per_mast_limits, engine.stokers: crew.stokers_limits, batteries.size: units.size,
   weapons.size: units.size, boarding_units.size: units.size, squads.size: squads.size,
   elite_teams.adepts: elite_teams.adepts}
least: {heading: 2}
# What it means to make no choice, where that is not the usual thing.
blanks: {oars: None, armor: None, body: Any, emblem: Any, preset: None}
nouns: {carries: vessel to carry, units: vessel, deployment: starting place, terrain: patch of terrain}
initials: [sr, ar, mv, ac, hd, osr, osric]
choices:
  system: {osr: Old school (OSR), osric: OSRIC, pf2e: Pathfinder 2e, pf1e: Pathfinder 1e}
  theme: {color: Colour, ink-saver: Ink saver}
  layout: {duplex: "Both sides, long edge", duplex-short: "Both sides, short edge", fold: One side and fold,
           cards: A face to a page}
  preset: {game-crafter: The Game Crafter, make-playing-cards: MakePlayingCards}
  without: {aid: Rules of battle, sheets: Record sheets}

# By the field's path, where its type does not say enough.
controls:
  {art: art, expect: chosen, override: chosen, like: card, units.card: card, carries.card: card, sides: force,
   deployment.side: side}

swatches: [red, orange, gold, yellow, green, teal, blue, navy, purple, pink, brown, bronze, silver, gray, black]

# The last three are set by choosing a crop.
hidden: [format, game, kind, art_fit, art_focus, art_zoom]

# Every form begins and ends with these.
first: {"": [name, subtitle]}
last:
  Abilities: [abilities]
  Look: [art, color, credit, copies]
  More: [like]
  Claims and overrides: [expect, override]
folded: [More, Claims and overrides]

# What a click on the plan gives a weapon. Rows run from port to starboard, and columns from aft to fore.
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

# For each kind:
#   sections    Headings, with their fields
#   pictures    The field that is chosen by picture
#   plan        The list that is placed on the plan, the field that names an entry, and one of `plans`
#   up_front    The fields of a list's entries that are always in view
#   if_given    Fields that only say again what another does, and so appear only where a file has them
#   not_blank   What a blank one leaves out of the game's starter
#   in_blank    What a blank one has in place of the starter's values
kinds:
  calidar/ship:
    sections:
      Hull: [hull, length, armor, realm]
      Drive: [sails, engine, oars, magic, anchored]
      Weapons: [weapons]
      Crew: [marines, experience, commander, carries]
    pictures: hull
    plan: {list: weapons, name: type, places: sides}
    up_front: {weapons: [type, at, side, count], carries: [card, count]}
    not_blank: [weapons, abilities]
  calidar/monster:
    sections:
      Body: [body, size, flight, swarm, flock]
      Figures: [source, sr, ar, mv]
      Attacks: [attacks]
    pictures: body
    up_front: {attacks: [name, damage, count]}
    not_blank: [body, attacks, abilities]
    in_blank: {size: large}
  arrrr/ship:
    sections:
      Hull: [hd, armor, sails, player, upgrades]
      Weapons: [weapons]
    plan: {list: weapons, name: type, places: facings}
    up_front: {weapons: [type, at, facing, count]}
    not_blank: [weapons, upgrades]
  sky-galleons/ship:
    sections:
      Hull: [hull_size, tons, armor, hull_hits]
      Drive: [drive, engine_size, turncranks, speed]
      Guns: [guns, pole_mine]
      Crew: [crew_quality, high_martian, crew, marines]
    plan: {list: guns, name: type, places: facings}
    up_front: {guns: [type, at, facing, count]}
    if_given: [marines]
  sword-of-terra/ship:
    sections:
      Ship: [class, faction, hull, threshold, thrust, turning_cost, target_number, effect_modifier, armor]
      Weapons: [weapons]
      Systems: [systems]
    plan: {list: weapons, name: name, places: arcs}
    up_front: {weapons: [name, accuracy, damage, range, count, arcs]}
    not_blank: [systems]
  earthdawn/ship:
    sections:
      Hull: [hull, speed, maneuverability]
      Captain: [captain, rating, rating_step]
      Batteries: [batteries, weapons]
      Crew: [boarding_units, squads, elite_teams]
    pictures: hull
    plan: {list: batteries, name: weapon, places: sides}
    up_front: {batteries: [weapon, at, side, count], weapons: [weapon, at, side, count]}
    if_given: [weapons]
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
      Map: [map, deployment]
    not_blank: [briefing, map.terrain]
