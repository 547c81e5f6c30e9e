format: 1
game: calidar
kind: ship
name: Keepsake
subtitle: Every field
length: 36.5 m
hull: crystal
armor: dragon scales
realm: meryath
sails: {sets: 3, masts: 3, cut: triangular, crew_per_mast: 5, stabilizers: 1}
oars: light
engine: {stokers: 4, type: screw}
magic: true
marines: true
experience: veteran
commander: good
weapons:
  - {type: harpoon, at: midship, side: both, count: 2}
  - {type: net, at: aft, damage: VL, range: 2, shots: 1/2, crew: 1, trajectory: parabolic, swivels: true, notes: Snares.}
abilities:
  - {name: Old, text: Opens in every later release.}
color: green
credit: A test sample.
copies: 2
expect: {sr: 180, ar: 30, class: A, topfolk: 40, stokers: 12, rowers: 96, artillerists: 13}
override:
  officers: {value: 9, why: A flagship}
