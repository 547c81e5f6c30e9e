# How the editor words and arranges this game's forms. `Layout` in cardgen/web/forms/layout.py describes each key.
kinds:
  ship:
    sections:
      Hull: [hull_size, tons, armor, hull_hits]
      Drive: [drive, engine_size, turncranks, speed]
      Guns: [guns, pole_mine]
      Crew: [crew_quality, high_martian, crew, marines]
    plan: {list: guns, name: type, places: facings}
    up_front: {guns: [type, at, facing, count]}
    if_given: [marines]

labels: {high_martian: High Martian}
help: {marines: "Troops aboard, for boarding."}
steps: {tons: 10}

working:
  sprint: {title: "Sprint: her speed, by the roll"}
  boiler: {title: "Boiler overload: her speed, by the roll"}
