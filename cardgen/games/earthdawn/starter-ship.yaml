game: earthdawn
name: New Ship
hull: airship               # the picture; or drakkar, galley, galleon, warship, stone ship, skiff, riverboat
speed: 7
maneuverability: 6

# captain: A name
rating: 5                   # the captain's ranks
rating_step: 11

batteries:                  # at: fore, midship or aft; side: center, port, starboard or both
  # Any weapon but the arcane focus gives its own figures; also cost and weight.
  - {weapon: fire cannon, count: 2, side: both, attack_step: 9, size: 6, challenge_rating: 2,
     crew: 3, damage_step: 16, short_range: 60, long_range: 120}
  - {weapon: arcane focus, at: fore, circle: 4, spell: {name: Bolt, effect: 10, range: 30}}

boarding_units:
  - {name: Deck guard, attack_step: 9, size: 8, challenge_rating: 2}

squads:
  - {name: Riggers, size: 4, step: 8}

# elite_teams:
#   - {name: The captain's own, leader: A name, adepts: 3}

# Claims that `cardgen check` holds against the rules.
# expect: {physical_defense: 11, officer_maneuvers: 1}

# A stat of your own, which prints with a dagger and this reason.
# override: {physical_defense: {value: 13, why: Warded hull}}
