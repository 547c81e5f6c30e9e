import pytest

PIRATES = """
title: Pirates
cost: price
tables:
  hulls: {columns: [price, weeks], source: Ch. 8, rows: {100: [2.1, 36], 200: [8, 44]}}
  guns: {laser: {damage: 2d6, price: 1/3}, cannon: {damage: 1d6+1, price: 0.029}}
  parts: {cabin: {tons: 4}, bay 50: {tons: 50}, drones: {tons: =hull * 1%}}
kinds:
  ship:
    fields:
      hull: {choices: hulls, required: true, unit: tons, help: Her size.}
      guns:
        type: list
        shorthand: type
        fields: {type: {choices: guns, required: true}, count: {type: integer, default: 1}}
      parts: {type: dict, choices: parts}
    stats:
      price: {formula: hull.price + sum(gun.count * gun.type.price for gun in guns), unit: MCr}
      weeks: hull.weeks
    checks:
      - {name: mounts, require: sum(guns.count) <= hull / 50}
    card: {figures: [price], stats: [hull]}
  officer:
    fields:
      price: {type: number, default: 0.1, unit: MCr}
      text: {type: text, required: true}
reference:
  yard: {name: The Yard, tables: [hulls]}
examples:
  - {name: Sample, hull: 200, guns: [cannon], expect: {price: 8.029}}
"""
CARDS = """
{game: pirates, name: Gull, hull: 100}
---
{game: pirates, name: Skua, hull: 200, guns: [cannon]}
"""
ADDITIONS = """
tables:
  wages: {sailor: 2}
kinds:
  ship:
    fields:
      cargo: {type: integer, min: 0, default: 0, unit: tons}
    stats:
      upkeep: {unit: gp, formula: 100 * wages.sailor + cargo}
  event:
    fields:
      text: {type: text, required: true, help: What happens.}
      points: {type: integer, default: 5}
"""


@pytest.fixture
def pirates(write):
    """A project with a game of its own and no cardgen.yaml. Gull costs 2.1 MCr, Skua 8.029 and Bosun 0.1."""
    write("ships/a.yaml", CARDS)
    write("officers/bosun.yaml", "{game: pirates, kind: officer, name: Bosun, text: Reroll one die.}")
    return write("games/pirates/game.yaml", PIRATES)


@pytest.fixture
def additions(write):
    """Calidar with an own field, stat and kind. Heron is a Star Phoenix, of 100 points, and Squall costs 5."""
    write("ships/heron.yaml", "{name: Heron, like: Star Phoenix, cargo: 35}")
    write("events/squall.yaml", "{kind: event, name: Squall, text: The wind veers.}")
    return write("cardgen.yaml", ADDITIONS)


@pytest.fixture
def change():
    """Replace some words in a file."""

    def change(path, old, new):
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new))

    return change
