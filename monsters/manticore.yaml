kind: monster
name: Manticore
size: horse
body: winged lion
source: {system: 5e, life_points: 104, ac: 14, fly: 50}
attacks:
  - {name: Bite, damage: 1d8+3}
  - {name: Claw, damage: 1d6+3, count: 2}
  - {name: Tail spike, damage: 1d8+3, count: 3, range: 0-2}
