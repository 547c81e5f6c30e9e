kind: scenario
${game}name: $name
sides: $sides    # fleets, or single cards
rounds: 15$tiebreak
wind: {from: 12, strength: moderate}    # as on a clock; rolled if left out
briefing: Say here why they fight.

map:
  columns: 16
  rows: 12
  terrain:    # cloud, storm or rock. 0806 is column 8, row 6
    - {type: cloud, at: ["0803", "0804"]}
    - {type: rock, at: ["0810"]}

# objectives:    # escape, destroy, capture, survive or hold
#   - {side: $first, hold: ["0806"], for: 3}
# conditions: [A special rule in words]
# deployment:
#   - {side: $first, edge: north, heading: 6}    # or at: [a hex for each vessel]
