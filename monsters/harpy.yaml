kind: monster
name: Harpy
size: human
body: winged humanoid
source: {system: 5e, life_points: 63, ac: 11, fly: 40}
attacks:
  - {name: Claws, damage: 2d4+1}
abilities:
  - {name: Song, text: "Draws lookouts toward the rail, and sometimes over it."}
