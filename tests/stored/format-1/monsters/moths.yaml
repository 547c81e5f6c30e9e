kind: monster
name: Moths
size: small
flight: wings
body: insect
source: {system: osr, life_points: 80, life_range: 160, ac: 12}
mv: 3
swarm: 4
attacks:
  - {name: Nibble, damage: 1d4+1, count: 2, notes: Sailcloth only.}
expect: {sr: 200, ar: 10, hit_bonus: 12}
