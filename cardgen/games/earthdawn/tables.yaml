# Figures from the designer's preview of the ship rules for FASA's Earthdawn, 4th edition.
defense:
  base: {published: 5}

maneuvers:
  turn_minutes: {published: 1}
  core: {published: [assault, board, break off, ram]}
  ranks_per_officer_maneuver: {published: 4}

units:
  size: {least: {published: 3}, most: {published: 20}}

squads:
  size: {least: {published: 1}, most: {published: 5}}
  step_bonus: {published: 2}

elite_teams:
  adepts: {most: {published: 5}}

weapons:
  arcane focus:
    crew: {published: 2}
    spell_range_factor: {published: 2}
    weaving_rounds: {published: 4}
    shots: {published: 1}
    cost: {published: 5000}
    weight: {published: 150}
    alone: {published: true}

# Each table entered here prints as a reference card.
extra_tables: {}
