game: sword-of-terra
name: Long Meridian
class: Light cruiser
hull: 16
threshold: 5
thrust: 5
turning_cost: 2
target_number: 6
armor: {fore: 3, sides: 2, aft: 1}
weapons:
  - {name: Rail gun, accuracy: 0, damage: 4, range: 10, arcs: [fore]}
  - {name: Port lasers, accuracy: +1, damage: 2, range: 6, arcs: [fore, port], count: 2}
  - {name: Starboard lasers, accuracy: +1, damage: 2, range: 6, arcs: [fore, starboard], count: 2}
  - {name: Flak turret, accuracy: +2, damage: 1, range: 3, arcs: [all]}
systems: [Long-range sensors]
credit: A cardgen sample, not a published ship.
