kind: monster
name: Rigging Wasps
size: small
body: insect
swarm: 12
source: {system: osr, life_points: 8, ac: 14, fly: 80}
attacks:
  - {name: Sting, damage: 1d3}
abilities:
  - {name: Paper nests, text: They chew sailcloth to build with.}
credit: A cardgen sample.
