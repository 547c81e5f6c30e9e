game: sword-of-terra
name: Iron Concordat
class: Dreadnought
color: "#7a2328"
hull: 40
threshold: 14
thrust: 3
turning_cost: 3
target_number: 4
armor: {fore: 5, sides: 4, aft: 2}
effect_modifier: -2
weapons:
  - {name: Spinal lance, accuracy: -1, damage: 8, range: 3-14, arcs: [fore]}
  - {name: Port guns, accuracy: 0, damage: 4, range: 9, arcs: [port], count: 3}
  - {name: Starboard guns, accuracy: 0, damage: 4, range: 9, arcs: [starboard], count: 3}
  - {name: Missile rack, accuracy: +1, damage: 3, range: 12, arcs: [sides, aft], count: 2}
  - {name: Flak turret, accuracy: +2, damage: 1, range: 3, arcs: [all], count: 4}
systems: [Flag bridge, Damage control]
credit: A cardgen sample, not a published ship.
