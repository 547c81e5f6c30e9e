kind: monster
name: Vault Bat
size: small
body: bat
source: {system: osr, life_points: 16, ac: 13, fly: 60}
attacks:
  - {name: Bite, damage: 1d4}
abilities:
  - {name: Night hunter, text: Finds its prey by echo in cloud or darkness.}
credit: A cardgen sample.
