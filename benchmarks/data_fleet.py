"""Fleets of two games that are written as data: one of a user's own with no templates, and a bundled one."""

import random

import yaml

OWN_GAME = """
title: Ironsky
tables:
  hulls:
    columns: [tons, structure, price, feet, look]
    rows:
      sloop: [60, 14, 20, 70, clipper]
      brig: [90, 22, 35, 110, standard]
      frigate: [130, 34, 60, 160, warship]
      monitor: [180, 50, 95, 200, ironclad]
  guns:
    swivel: {damage: 1d6, range: 3, tons: 2, price: 3}
    carronade: {damage: 3d6, range: 2, tons: 6, price: 8}
    long gun: {damage: 2d6+1, range: 2-8, tons: 9, price: 12}
kinds:
  ship:
    fields:
      hull: {choices: hulls, required: true}
      stretch: {type: integer, default: 0, show: false}
      masts: {type: integer, min: 1, max: 4}
      engine: {type: integer, min: 1}
      weapons:
        type: list
        fields: {type: {choices: guns}, facing: {allowed: [fore, aft, both]}}
    stats:
      structure: hull.structure + floor(stretch / 4)
      speed: round((engine + masts) * 100 / hull.tons)
      price: hull.price + engine * 4 + stretch + sum(weapons.type.price)
      spare: {formula: hull.tons - engine ^ 2 - sum(weapons.type.tons), unit: tons}
      weapons.damage: type.damage
      weapons.range: type.range
    checks:
      - {require: spare >= 0, says: She is too heavy.}
    card:
      picture: {hull: =hull.look, length: hull.feet + stretch, sets: masts}
"""
FACINGS = ("fore", "both", "aft")


def own_ship(dice):
    guns = [{"type": dice.choice(("swivel", "carronade", "long gun")), "facing": facing} for facing in FACINGS]
    hull = dice.choice(("sloop", "brig", "frigate", "monitor"))
    figures = {"stretch": dice.randint(0, 40), "masts": dice.randint(1, 4), "engine": dice.randint(1, 5)}
    return {"game": "ironsky", "hull": hull, **figures, "weapons": guns[: dice.randint(1, 3)]}


def arrrr_ship(dice):
    guns = [{"type": dice.choice(("ballista", "mangonel", "swivel cannon")), "facing": facing} for facing in FACINGS]
    upgrade = dice.choice(("lightwood", "layered hardwood", "darkened hull", "advanced mountings"))
    figures = {"hd": dice.randint(2, 10), "sails": dice.randint(2, 3), "armor": dice.randint(0, 2)}
    return {"game": "arrrr", **figures, "upgrades": [upgrade], "weapons": guns[: dice.randint(1, 3)]}


def launch(count, project, design):
    """Each ship has a name and an ability of her own, as those in `benchmarks.fleet` do."""
    dice = random.Random(1)
    (project / "ships").mkdir(parents=True)
    if design is own_ship:
        (project / "games" / "ironsky").mkdir(parents=True)
        (project / "games" / "ironsky" / "game.yaml").write_text(OWN_GAME, encoding="utf-8")
    for serial in range(count):
        ability = {"name": "Old pilot", "text": f"Has crossed the cloud wall {serial + 2} times, and lived."}
        ship = {"name": f"Skyship {serial:04}", **design(dice), "abilities": [ability]}
        (project / "ships" / f"skyship-{serial:04}.yaml").write_text(yaml.safe_dump(ship), encoding="utf-8")
