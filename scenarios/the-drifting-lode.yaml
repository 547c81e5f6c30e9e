kind: scenario
name: The Drifting Lode
sides: [Crown Squadron, Free Captains]
wind: {from: 1, strength: moderate}
rounds: 15
briefing: >
  A gale has torn three rocks from the high islands, and their broken faces glitter with ore. The Crown claims whatever
  drifts over its lands. The Free Captains say that they saw it first. Whoever holds this sky at dusk tows the rocks home.

  Four can play, with two ships each.
deployment:
  - {side: Crown Squadron, edge: west, heading: 4}
  - {side: Free Captains, edge: east, heading: 8}
map:
  columns: 16
  rows: 12
  terrain:
    - {type: rock, at: ["0804", "0907", "0710"]}
    - {type: cloud, at: ["0602", "0702", "0703", "1009", "1110", "1010"]}
credit: A cardgen sample.
