# How the editor words and arranges this game's forms. `Layout` in cardgen/web/forms/layout.py describes each key.
kinds:
  ship:
    sections:
      Hull: [hull, speed, maneuverability]
      Captain: [captain, rating, rating_step]
      Batteries: [batteries, weapons]
      Crew: [boarding_units, squads, elite_teams]
    pictures: hull
    plan: {list: batteries, name: weapon, places: sides}
    up_front: {batteries: [weapon, at, side, count], weapons: [weapon, at, side, count]}
    if_given: [weapons]

limits:
  {batteries.size: units.size, weapons.size: units.size, boarding_units.size: units.size, squads.size: squads.size,
   elite_teams.adepts: elite_teams.adepts}
