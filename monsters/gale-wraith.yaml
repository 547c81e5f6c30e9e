kind: monster
name: Gale Wraith
size: human
flight: magic
body: spirit
source: {system: osr, life_points: 48, ac: 17, fly: 80}
attacks:
  - {name: Chill touch, damage: 1d8}
abilities:
  - {name: Bodiless, text: Drifts through sail and plank as through mist.}
expect: {class: A}
credit: A cardgen sample.
