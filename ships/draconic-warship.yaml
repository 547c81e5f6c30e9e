kind: ship
name: Draconic Warship
# The game names the type but gives no figures. These are cardgen's.
length: 180
hull: warship
armor: dragon scales
element: fire
realm: draconic
sails: {sets: 4, masts: 4}
marines: true
weapons:
  - {type: trebuchet, at: fore}
  - {type: ballista, at: midship, side: both, count: 2}
  - {type: heavy catapult, at: aft}
credit: A craft of Calidar, with cardgen's own figures.
