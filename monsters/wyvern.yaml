kind: monster
name: Wyvern
size: large
body: wyvern
source: {system: 5e, life_points: 169, ac: 13, fly: 80}
attacks:
  - {name: Bite, damage: 2d6+4}
  - {name: Talons, damage: 2d8+4}
  - {name: Sting, damage: 2d6+4, notes: Its venom harms crew but not timber.}
expect: {class: C}
