rules:
  calidar:
    structure: {round_again: false, hit_score_base: 5}
    armor: {dragon scales: 9}
    classes:
      masts_up_to: {B: 4, C: 2}
      magic_monster: B
    crew:
      stokers: 2
      stokers_limits: {}
      deckhands_percent: 1
      feet_per_rower_bench: 1
      officers_rounding: nearest
      crew_per_leaders: 3
    realms:
      kragdur: {}
      alorea: {}
      munaan: {title: Red Wasp}
      draconic: {}
      lao-kwei: {title: Gull}
      ghule: {marines: Gull, color: red}
    innate:
      magic: {D: 4}
    ratings: {VL: 4}
    commanders: {mediocre: 2, excellent: 4}
    conversion:
      ar_most: 39
      d20: VH
      descending_ac_base: {osric: 3}
    scale: {}
    initiative: {}
  arrrr:
    wind: {upwind_factor: 2, least_speed: 6}
    limits: {upgrades: 4}
    upgrades:
      layered hardwood: {crew: -1, free_armor: 1}
  sky-galleons:
    construction: {}
    ceilings: {Low: 0}
    sprint: {}
    drafts:
      strong_down: [4, 12, 9, 4]
      up: []
      strong_holds_up_to: 9
      kite_modifier: -2
      levels: 5
    flying_parties:
      rise_on: []
    sabotage:
      succeeds_on: [4, 6]
    mutiny: {per_boarding_party: 2}
    deck: {facing: aft}
    extra_tables: {}
  sword-of-terra:
    effects:
      '3': {thrust: 15, text: '5'}
      '4': {no_attacks: false, extra_damage: 8}
      '6': {no_move: false, no_attacks: true, turning_cost: 1, extra_damage: 0}
      '10': {thrust: 1, text: '5', lasts: next round}
  earthdawn:
    defense: {}
    maneuvers: {}
    squads: {step_bonus: 0}
    extra_tables: {}
