game: arrrr
name: Man-O-War
hd: 10
armor: 2
sails: 3
upgrades: [advanced mountings]
weapons:
  - {type: ballista, facing: fore}
  - {type: mangonel, facing: both}
  - reinforced ram
color: "#1f3a68"
override:
  speed: {value: 5, why: As published. The game's own formula gives 6.}
expect: {speed: 5, crew: 4}
credit: A published ship from Arrrr (NKoG blog, 2024).
