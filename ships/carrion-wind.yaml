kind: ship
name: Carrion Wind
subtitle: Raiding galley
length: 80
realm: ghule
sails: {sets: 2, masts: 1, cut: triangular}
oars: light
marines: true
experience: green
weapons:
  - {type: light catapult, at: fore}
  - {type: scorpion, at: aft}
credit: A cardgen sample.
