kind: ship
name: Vesper Barge
length: 100
realm: munaan
magic: true
marines: true
weapons:
  - {type: battle-rod, at: fore, side: both}
  - {type: battle-rod, at: aft, side: both}
  - {type: light catapult, at: midship}
credit: A cardgen sample.
