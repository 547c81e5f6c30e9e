game: sword-of-terra
name: New Ship
class: Frigate              # for the subtitle, as is faction

# The game has no construction rules, so every figure is yours to set.
hull: 12
threshold: 4                # damage beyond this rolls for effects; less than hull
thrust: 5
turning_cost: 2
target_number: 6
armor: {fore: 2, port: 1, starboard: 1, aft: 0}   # or one figure for every arc
# effect_modifier: -1       # added to each effect roll against this ship

weapons:                    # arcs: any of fore, port, starboard and aft; or sides, or all
  - {name: Rail gun, accuracy: 0, damage: 3, range: 8, arcs: [fore]}
  - {name: Laser turret, accuracy: +1, damage: 1, range: 4, arcs: [all], count: 2}
  # - {name: Pulse gun, damage: 1, range: 6, arcs: [fore], effect_modifier: +2}

systems:
  - name: Sensor array
    text: Say here what it does.

# A stat of your own, which prints with a dagger and this reason.
# override: {thrust: {value: 6, why: Refitted drive}}

# color: red
# art: picture.png          # your own picture, beside this file
# copies: 2
