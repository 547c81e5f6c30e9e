kind: ship
name: Kragdûras Ironclad
# The game names the type. Her SR follows from its rules; the rest is cardgen's.
length: 120
hull: ironclad
realm: kragdur
engine: {stokers: 9, type: screw}
marines: true
weapons:
  - {type: ram, at: fore}
  - {type: cannon, at: midship, side: both, count: 2}
  - {type: heavy catapult, at: aft}
expect: {sr: 240, class: D}
credit: A craft of Calidar, with cardgen's own figures.
