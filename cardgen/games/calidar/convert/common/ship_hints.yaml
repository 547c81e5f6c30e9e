# What a vehicle's words suggest about it. Every list holds regular expressions, matched as whole words.

# With no length given, in feet. A smaller vehicle is no ship.
length_by_size: {large: 10, huge: 30, gargantuan: 100, colossal: 150, titanic: 200}
# With no size either, or where this gives three times the length.
hit_points_per_foot: 3
# With a tonnage, this many feet for its square root, which comes near AD&D's own ships.
feet_per_root_ton: 30
least_length: 5
most_length: 2000

# The other games count feet in a round of this many seconds, and take 10 of those for a mile an hour.
round_seconds: 6
feet_per_unit: {ft: 1, m: 3.33, yd: 3, squares: 5, mph: 10, knots: 11.5, km/h: 6.2}
# A bare number up to this counts hexes, as AD&D's ratings do. No ship is given a higher MV.
most_mv: 10

terrain:
  sky: [air, sky, space, wildspace, astral, fly, flying, airship, skyship, spelljammer, spelljamming, balloon,
        dirigible, zeppelin, "(?:major|minor) helm"]
  sea: [sea, water, ocean, river, lake, sail, sailing, oar, '\w*ship', '\w*boat', galley, galleon, sloop, cutter,
        frigate, caravel, schooner, barge, hull, tonnage, helm, crew, beam, deck, mast]
  land: [land, ground, road, walk, burrow, wheel, infernal]

# The first hull that matches its name, its parts or the material of its hull.
hulls:
  dirigible: [balloon, dirigible, zeppelin, blimp, gasbag, envelope]
  ironclad: [ironclad, metal, iron, steel, adamantine, mithral]
  longship: [longship, drakkar]
  clipper: [clipper]
  warship: [warship, war galley, man-o'?-war, man-of-war, dreadnought, battleship, stone, ceramic]
# Failing those, a hull of this armor class or more is a warship's.
warship_ac: 17

drives:
  sails: [sail, sailing, rigging, wind]
  oars: [oar, rower, rowboat, muscle]
  engine: [engine, propeller, paddle, paddlewheel, screw, steam, boiler]
  magic: [spelljammer, spelljamming, elemental, magic, magical, arcane, "(?:major|minor|series|pool) helm", lifejammer]
# A sea ship that names no drive.
drives_by_name:
  oars: [galley, trireme, bireme, canoe, dinghy, longship]
feet_per_set_of_masts: 35
# From this length a set has three masts, and below it two.
three_masts_from: 60
war_galley_from: 120

# The first type that matches a weapon's name.
weapons:
  ram: [ram, piercing beak]
  trebuchet: [trebuchet]
  heavy catapult: ["(?:heavy|hvy\\.?|large|great|giant) (?:catapult|mangonel|onager)"]
  light catapult: [catapult, mangonel, onager, jettison]
  scorpion: [scorpion, scorpio, "(?:light|lt\\.?) ballistae?", "ballistae?,? \\(?light", harpoon, crossbow, swivel gun]
  ballista: ["ballistae?", ballisti, arbalest, arbalester, bolt thrower]
  cannon: [cannon, bombard, gun, culverin, carronade, mortar, pounder]
  battle-rod: [rod, wand, ray]
# Failing those, a weapon that shoots is the first type whose figure its average damage does not pass.
weapons_by_damage: {scorpion: 12, ballista: 22, light catapult: 35}
heaviest_weapon: cannon

places:
  fore: [fore, forward, bow, prow, front, forecastle]
  aft: [aft, stern, rear, sterncastle, aftcastle]
  midship: [midship, amidships, broadside]
sides:
  both: [broadside, each side, either side, both sides, port and starboard, side-mounted]
  port: [port]
  starboard: [starboard]
