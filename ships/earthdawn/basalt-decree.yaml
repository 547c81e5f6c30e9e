game: earthdawn
name: Basalt Decree
subtitle: Flying stone fortress
hull: stone ship
color: "#46306b"
speed: 5
maneuverability: 3
captain: Ilvane Tor
rating: 12
rating_step: 19
batteries:
  - {weapon: fire cannon, count: 4, side: both, attack_step: 12, size: 12, challenge_rating: 4,
     crew: 3, damage_step: 16, short_range: 60, long_range: 120}
  - {weapon: arcane focus, at: fore, circle: 7, spell: {name: Storm lash, effect: 14, range: 40}}
boarding_units:
  - {name: Garrison, attack_step: 12, size: 20, challenge_rating: 4}
squads:
  - {name: Stonewrights, size: 5, step: 11}
elite_teams:
  - {name: The Seal, leader: Ilvane, adepts: 5}
expect: {physical_defense: 8, officer_maneuvers: 3}
credit: A cardgen sample, not a published ship.
