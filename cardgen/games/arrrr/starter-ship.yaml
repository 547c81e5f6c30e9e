game: arrrr
name: New Ship
hd: 6                       # hull dice, 1 to 18
armor: 1                    # 0 to 5
sails: 2                    # 1 to 3
player: true                # a player's ship takes hd ÷ 2 upgrades, any other only one
characters: 3               # a player's ship has one crew for each player character

# lightwood, oars, layered hardwood, darkened hull, advanced mountings
upgrades: [lightwood]

# ballista, mangonel, swivel cannon, drag barrels, hooked ram, reinforced ram
weapons:                    # facing: fore, aft, port, starboard, both or pivot
  - {type: ballista, facing: fore}
  - {type: mangonel, facing: pivot}
  # - {type: fire pot, facing: aft, damage: 1d6, range: 2}

# Claims that `cardgen check` holds against the rules.
# expect: {speed: 8, crew: 3}

# A stat of your own, which prints with a dagger and this reason.
# override: {speed: {value: 9, why: Copper bottom}}
