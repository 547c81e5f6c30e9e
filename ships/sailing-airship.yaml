kind: ship
name: Sailing Airship
# The game names the type but gives no figures. These are cardgen's.
length: 80
hull: dirigible
realm: lao-kwei
sails: {sets: 2, masts: 2, cut: triangular}
weapons:
  - {type: ballista, at: midship, side: both}
expect: {class: C}
credit: A craft of Calidar, with cardgen's own figures.
