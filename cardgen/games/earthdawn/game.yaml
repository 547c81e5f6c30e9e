title: Earthdawn
credit: FASA's Earthdawn, 4th edition (ship rules preview)
standing: published  # in the designer's preview

tables:
  defense: {base: 5}
  maneuvers: {turn_minutes: 1, core: [assault, board, break off, ram], ranks_per_officer_maneuver: 4}
  units: {size: {least: 3, most: 20}}
  squads: {size: {least: 1, most: 5}, step_bonus: 2}
  elite_teams: {adepts: {most: 5}}
  weapons:
    arcane focus: {crew: 2, spell_range_factor: 2, weaving_rounds: 4, shots: 1, cost: 5000, weight: 150, alone: true}

shared:
  - &figure {type: integer, min: 0, max: 99}
  - &count {type: integer, min: 1, max: 99}
  - &total {type: integer, min: 0, max: 999}
  - &distance {type: integer, min: 0, max: 9999}
  - &amount {type: integer, min: 0, max: 9999999}
  - &name {type: string, maxlength: 60}
  - &notes {type: text, aliases: [text, description]}
  - &limits {fields: {least: *count, most: *count}}
  - &totals {type: list, maxlength: 160, schema: *total}
  - &attack_step {<<: *figure, help: The unit's attack step., aliases: [step, attack]}
  - &size {<<: *total, help: The unit's size.}
  - &challenge_rating {<<: *figure, help: The unit's challenge rating., aliases: [challenge, cr]}
  - &weapon  # the preview gives few of these, so any may be unknown
    crew: {<<: *figure, help: For each weapon.}
    damage_step: {<<: *figure, aliases: [damage]}
    short_range: {<<: *distance, aliases: [short, range]}
    long_range: {<<: *distance, aliases: [long]}
    shots: {<<: *count, help: In a turn.}
    cost: {<<: *amount, help: "In silver, for each weapon."}
    weight: {<<: *amount, unit: lb, help: "In pounds, for each weapon."}
  - &each_battery {each: [batteries, weapons], label: weapons}
  - &battery_check {each: [batteries, weapons], firm: true}

kinds:
  ship:
    fields:
      speed: {<<: *figure, required: true, help: The ship's speed.}
      maneuverability: {<<: *figure, required: true, help: Sets physical defense.}
      rating: {<<: *figure, required: true, help: "The captain's rating, in ranks.", aliases: [ranks, captain rating]}
      rating_step: {<<: *figure, required: true, help: The step of the captain's rating., aliases: [captain step]}
      captain: {<<: *name, help: The captain's name.}
      hull:
        allowed: [airship, drakkar, galley, galleon, warship, stone ship, skiff, riverboat]
        default: airship
        help: Chooses the picture and the subtitle. It changes no stat.
        aliases: [picture, type]
        synonyms: {standard: airship, longship: drakkar, aerolith: stone ship, stone: stone ship}
      batteries: &batteries
        type: list
        maxlength: 40
        shorthand: weapon
        help: Weapons that fire as one unit.
        fields:
          name: *name
          attack_step: *attack_step
          size: *size
          challenge_rating: *challenge_rating
          weapon: {<<: *name, choices: weapons, open: true, aliases: [type], synonyms: {focus: arcane focus}}
          count: {<<: *count, default: 1, help: Weapons in the battery.}
          <<: *weapon
          spell:
            help: What an arcane focus casts.
            shorthand: name
            fields: {name: *name, effect: {<<: *figure, aliases: [effect step]}, range: *distance}
          circle: {<<: *count, help: That of the adept at an arcane focus., aliases: [adept circle]}
          at:
            allowed: [fore, midship, aft]
            default: midship
            help: For the deck plan.
            synonyms: {bow: fore, forward: fore, amidships: midship, stern: aft}
          side:
            allowed: [center, port, starboard, both]
            default: center
            help: For the deck plan. both makes two batteries, one a side.
          notes: *notes
      weapons: {<<: *batteries, help: "More batteries, written in the same way and listed after those."}
      boarding_units:
        type: list
        maxlength: 40
        help: Units that board and repel boarders.
        aliases: [boarding, boarders, units]
        fields:
          name: {<<: *name, default: Boarders}
          attack_step: {<<: *attack_step, required: true}
          size: {<<: *size, required: true}
          challenge_rating: {<<: *challenge_rating, required: true}
          notes: *notes
      squads:
        type: list
        maxlength: 40
        shorthand: size
        help: A few people who work as one.
        fields:
          name: {<<: *name, default: Squad}
          size: {<<: *total, required: true, help: How many people., aliases: [people, members]}
          step: {<<: *figure, help: Its usual step.}
          notes: *notes
      elite_teams:
        type: list
        maxlength: 40
        help: Each is a leader and some adepts.
        aliases: [teams]
        fields:
          name: {<<: *name, default: Elite team}
          leader: *name
          adepts: {<<: *figure, required: true, help: "How many, besides the leader."}
          notes: *notes

    stats:
      speed:
      maneuverability:
      rating:
      rating_step:
      physical_defense: {<<: *total, formula: maneuverability + defense.base}
      officer_maneuvers:
        <<: *figure
        formula: floor(rating / maneuvers.ranks_per_officer_maneuver)
        explain: rating {rating} ÷ {maneuvers.ranks_per_officer_maneuver}, rounded down
      speed_step: {<<: *total, formula: speed + rating_step, explain: "speed {speed} + rating step {rating_step}"}
      maneuverability_step:
        <<: *total
        formula: maneuverability + rating_step
        explain: maneuverability {maneuverability} + rating step {rating_step}
      battery_ratings:
        <<: *totals
        formula: "[aboard[number].battery.rating for number in rated]"
        explain: >-
          {join([own.title & ": attack step " & own.attack_step & " + size " & own.size & " + challenge "
          & own.challenge_rating for own in aboard.battery if given(own.rating)], "; ") or "none aboard"}
      boarding_ratings:
        <<: *totals
        formula: "[unit.attack_step + unit.size + unit.challenge_rating for unit in boarding_units]"
        explain: >-
          {join([unit.name & ": attack step " & unit.attack_step & " + size " & unit.size & " + challenge "
          & unit.challenge_rating for unit in boarding_units], "; ") or "none aboard"}
      squad_bonuses:
        <<: *totals
        formula: "[tables.squads.step_bonus * (squad.size - 1) for squad in squads]"
        explain: >-
          {join([squad.name & ": " & tables.squads.step_bonus & " × " & (squad.size - 1) & " after the first"
          for squad in squads], "; ") or "none aboard"}

    working:
      core_maneuvers: {formula: maneuvers.core, explain: open to every ship}
      turn_minutes: {formula: maneuvers.turn_minutes, label: turn length, explain: the length of a turn}
      bonus_by_size:
        formula: "[tables.squads.step_bonus * (size - 1) for size in numbers(1, max(squads.size, 0))]"
        hidden: true

      # A battery that is named after a weapon of the table has that weapon.
      weapon: {<<: *each_battery, hidden: true, formula: weapon or first(own for own in tables.weapons if own = name)}
      title: {<<: *each_battery, hidden: true, formula: name or sentence(weapon or "battery")}
      weapon_name: {<<: *each_battery, hidden: true, formula: "if(weapon <> title, weapon)"}
      is_listed: {<<: *each_battery, hidden: true, formula: weapon in tables.weapons}
      # An adept's figures may be unknown until play, so a weapon may stand with no rating at all.
      unrated:
        <<: *each_battery
        hidden: true
        formula: >-
          [term for term in [if(not given(attack_step), "attack_step"), if(not given(size), "size"),
          if(not given(challenge_rating), "challenge_rating")] if term]
      rating: {<<: *each_battery, hidden: true, when: not unrated, formula: attack_step + size + challenge_rating}

      # A battery has its own figures, or else its weapon's. A focus takes its damage and range from its spell.
      range_factor: {<<: *each_battery, formula: weapon.spell_range_factor, explain: from its weapon}
      weaving_rounds: {<<: *each_battery, when: range_factor, formula: weapon.weaving_rounds, explain: from its weapon}
      damage_step:
        <<: *each_battery
        cases:
          - when: range_factor and given(spell.effect) and given(circle)
            formula: spell.effect + circle
            explain: effect {spell.effect} + circle {circle}
          - formula: first(damage_step, weapon.damage_step)
            explain: =if(given(written.damage_step), "as given", "from its weapon")
      short_range:
        <<: *each_battery
        cases:
          - when: range_factor and given(spell.range)
            formula: spell.range * range_factor
            explain: the spell's range {spell.range} × {range_factor}
          - formula: first(short_range, weapon.short_range)
            explain: =if(given(written.short_range), "as given", "from its weapon")
      long_range:
        <<: *each_battery
        formula: first(long_range, weapon.long_range)
        explain: =if(given(written.long_range), "as given", "from its weapon")
      crew:
        <<: *each_battery
        formula: first(crew, weapon.crew)
        explain: =if(given(written.crew), "as given", "from its weapon")
      shots:
        <<: *each_battery
        formula: first(shots, weapon.shots)
        explain: =if(given(written.shots), "as given", "from its weapon")
      cost:
        <<: *each_battery
        formula: first(cost, weapon.cost)
        explain: =if(given(written.cost), "as given", "from its weapon")
      weight:
        <<: *each_battery
        unit: lb
        formula: first(weight, weapon.weight)
        explain: =if(given(written.weight), "as given", "from its weapon")

      aboard:
        hidden: true
        formula: >-
          [{battery: battery, side: side} for battery in batteries + weapons
          for side in if(battery.side = "both", ["port", "starboard"], [battery.side])]
      rated:
        hidden: true
        formula: "[number for number in numbers(1, count(aboard)) if given(aboard[number].battery.rating)]"

    checks:
      - <<: *battery_check
        require: >-
          not unrated or (count(unrated) = 3 and
          count([weapon, crew, damage_step, short_range, long_range, shots, cost, weight]) > 0)
        at: .
        says: this battery has no {join(unrated, " or ")}
        fix: Its attack rating is attack_step + size + challenge_rating. Give all three.
      - <<: *battery_check
        when: weapon and weapon not in tables.weapons
        advise: not nearest(weapon, tables.weapons)
        says: "'{weapon}' is not in the weapons table, so only its own figures print"
        fix: "{suggestion(weapon, tables.weapons)}"
      - <<: *battery_check
        require: count = 1 or not weapon.alone
        says: each {weapon} is a battery by itself
        fix: List each one as its own battery.
      - &from_the_spell
        <<: *battery_check
        when: range_factor
        require: not given(written.damage_step)
        at: damage_step
        says: "the {weapon} has no damage_step of its own: it casts a spell"
        fix: "Remove it, and write circle: 5, spell: {{effect: 12, range: 40}}."
      - <<: *from_the_spell
        require: not given(written.short_range)
        at: short_range
        says: "the {weapon} has no short_range of its own: it casts a spell"
      - <<: *from_the_spell
        require: not given(written.long_range)
        at: long_range
        says: "the {weapon} has no long_range of its own: it casts a spell"
      - &for_a_focus
        <<: *battery_check
        require: not given(spell) or range_factor
        says: only a focus has a spell
        fix: "Write weapon: arcane focus, or remove it."
      - <<: *for_a_focus
        require: not given(circle) or range_factor
        says: only a focus has a circle
      - <<: *battery_check
        when: not range_factor and given(short_range) and given(long_range)
        require: long_range >= short_range
        says: long range {long_range} is less than short range {short_range}
        fix: Swap them.
      - each: [batteries, weapons, boarding_units]
        when: given(size)
        require: units.size.least <= size <= units.size.most
        name: unit_size
        says: a unit's size is {size}, outside {units.size.least} to {units.size.most}
        fix: &in_range Choose a value in that range.
      - each: squads
        require: tables.squads.size.least <= size <= tables.squads.size.most
        name: squad_size
        says: a squad's size is {size}, outside {tables.squads.size.least} to {tables.squads.size.most}
        fix: *in_range
      - each: elite_teams
        require: adepts <= tables.elite_teams.adepts.most
        says: an elite team's count of adepts is {adepts}, outside 0 to {tables.elite_teams.adepts.most}
        fix: *in_range
      # An override must keep one figure for each unit.
      - require: count(battery_ratings) = count(rated)
        says: battery_ratings has {counted(count(battery_ratings), "figure")}, but needs {count(rated)}
        fix: Give one for each battery that has a rating, in order.
        firm: true
      - require: count(boarding_ratings) = count(boarding_units)
        says: boarding_ratings has {counted(count(boarding_ratings), "figure")}, but needs {count(boarding_units)}
        fix: Give one for each boarding unit, in order.
        firm: true
      - require: count(squad_bonuses) = count(squads)
        says: squad_bonuses has {counted(count(squad_bonuses), "figure")}, but needs {count(squads)}
        fix: Give one for each squad, in order.
        firm: true

    weapons:
      items: "[aboard[number] + {rating: battery_ratings[position(number, rated)]} for number in numbers(1, count(aboard))]"
      name: battery.title
      count: battery.count
      at: battery.at
      facing: side
      fan: 0  # the preview gives no firing arcs
      figures:
        rating: rating
        damage_step: battery.damage_step
        short_range: battery.short_range
        long_range: battery.long_range
        shots: battery.shots
        crew: battery.crew

    card:
      subtitle: "{sentence(hull)}"
      corner: Def. {physical_defense}
      color: "#6b3320"
      badge: physical_defense
      figures: [speed, maneuverability, physical_defense]
      picture:
        hull: '={airship: "clipper", drakkar: "longship", warship: "warship", "stone ship": "aerolith",
                 galley: "standard", galleon: "standard", skiff: "standard", riverboat: "standard"}[hull]'
        length: '{airship: 100, drakkar: 70, galley: 130, galleon: 150, warship: 200, "stone ship": 250, skiff: 30,
                  riverboat: 110}[hull]'
        sets: '{airship: 2, drakkar: 1, galley: 2, galleon: 3, warship: 3, "stone ship": 0, skiff: 0, riverboat: 0}[hull]'
        cut: =if(hull = "galley", "triangular")
        oars: =if(hull = "galley", "war", if(hull = "drakkar", "light"))
        engine: =if(hull = "riverboat", "paddle")
        ram: hull = "galley"
        magic: hull in ["stone ship", "skiff"]
        afloat: hull = "riverboat"
      diagram: {type: plan, small: true}

    sheet:
      tracks:
        - name: weapons  # a battery loses size, and not single weapons
          label: Batteries
          boxes: "[unit.battery.size for unit in aboard]"
          parts: >-
            [if(unit.battery.side <> "both", unit.battery.title,
            if(unit.side = "port", unit.battery.title & " at port", unit.battery.title & " at starboard"))
            for unit in aboard]
        - name: boarding_units
          label: Boarding units
          boxes: "[unit.size for unit in boarding_units]"
          parts: "[unit.name for unit in boarding_units]"
        - {name: squads, label: Squads, boxes: "[squad.size for squad in squads]", parts: "[squad.name for squad in squads]"}
        - {name: leaders, label: Leaders, boxes: "[1 for team in elite_teams]", parts: &teams "[team.name for team in elite_teams]"}
        - {name: adepts, label: Adepts, boxes: "[team.adepts for team in elite_teams]", parts: *teams}
      # The ship makes one maneuver a turn, but her units are activated one by one.
      counters: {moved: 1, attacked: "min(100, count(aboard) + count(boarding_units)) or 1", boarding: 1}

reference:
  turn: {name: A Turn of Battle, tables: [maneuvers]}
  maneuvers: {name: Maneuvers and Crew, tables: [defense, maneuvers, units, squads, elite_teams]}
  weapons: {name: Ship Weapons, tables: [weapons]}

house_rules:
  defense: {fields: {base: *figure}}
  maneuvers:
    fields:
      turn_minutes: *count
      core: {type: list, minlength: 1, maxlength: 12, schema: {type: string, maxlength: 40}}
      ranks_per_officer_maneuver: *count
  units: {fields: {size: *limits}}
  squads: {fields: {size: *limits, step_bonus: {type: integer, min: 0, max: 10}}}
  elite_teams: {fields: {adepts: {fields: {most: *figure}}}}
  weapons:
    valuesrules:
      fields:
        <<: *weapon
        crew: {<<: *figure, required: true}
        spell_range_factor: {type: integer, min: 1, max: 10, help: "It casts a spell, at this times its range."}
        weaving_rounds: {<<: *count, help: The most that its caster may spend on threads.}
        alone: {type: boolean, help: Each one is a battery by itself.}

editor:
  kinds:
    ship:
      sections:
        Hull: [hull, speed, maneuverability]
        Captain: [captain, rating, rating_step]
        Batteries: [batteries, weapons]
        Crew: [boarding_units, squads, elite_teams]
      pictures: hull
      plan: {list: batteries, name: weapon, places: sides}
      up_front: {batteries: [weapon, at, side, count], weapons: [weapon, at, side, count]}
      if_given: [weapons]
  limits:
    {batteries.size: units.size, weapons.size: units.size, boarding_units.size: units.size, squads.size: squads.size,
     elite_teams.adepts: elite_teams.adepts}
