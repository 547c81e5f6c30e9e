kind: monster
name: Griffon Swarm
size: horse
body: griffon
swarm: 10
source: {system: 5e, life_points: 91, ac: 12, fly: 80}
attacks:
  - {name: Beak, damage: 1d8+4}
  - {name: Claws, damage: 2d6+4}
expect: {hit_bonus: 30, damage_bonus: 10}
