kind: ship
name: Sovereign of Storms
length: 260
hull: warship
armor: metal sheathing
sails: {sets: 5, masts: 5, stabilizers: 1}
marines: true
commander: excellent
weapons:
  - {type: trebuchet, at: fore}
  - {type: cannon, at: midship, side: both, count: 3}
  - {type: ballista, at: aft, side: both}
credit: A cardgen sample.
