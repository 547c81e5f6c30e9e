game: arrrr
name: Gunship
hd: 3
armor: 1
sails: 1
upgrades: [lightwood]
weapons: [swivel cannon]
color: green
override:
  speed: {value: 6, why: As published. The game's own formula gives 5.}
expect: {speed: 6, crew: 1}
credit: A published ship from Arrrr (NKoG blog, 2024).
