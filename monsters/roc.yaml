kind: monster
name: Roc
size: colossal
body: bird
source: {system: 5e, life_points: 360, ac: 15, fly: 120}
attacks:
  - {name: Beak, damage: 4d8+9}
  - {name: Talons, damage: 4d6+9}
abilities:
  - {name: Snatch, text: Strong enough to carry off a skiff with all aboard.}
