game: arrrr
name: Smuggler
hd: 6
armor: 0
sails: 2
upgrades: [darkened hull]
weapons:
  - {type: ballista, facing: fore}
  - drag barrels
color: black
expect: {speed: 6, crew: 2}
credit: A published ship from Arrrr (NKoG blog, 2024).
