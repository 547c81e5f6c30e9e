import pytest

import cardgen

# An invented game, with one of each thing that a published design system tends to need.
GAME = """
title: Void Lanes
tables:
  frames:
    source: Hulls
    columns: [size, points, fore, aft, plating]
    rows:
      skiff: [small, 10, 1, -, 1/2]
      barque: [large, 40, 2, 1, 5%]
  sizes: {small: {factor: 1}, large: {factor: 3}}
  tiers: {1/2: {budget: 30}, 1: {budget: 60}, 2: {budget: 120}}
  drives:
    columns: [small, large]
    rows: {A: [4, -], B: [6, 2], C: [8, 3]}
  bridges: {up to 20: 1, over 20: {house: 4}}
  guns:
    laser: {damage: 2d6, points: 2.5}
    lance: {damage: 1d12+1, points: "=sizes[frame.size].factor * 2"}
kinds:
  ship:
    fields:
      frame: {choices: frames, required: true}
      tier: {choices: tiers, default: 1}
      drive: {choices: drives, default: B}
      plant: {choices: drives, default: C}
      guns:
        type: list
        shorthand: type
        fields:
          type: {choices: guns, required: true}
          arc: {allowed: [fore, aft], default: fore}
          count: {type: integer, min: 1, default: 1}
    stats:
      spare: tier.budget - points
      points: {formula: "frame.points + bridges[frame.points] + sum(guns.points)", unit: BP}
      speed: drives[drive][frame.size]
      upkeep: {formula: points ^ 2 * tier * frame.plating, source: Running costs}
      grade:
        cases:
          - {when: speed >= 6, text: "Swift ({speed})"}
          - {text: Slow, standing: house}
      guns.points: count * type.points
      guns.damage: type.damage * count
    checks:
      - {require: spare >= 0, says: "She is {-spare} points over.", name: budget}
      - {require: plant >= drive, says: "Plant {plant} is too weak.", firm: true}
      - for: side in ["fore", "aft"]
        require: sum(gun.count for gun in guns if gun.arc = side) <= if(has(frames, frame, side), frame[side], 0)
        says: "Too many guns {side}."
        at: guns
      - {each: guns, advise: count < 2, says: "{count} of {type} is wasteful."}
    weapons: guns
"""


@pytest.fixture
def game(write):
    """Writes the game, with each pair of texts replaced in it."""

    def game(*changes):
        text = GAME
        for old, new in zip(changes[::2], changes[1::2], strict=True):
            assert old in text
            text = text.replace(old, new)
        return write("games/lanes/game.yaml", text)

    return game


@pytest.fixture
def problems(write):
    """Each problem of one definition, as it is shown."""
    return lambda definition: [str(problem) for problem in cardgen.check(write("ships/a.yaml", definition))]
