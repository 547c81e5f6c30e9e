game: arrrr
name: Longship
hd: 6
armor: 0
sails: 1
upgrades: [oars]
weapons: [hooked ram]
color: red
expect: {speed: 6, crew: 1}
credit: A published ship from Arrrr (NKoG blog, 2024).
