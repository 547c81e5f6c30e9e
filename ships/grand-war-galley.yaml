kind: ship
name: Grand War Galley of Meryath
# The game names her but gives no figures. These are cardgen's.
length: 160
oars: war
marines: true
commander: good
weapons:
  - {type: ram, at: fore}
  - {type: heavy catapult, at: fore}
  - {type: scorpion, at: midship, side: both, count: 2}
credit: A craft of Calidar, with cardgen's own figures.
