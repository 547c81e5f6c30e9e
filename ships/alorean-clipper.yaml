kind: ship
name: Alorean Clipper
# The game names the type. Her SR follows from its rules; the rest is cardgen's.
length: 120
hull: clipper
realm: alorea
sails: {sets: 3, masts: 3, cut: triangular}
marines: true
experience: elite
weapons:
  - {type: ballista, at: fore}
  - {type: scorpion, at: midship, side: both}
expect: {sr: 96, class: C}
credit: A craft of Calidar, with cardgen's own figures.
