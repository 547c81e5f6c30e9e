game: sword-of-terra
name: Patient Harbor
class: Fleet tender
color: "#8a5a14"
hull: 11
threshold: 3
thrust: 3
turning_cost: 2
target_number: 5
armor: 1
weapons:
  - {name: Stern laser, accuracy: +1, damage: 1, range: 4, arcs: [sides, aft]}
systems: [Repair bay, Cargo boom]
credit: A cardgen sample, not a published ship.
