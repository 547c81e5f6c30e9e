game: sky-galleons
name: New Ship
hull_size: 5
tons: 480                   # with everything aboard; lift is 100 × hull size ÷ tons
drive: screw galley         # or steam, or kite
turncranks: 20              # a steamer gives engine_size instead, and a kite its speed
armor: 1

# The figures here are placeholders: copy the real ones from your rulebook.
guns:                       # facing: fore, aft, port, starboard, both or pivot
  - {type: bow gun, facing: fore, tons: 40, penetration: 1, damage: 2, rate: 1, range: 3/6, crew: 2}
  - {type: wing gun, facing: both, tons: 20, penetration: 0, damage: 1, rate: 1, range: 2/4, crew: 1}

crew: {officers: 2, bridge: 3, deckhands: 5, gunners: 4, marines: 10}
crew_quality: trained       # or green, or crack
high_martian: false         # true brings sabotage, and on a screw galley mutiny
pole_mine: false

# Claims that `cardgen check` holds against the rules.
# expect: {lift: 1.04, ceiling: High, speed: 4}

# A stat of your own, which prints with a dagger and this reason.
# override: {speed: {value: 5, why: Geared screws}}
