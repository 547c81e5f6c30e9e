kind: scenario
name: The Last Light
sides: [Lantern Watch, Storm Brood]
wind: {from: 3, strength: strong}
rounds: 15
briefing: >
  Lantern Rock burns a beacon for ships that cross the mountains by night. A dragon has nested in the peaks, and the
  light keeps her awake. She comes in ahead of a storm, and she has brought the neighbors.
deployment:
  - {side: Lantern Watch, at: ["0406", "0209"], heading: 2}
  - {side: Storm Brood, at: ["1606", "1608", "1604", "1610"], heading: 10}
map:
  columns: 16
  rows: 12
  terrain:
    - {type: storm, at: ["1001", "1101", "1102", "1202"]}
    - {type: cloud, at: ["0901", "1002", "1103", "1009", "1110"]}
    - {type: rock, at: ["0711"]}
credit: A cardgen sample.
---
kind: fleet
name: Lantern Watch
color: "#1f4468"
emblem: tower
units: [Lantern Rock, Sailing Airship]
briefing: The rock cannot run. Launch the riders early, and keep your ship under its ballistae.
---
kind: fleet
name: Storm Brood
color: "#63428a"
emblem: bolt
units: [Red Dragon, Roc, {card: Wyvern, count: 2}]
briefing: Every round spent at a distance is a round of being shot at. Close quickly, and all on the same prey.
---
kind: ship
name: Lantern Rock
subtitle: Beacon fort
length: 100
hull: aerolith
anchored: true
marines: 40
carries: [{card: Griffon, count: 2}]
weapons:
  - {type: ballista, at: fore}
  - {type: ballista, at: midship, side: both}
  - {type: scorpion, at: aft}
credit: A cardgen sample.
