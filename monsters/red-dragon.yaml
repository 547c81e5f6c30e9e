kind: monster
name: Red Dragon
size: large
body: dragon
color: red
source: {system: 5e, life_points: 361, ac: 19, fly: 80}
attacks:
  - {name: Bite, damage: 2d10+8 plus 2d6 fire}
  - {name: Claw, damage: 2d6+8, count: 2}
  - {name: Breath, damage: 18d6 fire, area: true}
abilities:
  - {name: Fireproof, effects: {immune: [fire]}}
expect:
  class: C
  mv: 4
