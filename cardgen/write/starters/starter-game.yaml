# A small game that works as it is. Change anything, and run `cardgen check` to hear of mistakes.
title: TITLE
cost: points                # what a fleet's limit is held against

# Figures that formulas look up. House rules in cardgen.yaml can change them.
tables:
  hulls:
    columns: [structure, speed, mounts, points]
    rows:
      sloop: [8, 6, 2, 10]
      frigate: [14, 5, 4, 25]
      galleon: [22, 3, 8, 45]
  guns:
    columns: [damage, range, points]
    rows:
      swivel: [1d4, 2, 2]
      cannon: [1d8, 5, 5]

kinds:
  ship:
    # What a player writes down for each ship.
    fields:
      hull: {choices: hulls, required: true, help: Her size.}
      armor: {type: integer, min: 0, max: 3, default: 0, help: Each point costs one of speed.}
      weapons:
        type: list
        shorthand: type     # so that `cannon` will do for {type: cannon}
        fields:
          type: {choices: guns, required: true}
          facing: {allowed: [fore, aft, port, starboard], default: fore}
          count: {type: integer, min: 1, max: 8, default: 1}

    # What is worked out from those. `cardgen explain` shows the arithmetic.
    stats:
      structure: hull.structure + 2 * armor
      speed: max(1, hull.speed - armor)
      points: hull.points + 4 * armor + sum(weapons.points)
      weapons.damage: type.damage       # for each weapon
      weapons.range: type.range
      weapons.points: {formula: count * type.points, show: false}

    # `require` gives an error, and `advise` a warning.
    checks:
      - name: mounts
        require: sum(weapons.count) <= hull.mounts
        says: a {hull} has room for {hull.mounts} weapons, not {sum(weapons.count)}

    # Both of these may be left out.
    card:
      subtitle: "{if(armor, 'Armored', 'Plain')} {hull}"
      figures: [structure, speed, armor, points]
      badge: structure
      picture: {length: hull.structure * 8, sets: 2}
    sheet:
      tracks: [structure]

# Designs whose figures you know. `cardgen check` holds them against the rules above.
examples:
  - name: Kestrel
    hull: frigate
    armor: 1
    weapons: [{type: cannon, facing: port}, {type: cannon, facing: starboard}, swivel]
    expect: {structure: 16, speed: 4, points: 41}
