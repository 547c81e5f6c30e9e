# How the editor words and arranges this game's forms. `Layout` in cardgen/web/forms/layout.py describes each key.
kinds:
  ship:
    sections:
      Ship: [class, faction, hull, threshold, thrust, turning_cost, target_number, effect_modifier, armor]
      Weapons: [weapons]
      Systems: [systems]
    plan: {list: weapons, name: name, places: arcs}
    up_front: {weapons: [name, accuracy, damage, range, count, arcs]}
    not_blank: [systems]

labels: {armor.all: Every arc}

working:
  armor: {heads: [Arc, Armor]}
  effects: {heads: [Roll, Effect]}
