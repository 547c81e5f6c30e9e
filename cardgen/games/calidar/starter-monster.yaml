kind: monster
name: New Monster
size: horse                 # small, human, horse, large or colossal
flight: wings               # or magic, none
body: griffon               # the picture: dragon, wyvern, bird, bat, insect, serpent, spirit and more

# Its figures in your role-playing game: 5e, osr, osric or pf2e.
# life_points has every hit die at its highest face, and ac is ascending.
source: {system: 5e, life_points: 90, ac: 13, fly: 80}
# Or give sr, ar and mv directly.

# swarm: 10                 # ten of them, fighting as one

attacks:                    # dice, or a rating such as M+4
  - {name: Beak, damage: 1d8+4}
  - {name: Claw, damage: 1d6+4, count: 2}
  # - {name: Breath, damage: 6d6 fire, area: true, range: 0-2, recharge: 3}

abilities:
  - name: Keen eyes
    text: Say here what makes it special.

# Claims that `cardgen check` holds against the rules.
# expect: {ar: 15, class: B}
