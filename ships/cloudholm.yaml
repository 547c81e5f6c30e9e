kind: ship
name: Cloudholm
subtitle: Aerolith keep
length: 240
hull: aerolith
realm: kumoshima
sails: {sets: 2, masts: 3}
marines: true
weapons:
  - {type: trebuchet, at: midship}
  - {type: ballista, at: fore, side: both}
  - {type: ballista, at: aft, side: both}
credit: A cardgen sample.
