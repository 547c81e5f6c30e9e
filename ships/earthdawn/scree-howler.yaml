game: earthdawn
name: Scree Howler
subtitle: Raiding drakkar
hull: drakkar
color: "#7a2a1e"
speed: 9
maneuverability: 10
captain: Orsk Splithorn
rating: 7
rating_step: 13
batteries:
  - {weapon: bolt thrower, at: fore, attack_step: 9, size: 3, challenge_rating: 2,
     crew: 3, damage_step: 12, short_range: 40, long_range: 80}
boarding_units:
  - {name: Sky raiders, attack_step: 13, size: 14, challenge_rating: 4}
  - {name: Oar benches, attack_step: 9, size: 12, challenge_rating: 2}
squads:
  - {name: Grapnel crew, size: 4, step: 9}
elite_teams:
  - {name: Hearth guard, leader: Orsk, adepts: 3}
expect: {physical_defense: 15, officer_maneuvers: 1}
credit: A cardgen sample, not a published ship.
