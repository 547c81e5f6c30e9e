# How the editor words and arranges this game's forms. `Layout` in cardgen/web/forms/layout.py describes each key.
kinds:
  ship:
    sections:
      Hull: [hull, length, armor, element, realm]
      Drive: [sails, engine, oars, magic, anchored]
      Weapons: [weapons]
      Crew: [marines, experience, commander, crew_life, heroes, carries]
    pictures: hull
    plan: {list: weapons, name: type, places: sides}
    up_front: {weapons: [type, at, side, count], carries: [card, count]}
    not_blank: [weapons, abilities]
  monster:
    sections:
      Body: [body, size, flight, rides_wind, swarm, flock]
      Figures: [source, sr, ar, mv]
      Attacks: [attacks]
    pictures: body
    up_front: {attacks: [name, damage, count]}
    not_blank: [body, attacks, abilities]
    in_blank: {size: large}

labels:
  {source: From another game, source.system: Game, source.ac: Armor class, source.fly: Flying speed,
   sails.sets: Sets of masts, sails.masts: Masts in a set, swarm: Swarm of, d20: d20, mv_table: MV table,
   effects.immune: Immune to, effects.mends: SR mended a round, heroes.epic: Epic heroes, crew_life: Life points each,
   rides_wind: Rides the wind}
initials: [sr, ar, mv, ac, osr, osric]
help:
  engine: Burns fuel to turn paddles or a screw.
  body: Which picture to draw. With Any, it follows the name, and then the flight and the size.
  source: ""
  crew_life: For a monstrous crew.
  marines: Troops aboard, for boarding.
  sr: One creature's SR, in place of life points.
  ar: In place of armor class.
  mv: In place of flying speed.
controls: {carries.card: card, abilities.effects: chosen}
choices:
  system: {osr: Old school (OSR), osric: OSRIC, pf2e: Pathfinder 2e, pf1e: Pathfinder 1e}
blanks: {oars: None, armor: None, body: Any}
nouns: {carries: vessel to carry}
steps: {length: 10, fly: 10}
limits: {sails.crew_per_mast: crew.per_mast_limits, engine.stokers: crew.stokers_limits}
guesses:
  {attacks.name: The attack, weapons.type: The weapon, weapons.at: Place, magic: It is moved by magic,
   engine: It has an engine, sails: It has sails, oars: The kind of oars, flock: It is a flock,
   flight: The means of flight}

shared_labels: [attacks, damage, points, weapons]
working:
  mv_table: {title: MV by wind and point of sail, heads: [Wind, Into, Close, Beam, Broad, Run]}

tables:
  structure: How a ship's length becomes her SR, and the roll that hits her before AR is added.
  hulls: What each hull does to SR, AR, class and crew. A row of your own becomes a hull that any ship can have.
  armor: What each covering adds to the AR of a wooden hull.
  classes: The maneuvering class that each drive, rig and size of monster gives.
  crew: How many work the masts, the engine and the oars, and how many marines and officers go with them.
  realms: Each realm's name for its marines, and the colour of its cards.
  sailing: MV under sail. The five figures are for heading into the wind, close-hauled, beam, broad and running.
  innate: MV by oars, engine or magic, before the wind is counted.
  wind: How much the wind helps or hinders those that do not sail.
  handling: Turning, climbing and diving.
  ratings: The sides of the die that each damage rating stands for.
  weapons: The deck weapons. A row of your own can be placed on any ship.
  deck: The rolls that hit each section, and the width of weapons' arcs in degrees.
  damage: When lost SR, masts and crew begin to tell, and what they cost.
  experience: What a crew's skill adds to the roll to hit.
  commanders: What a commander's skill adds in a boarding fight.
  boarding: Modifiers and casualties in a boarding fight.
  monsters: How a monster's life points become its SR.
  swarms: What each member adds to a swarm, and when it breaks.
  systems: How each role-playing game's figures become SR, AR and MV.
  conversion: Further figures for converting monsters.
  scale: The size of a hex, and the length of a round.
  initiative: The die for initiative, and what an emergency maneuver costs.
  hitting: Rolls that always hit or fail, and the margins that make a hit better.
  fire: The rolls on which fire catches, and is put out.
  defense: Defense checks.
  options: The rules that the author offers as options, such as proportional damage.
  setup: The usual map, and how far apart the sides start.
  victory: When a battle ends.
  weather: The rolls on which the wind shifts, drops or rises.
  turning: What a turn costs beyond its MV.
  altitude: What a difference in height adds to the range.
  drift: Hexes downwind, for an engined airship with the wind on her beam.
  contact: Collisions, grappling and ramming.
  targets: How much easier or harder a target's size makes it to hit.
  hit_effects: The rolls on which a hit takes crew, a mast or a weapon.
  melee: The table of results for a boarding fight.
  monster_attacks: The range and recharge of attacks that give none of their own.
  limits: How many masts, crew and carried vessels suit a ship of a given length.
  terrain: What clouds and storms do.
  launching: How many carried vessels can be launched in a round.
  anchoring: The share of her points that an anchored ship costs.
  points: The weights behind each card's points, which were fitted to simulated battles.
