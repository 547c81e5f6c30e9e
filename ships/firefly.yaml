kind: ship
name: Firefly
length: 20
realm: munaan
magic: true
weapons:
  - {type: battle-rod, at: fore}
abilities:
  - {name: Courier, text: Lands in a courtyard or on a tower top.}
credit: A cardgen sample.
