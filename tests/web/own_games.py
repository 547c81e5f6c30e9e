"""A project with a game, a kind and additions of its own, and a field of every type."""

GAME_FILE = "games/pirates/game.yaml"
GAME = """\
title: Pirates
tables:
  hulls:
    help: What each size of hull costs.
    columns: [price, weeks]
    rows: {100: [2, 36], 200: [8, 44]}
  jumps: {columns: [100, 200], rows: {A: [2, 1], B: [4, 2]}}
  guns: {laser: {damage: 2d6, price: 1/2, heavy: false}, cannon: {damage: 1d6+1, price: 3, heavy: true}}
  parts: {cabin: {tons: 4}, drones: {tons: =hull * 1%}}
  tax: 5
kinds:
  ship:
    cost: price
    fields:
      hull: {choices: hulls, required: true, unit: tons, help: Its size.}
      drive: {choices: jumps, default: A, label: Jump drive}
      ram: dice
      sight: range
      share: fraction
      flag: color
      story: text
      sides: {type: integer, min: 1, max: 8}
      parts: {type: dict, choices: parts}
      turrets:
        type: list
        fields:
          name: string
          guns: {type: list, shorthand: type, fields: {type: {choices: guns}, count: {type: integer, default: 1}}}
      watches: {type: list, schema: {type: list, schema: string}}
    stats:
      price: {formula: hull.price + sum(turrets.price) + tax, unit: MCr, label: Asking price}
      jump: jumps[drive][hull]
      broadside: dice(2, 6) + jump
      motto: {text: "Hull {hull}"}
      roomy: hull > 100
      turrets.price: sum(gun.count * gun.type.price for gun in guns)
    checks:
      - {name: cabins, require: (parts.cabin or 0) <= hull / 50, says: She has too many cabins.}
"""
SETTINGS = """\
title: Sky Lords
kinds:
  ship:
    fields:
      cargo: {type: integer, min: 0, default: 0, unit: tons}  # in the hold
    stats:
      upkeep: length * 2 + ceil(cargo / 10)
  sky-event:
    fields:
      text: {type: text, required: true}
      rounds: {type: integer, min: 1, default: 1}
tables:
  wages: {green: 1, crack: 3}
"""
GULL = """\
game: pirates
name: Gull
hull: 200
parts: {Cabin: 3}
turrets: [{name: Fore, guns: [{type: laser, count: 2}, cannon]}]
"""
