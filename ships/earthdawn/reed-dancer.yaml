game: earthdawn
name: Reed Dancer
subtitle: Trading riverboat
hull: riverboat
color: "#17595f"
speed: 7
maneuverability: 8
captain: Sseth Vaal
rating: 8
rating_step: 15
batteries:
  - {weapon: fire cannon, at: aft, attack_step: 10, size: 3, challenge_rating: 3,
     crew: 3, damage_step: 16, short_range: 60, long_range: 120}
  - {weapon: arcane focus, at: fore, circle: 4, spell: {name: Scalding jet, effect: 10, range: 30}}
boarding_units:
  - {name: Rope swingers, attack_step: 11, size: 10, challenge_rating: 3}
squads:
  - {name: Engineers, size: 3, step: 10}
expect: {physical_defense: 13, officer_maneuvers: 2}
credit: A cardgen sample, not a published ship.
