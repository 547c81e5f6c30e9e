game: earthdawn
name: Honest Ledger
subtitle: Merchant galleon
hull: galleon
color: "#24523f"
speed: 6
maneuverability: 5
captain: Berra Coinwright
rating: 5
rating_step: 11
batteries:
  - {weapon: fire cannon, count: 2, side: both, attack_step: 9, size: 6, challenge_rating: 2,
     crew: 3, damage_step: 16, short_range: 60, long_range: 120}
boarding_units:
  - {name: Hired guards, attack_step: 10, size: 8, challenge_rating: 3}
squads:
  - {name: Riggers, size: 5, step: 8}
  - {name: Carpenters, size: 3, step: 9}
expect: {physical_defense: 10, officer_maneuvers: 1}
credit: A cardgen sample, not a published ship.
