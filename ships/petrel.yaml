kind: ship
name: Petrel
length: 40
realm: alorea
sails: {sets: 1, masts: 2, cut: triangular}
weapons:
  - {type: scorpion, at: aft}
abilities:
  - {name: Picket, text: Flies ahead of the fleet and signals by mirror.}
credit: A cardgen sample.
