kind: scenario
name: A Matter of Honor
sides: [Star Phoenix, Odin's Eye]
wind: {from: 10, strength: moderate}
rounds: 20
briefing: >
  Two captains quarrelled over a berth last night, and neither will take a word back. They meet at dawn, well clear of
  the harbor and its magistrates.

  This is a battle to learn on. Leave out altitude, and follow the round on the rules sheet step by step.
deployment:
  - {side: Star Phoenix, at: "0106", heading: 4}
  - {side: Odin's Eye, at: "1106", heading: 8}
map:
  columns: 11
  rows: 12
  terrain:
    - {type: cloud, at: ["0603", "0604"]}
credit: A cardgen sample.
