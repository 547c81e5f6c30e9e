kind: monster
name: Griffon
size: horse
body: griffon
source: {system: 5e, life_points: 91, ac: 12, fly: 80}
attacks:
  - {name: Beak, damage: 1d8+4}
  - {name: Claws, damage: 2d6+4}
abilities:
  - {name: Far sight, text: Spots a sail long before any lookout spots it.}
expect: {class: B}
