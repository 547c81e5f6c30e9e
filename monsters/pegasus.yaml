kind: monster
name: Pegasus
size: horse
body: winged horse
source: {system: 5e, life_points: 91, ac: 12, fly: 90}
attacks:
  - {name: Hooves, damage: 2d6+4}
abilities:
  - {name: Steed, text: Bears one rider whom it trusts.}
