game: arrrr
name: Caravel
hd: 2
armor: 0
sails: 1
upgrades: [lightwood]
color: "#2b6f8f"
expect: {speed: 7, crew: 1}
credit: A published ship from Arrrr (NKoG blog, 2024).
