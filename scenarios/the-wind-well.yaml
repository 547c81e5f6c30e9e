kind: scenario
name: The Wind Well
sides: [Well Wardens, Sky Reavers]
wind: {from: 11, strength: moderate}
rounds: 12
briefing: >
  Between three floating rocks rises a steady updraft, which lifts a laden ship over the mountains in an hour. Whoever
  moors a buoy in it takes the toll for a year. The mooring is slow work, and cannot be done with an enemy alongside.
objectives:
  - {side: Well Wardens, hold: ["0606"], for: 3}
  - {side: Sky Reavers, hold: ["0606"], for: 3}
deployment:
  - {side: Well Wardens, at: ["0105", "0108"], heading: 4}
  - {side: Sky Reavers, at: ["1105", "1108"], heading: 8}
map:
  columns: 11
  rows: 12
  terrain:
    - {type: rock, at: ["0604", "0408", "0808"]}
    - {type: cloud, at: ["0511", "0610", "0711"]}
  labels:
    - {at: "0606", text: The Well}
credit: A cardgen sample.
---
kind: fleet
name: Well Wardens
color: "#1f4468"
emblem: ring
units: [Vesper Barge, Sailing Airship]
briefing: Put one ship in the well, and keep the other where she can shoot at whoever comes to turn her out.
---
kind: fleet
name: Sky Reavers
color: "#a32a1e"
emblem: diamond
units: [Vagabond, Carrion Wind]
briefing: Their count starts again whenever a round ends with one of your ships in the well. Your rowers can board.
