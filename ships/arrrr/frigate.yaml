game: arrrr
name: Frigate
hd: 6
armor: 2
sails: 2
upgrades: [layered hardwood]
weapons:
  - {type: ballista, facing: fore}
  - {type: mangonel, facing: pivot}
expect: {speed: 5, crew: 2}
credit: A published ship from Arrrr (NKoG blog, 2024).
