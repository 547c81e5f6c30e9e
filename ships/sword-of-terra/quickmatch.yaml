game: sword-of-terra
name: Quickmatch
class: Picket corvette
color: "#1d6a70"
hull: 6
threshold: 2
thrust: 7
turning_cost: 1
target_number: 8
armor: {fore: 1}
effect_modifier: +1
weapons:
  - {name: Pulse cannon, accuracy: +1, damage: 2, range: 5, arcs: [fore]}
  - {name: Point laser, accuracy: +2, damage: 1, range: 2, arcs: [fore, sides]}
credit: A cardgen sample, not a published ship.
