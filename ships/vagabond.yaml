kind: ship
name: Vagabond
# The game names her and her five masts. The other figures are cardgen's.
subtitle: Steam paddleboat
length: 110
realm: belledor
sails: {sets: 1, masts: 5, cut: triangular}
engine: {stokers: 5, type: paddle}
weapons:
  - {type: ballista, at: fore}
  - {type: scorpion, at: aft, side: both}
credit: A craft of Calidar, with cardgen's own figures.
