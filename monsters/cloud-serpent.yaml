kind: monster
name: Cloud Serpent
size: large
body: serpent
source: {system: osr, life_points: 96, ac: 16, fly: 100}
attacks:
  - {name: Bite, damage: 2d8}
  - {name: Coils, damage: 3d6, notes: Wraps a mast or a hull and squeezes.}
credit: A cardgen sample.
