kind: scenario
name: The Ore Convoy
sides: [Crown Squadron, Free Captains]
wind: {from: 1, strength: moderate}
rounds: 12
briefing: >
  The tugs Hammer and Tongs are three days late, and everybody knows what they carry. The Crown's harbor lies just
  beyond the eastern clouds. The Free Captains have been paid to see that no ore reaches it.
objectives:
  - {side: Crown Squadron, escape: [Hammer, Tongs], edge: east, need: 1}
  - {side: Free Captains, destroy: [Hammer, Tongs]}
deployment:
  - {side: Crown Squadron, at: ["0205", "0208", "0106", "0107"], heading: 4}
  - {side: Free Captains, at: ["1403", "1505", "1508", "1410"], heading: 8}
map:
  columns: 22
  rows: 12
  terrain:
    - {type: rock, at: ["0904", "1209", "1706"]}
    - {type: cloud, at: ["0710", "0810", "2003", "2103", "2104", "2009", "2110"]}
credit: A cardgen sample.
