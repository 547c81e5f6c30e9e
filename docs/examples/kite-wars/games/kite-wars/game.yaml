title: Kite Wars
tables:
  frames:
    columns: [length, timbers, hands, price]
    rows:
      cutter: [50, 12, 8, 20]
      brig: [100, 30, 24, 45]
      razee: [160, 55, 60, 90]
  gun_types:
    columns: [damage, range, hands, price]
    rows:
      swivel: [1d4, 2, 1, 2]
      harpoon: [1d6+1, 3, 2, 4]
      carronade: [2d6, 4, 3, 7]
kinds:
  ship:
    cost: points
    fields:
      frame: {choices: frames, required: true, show: false}
      masts: {type: integer, min: 1, max: 4, default: 1}
      guns:
        type: list
        fields:
          type: {choices: gun_types, required: true}
          count: {type: integer, min: 1, default: 1}
          facing: {allowed: [fore, aft, port, starboard, both], required: true}
    working:
      guns.barrels: if(facing = "both", 2, 1) * count
    stats:
      hull: frame.timbers
      speed: 3 + masts * 2 - floor(sum(guns.barrels) / 4)
      turn: ceil(frame.length / 50)
      crew: frame.hands + sum(gun.barrels * gun.type.hands for gun in guns)
      length: {formula: frame.length, unit: ft}
      boarding: {formula: floor(crew / 10), format: signed}
      points: frame.price + masts * 5 + sum(gun.barrels * gun.type.price for gun in guns)
      guns.damage: type.damage
      guns.range: type.range
    weapons: guns
    card:
      subtitle: "{sentence(frame)} of the Kite Wars"
      color: "#1f6660"
      picture: {hull: clipper, length: length, sets: masts}
    sheet:
      tracks:
        - {boxes: hull, marks: [ceil(hull / 2)], remark: "Past the bar, her speed is halved."}
        - crew
      logs: [Speed, Height]
      counters: {moved: 1, tangled: 2}
reference:
  shipyard: {name: The Shipyard, tables: [frames, gun_types]}
