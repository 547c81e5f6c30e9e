title: Sky Galleons of Mars
credit: GDW's Sky Galleons of Mars, with variant rules by James L. Cambias (1991)
# Construction is inferred from players' worked designs and the errata. The variant rules are published. What is marked
# house is cardgen's own. A list in a table holds faces of the die.
standing: published

tables:
  construction:
    standing: inferred
    tons_per_hull_size: 100
    steam_factor: 6
    galley_full_speed: 4
    galley_excess_divisor: 2
    marines_per_hull_size: 5
  # The least lift that a ship needs to reach each ceiling.
  ceilings: {Very High: {inferred: 1.2}, High: {inferred: 1.0}, Medium: {house: 0.8}, Low: {house: 0.6}}
  # What a crew's quality adds to a roll. The variant rules give no such modifier, and use quality only for sabotage.
  crew_quality: {green: {house: -1}, trained: {inferred: 0}, crack: {house: 1}}
  dice: {sides: 6}
  sprint: {uses: 1, die_divisor: 2, rest_divisor: 2}
  boiler:
    explodes_on: [1]
    speed_change: [0, -1, 0, 1, 2, 3]  # for each face in turn
  drafts:
    met_on: [6]
    strong_down: [1]
    down: [2, 3]
    up: [4, 5]
    strong_up: [6]
    holds_up_to: 4
    strong_holds_up_to: 2
    kite_modifier: 1
    # The text says that a strong updraft makes a ship lose a level, which is evidently a misprint.
    levels: {inferred: 1}
  flying_parties: {rise_on: [1, 2, 3], fall_on: [4, 5, 6], live_on: [1, 2]}
  pole_mine: {tons: 1, pounds: 25, uses: 1}
  sabotage: {parties: 1, damage_dice: 1, succeeds_on: [6], crack_succeeds_on: [5, 6]}
  mutiny:
    per_boarding_party: 1
    per_critical_hit: 1
    outnumbered: 1
    per_officer: -1
    enemy_outnumbered: -1
    on_fire: -1
    stops_from: 8
    revolts_from: 11
    party_size: 10
    casualty_dice: 1
    ends_at_percent: 50
  deck:
    standing: house
    facing: fore  # for a gun that gives none
    fan: 90       # degrees drawn on the deck plan

shared:
  - &count {type: integer, min: 0, max: 100}
  - &step {type: integer, min: 1, max: 100}
  - &uses {type: integer, min: 1, max: 6}
  - &modifier {type: integer, min: -20, max: 20}
  - &people {type: integer, min: 0, max: 5000}
  - &least_lift {type: number, min: 0, max: 100}
  - &figure {type: string, maxlength: 12}  # the game's gun tables are not included, so it may be anything, such as 1/2
  - &faces {type: list, maxlength: 12, schema: {type: integer, min: 1, max: 12}}
  - &ways {bow: fore, forward: fore, front: fore, stern: aft, astern: aft, rear: aft, left: port, right: starboard,
           wing: both, each side: both, broadside: both, turret: pivot, pivoting: pivot, amidships: midship}
  - &variant a variant rule, with this ship's figures

kinds:
  ship:
    fields:
      hull_size: {type: integer, min: 1, max: 500, required: true, help: Sets how much she can lift., aliases: [hull, size]}
      tons:
        type: number
        min: 1
        max: 99999
        required: true
        format: plain
        help: Her weight with everything aboard.
        aliases: [tonnage, weight]
      drive:
        allowed: [steam, screw galley, kite]
        help: Follows from engine_size or turncranks if left out.
        aliases: [propulsion]
        synonyms: {steamer: steam, galley: screw galley, sail: kite}
      engine_size: {type: number, min: 0.1, max: 500, help: For a steamer., aliases: [engine]}
      turncranks: {<<: *people, help: For a screw galley. They count among the crew., aliases: [cranks]}
      speed: {<<: *count, help: For a kite. Other ships' speed is worked out., aliases: [kite_speed]}
      armor: {<<: *count, default: 0, help: The hull's armor value.}
      hull_hits: {type: integer, min: 1, max: 5000, help: Gives the record sheet a hull track this long.}
      guns:
        type: list
        maxlength: 60
        shorthand: type
        help: Each with whichever of its figures you want printed.
        aliases: [weapons, armament]
        fields:
          type: {type: string, required: true, maxlength: 60, aliases: [name]}
          facing:
            allowed: [fore, aft, port, starboard, both, pivot, center]
            help: The way it fires.
            aliases: [side, faces, arc]
            synonyms: *ways
          at:
            allowed: [fore, midship, aft, port, starboard, both, pivot]
            help: Its place, and its facing if it has no other.
            aliases: [position, mount]
            synonyms: *ways
          count: {type: integer, min: 1, max: 20, default: 1, help: For each side.}
          tons: {type: number, min: 0, max: 99999, help: One gun's weight., aliases: [weight]}
          penetration: {<<: *figure, aliases: [pen]}
          damage: {<<: *figure, aliases: [dv, damage_value]}
          rate: {<<: *figure, help: Rate of fire., aliases: [rof, rate_of_fire, shots]}
          range: *figure
          crew: {<<: *count, help: Who works it. Count them under the ship's crew too.}
          notes: text
      crew:
        default: {}
        help: How many at each post. Name any other post that you need.
        valuesrules: *people
        fields: {captain: *people, officers: *people, bridge: *people, deckhands: *people, gunners: *people,
                 engineers: *people, topmen: *people, turncranks: *people, marines: *people}
      marines: {<<: *people, help: The same as crew.marines.}
      crew_quality: {choices: crew_quality, default: trained, aliases: [quality, experience]}
      high_martian: {type: boolean, default: false, help: "Brings sabotage, and on a screw galley mutiny."}
      pole_mine: {type: boolean, default: false, help: Count its weight in tons.}

    stats:
      hull_size:
      tons:
      armor:
      # Lift is cut to thousandths, never rounded, so that it cannot print as reaching a ceiling that it misses.
      lift:
        min: 0
        max: 50000
        formula: floor(construction.tons_per_hull_size * hull_size / tons, 0.001)
        explain: "{construction.tons_per_hull_size} × hull size {hull_size} ÷ {tons} tons"
        prints: =if(lift = floor(lift), fixed(lift, 1), lift)
        checked_to: 2
      ceiling:
        choices: ceilings
        formula: first(level for level in levels if lift >= ceilings[level])
        explain: the highest that a lift of {lift} reaches
        standing: inferred
      speed:
        type: integer
        min: 0
        max: 99999
        format: plain
        cases:
          - {when: drive = "kite", formula: speed}
          - when: drive = "steam"
            formula: floor(construction.steam_factor * engine_size / hull_size)
            explain: "{construction.steam_factor} × engine size {engine_size} ÷ hull size {hull_size}, rounded down"
          - when: turncranks / hull_size <= construction.galley_full_speed
            formula: floor(turncranks / hull_size)
            explain: "{turncranks} turncranks ÷ hull size {hull_size}, rounded down"
          - formula: >-
              floor(construction.galley_full_speed
              + (turncranks / hull_size - construction.galley_full_speed) / construction.galley_excess_divisor)
            explain: >-
              {turncranks} turncranks ÷ hull size {hull_size}, with what is over {construction.galley_full_speed}
              divided by {construction.galley_excess_divisor}, rounded down
      turncranks: &post
        <<: *people
        formula: first(turncranks, written.crew.turncranks, 0)
        explain: given in the definition
        standing: given
      marines: {<<: *post, formula: "first(marines, written.crew.marines, 0)"}
      officers:
        <<: *people
        formula: sum(written.crew.captain, written.crew.officers)
        explain: given in the definition{if(written.crew.captain, ", with the captain counted in")}
        standing: given
      crew:
        type: integer
        min: 0
        max: 1000000
        format: plain
        formula: sum(posts)
        explain: '{join([posts[post] & " " & post for post in posts], " + ") or "no posts are given"}'
        standing: given

    working:
      levels: {formula: "uncited(sort(ceilings, [-ceilings[level] for level in ceilings]))", hidden: true}
      sides: {formula: dice.sides, hidden: true}
      cranks: {formula: "first(written.turncranks, written.crew.turncranks, 0)", hidden: true}
      # Any ship has a speed, so that alone does not make a kite.
      drive: {formula: 'drive or if(given(engine_size), "steam", if(cranks, "screw galley"))', hidden: true}
      noun: {formula: 'if(drive = "steam", "steam flyer", drive)', hidden: true}
      all_posts:
        formula: "{officers: 0} + written.crew + {captain: 0, officers: officers, turncranks: turncranks, marines: marines}"
        hidden: true
      posts: {formula: "{post: all_posts[post] for post in all_posts if all_posts[post]}", hidden: true}
      # A misspelt post would escape the rules that count it.
      counted_posts: {formula: '["turncranks", "marines", "captain", "officers"]', hidden: true}
      odd_post:
        hidden: true
        formula: >-
          first(post for post in written.crew
          if post not in counted_posts and nearest(post, counted_posts) and nearest(post, counted_posts) not in post)
      quality: {formula: "tables.crew_quality[crew_quality]", label: crew quality, explain: "a {crew_quality} crew"}

      guns.facing:
        formula: first(way for way in [facing, at] if way not in ["center", "midship"]) or deck.facing
        explain: >-
          =if(any(way and way not in ["center", "midship"] for way in [written.facing, at]), "as given",
          "the usual facing")
        label: gun facing
      guns.to_port: {formula: 'if(facing in ["port", "both"], count, 0)', hidden: true}
      guns.to_starboard: {formula: 'if(facing in ["starboard", "both"], count, 0)', hidden: true}
      gun_columns:  # those in which some gun has a figure
        formula: '[name for name in ["penetration", "damage", "rate", "range", "crew"] if any(has(gun, name) for gun in guns)]'
        hidden: true
      port_tons: {formula: "sum(gun.to_port * (gun.tons or 0) for gun in guns)", hidden: true}
      starboard_tons: {formula: "sum(gun.to_starboard * (gun.tons or 0) for gun in guns)", hidden: true}
      gun_tons: {formula: 'sum(gun.count * if(gun.facing = "both", 2, 1) * (gun.tons or 0) for gun in guns)', hidden: true}
      # Guns of one type weigh the same, whatever that is. For each type without tons, this is port less starboard.
      unweighed:
        hidden: true
        formula: >-
          [sum(gun.to_port - gun.to_starboard for gun in guns if gun.type = type and not given(gun.tons))
          for type in unique(guns.type)] + [0]
      leans_to_port: {formula: max(unweighed) > 0 and min(unweighed) = 0 and port_tons >= starboard_tons, hidden: true}
      leans_to_starboard: {formula: min(unweighed) < 0 and max(unweighed) = 0 and starboard_tons >= port_tons, hidden: true}

      # Cambias's variant rules: those that apply to this ship, with her own figures.
      sprint:
        when: drive = "screw galley"
        formula: >-
          {uses: tables.sprint.uses, rest: floor(speed / tables.sprint.rest_divisor),
          rolls: runs([speed + floor(face / tables.sprint.die_divisor) for face in numbers(1, sides)])}
        prints: "{join([roll.result & ' on ' & join(roll.faces) for roll in sprint.rolls], '; ')}; then {sprint.rest} for a turn"
        explain: *variant
      boiler:
        when: drive = "steam"
        formula: >-
          runs([if(face in tables.boiler.explodes_on, "explodes", max(0, speed + tables.boiler.speed_change[face]))
          for face in numbers(1, count(tables.boiler.speed_change))])
        prints: "{join([roll.result & ' on ' & join(roll.faces) for roll in boiler], '; ')}"
        explain: *variant
      boiler_sides: {formula: count(tables.boiler.speed_change), hidden: true}
      draft_modifier: {formula: 'if(drive = "kite", tables.drafts.kite_modifier, 0)', hidden: true}
      drafts:
        formula: >-
          {name: tables.drafts[name] for name in ["met_on", "strong_down", "down", "up", "strong_up", "levels"]}
          + {holds_on: [face for face in numbers(1, sides) if face + draft_modifier <= tables.drafts.holds_up_to],
          strong_holds_on: [face for face in numbers(1, sides) if face + draft_modifier <= tables.drafts.strong_holds_up_to]}
        prints: >-
          holds altitude on {join(drafts.holds_on) or "no roll"},
          or in a strong one on {join(drafts.strong_holds_on) or "no roll"}
        explain: *variant
      flying_parties:
        when: high_martian
        formula: tables.flying_parties
        prints: always shifted by a draft
        explain: *variant
      conveyers:
        when: drive = "steam" and not high_martian and marines
        formula: tables.flying_parties
        prints: always shifted by a draft
        explain: a variant rule, for British marines
        footnote: false  # it is on her sheet alone
      mine: {when: pole_mine, formula: tables.pole_mine, label: pole mine, prints: she carries one, explain: *variant}
      sabotage:
        when: high_martian
        formula: >-
          {parties: tables.sabotage.parties, damage_dice: tables.sabotage.damage_dice,
          succeeds_on: if(crew_quality = "crack", tables.sabotage.crack_succeeds_on, tables.sabotage.succeeds_on)}
        prints: succeeds on {join(sabotage.succeeds_on) or "no roll"}
        explain: *variant
      mutiny:
        when: high_martian and drive = "screw galley"
        formula: >-
          tables.mutiny + {for_officers: tables.mutiny.per_officer * officers,
          parties: floor(turncranks / tables.mutiny.party_size), left_over: mod(turncranks, tables.mutiny.party_size),
          ends_at: ceil(turncranks * tables.mutiny.ends_at_percent / 100)}
        prints: "{signed(mutiny.for_officers)} for officers; a revolt ends at {mutiny.ends_at} dead"
        explain: *variant

    checks:
      - require: given(drive)
        at: .
        says: "{name} has no drive"
        fix: "Add drive: steam and its engine_size, screw galley and its turncranks, or kite and its speed."
        firm: true
      - when: drive
        require: if(drive = "steam", given(engine_size), if(drive = "kite", given(written.speed), cranks))
        says: a {noun} needs its {if(drive = "steam", "engine_size", if(drive = "kite", "speed", "turncranks"))}
        fix: "Add it: it sets her speed."
        firm: true
      - &other_drive
        when: drive
        require: not given(engine_size) or drive = "steam"
        says: engine_size is given only for a steam flyer, not a {noun}
        fix: Remove it, or change the drive.
        firm: true
      - <<: *other_drive
        require: not cranks or drive = "screw galley"
        at: turncranks
        says: turncranks is given only for a screw galley, not a {noun}
      - <<: *other_drive
        require: not given(written.speed) or drive = "kite"
        at: speed
        says: speed is given only for a kite, not a {noun}
        fix: Put it under expect or override.
      - require: given(ceiling)
        at: tons
        says: lift {lift} is under {min(ceilings)}, so this ship cannot fly
        fix: Its hull lifts {floor(construction.tons_per_hull_size * hull_size / min(ceilings))} tons at most. Lighten or enlarge it.
        firm: true
      - when: drive <> "kite"
        advise: speed > 0
        at: =if(drive = "steam", "engine_size", "turncranks")
        says: speed is 0, so this ship cannot move
        fix: Raise its {if(drive = "steam", "engine_size", "turncranks")}.
      - when: given(written.turncranks) and given(written.crew.turncranks)
        require: written.crew.turncranks = written.turncranks
        at: crew.turncranks
        says: crew.turncranks is {written.crew.turncranks}, but turncranks is {written.turncranks}
        fix: Keep one of them.
        firm: true
      - when: given(written.marines) and given(written.crew.marines)
        require: written.crew.marines = written.marines
        at: crew.marines
        says: crew.marines is {written.crew.marines}, but marines is {written.marines}
        fix: Keep one of them.
        firm: true
      - advise: not odd_post
        at: crew.{odd_post}
        says: "'{odd_post}' is taken as a post of its own"
        fix: "{suggestion(odd_post, counted_posts)}"
        firm: true
      - name: marines
        require: first(written.marines, written.crew.marines, 0) <= construction.marines_per_hull_size * hull_size
        at: =if(given(written.marines), "marines", "crew.marines")
        says: >-
          hull size {hull_size} carries at most {construction.marines_per_hull_size * hull_size} marines,
          not {first(written.marines, written.crew.marines)}
        fix: The limit is {construction.marines_per_hull_size} for each hull size.
      - &balance
        name: balance
        when: not any(unweighed)
        require: port_tons = starboard_tons
        at: guns
        says: port guns weigh {port_tons} tons, but starboard guns {starboard_tons}
        fix: "Port and starboard guns must weigh the same. facing: both puts one on each side."
      - <<: *balance
        when: any(unweighed)
        require: not (leans_to_port or leans_to_starboard)
        says: >-
          =if(leans_to_port, "the port guns outweigh the starboard guns", "the starboard guns outweigh the port guns")
      - name: balance
        advise: not any(unweighed) or leans_to_port or leans_to_starboard
        at: guns
        says: cannot tell whether port and starboard guns weigh the same
        fix: Give each gun its tons.
      - name: weight
        advise: tons >= gun_tons
        says: her guns weigh {gun_tons} tons, which is more than the whole ship's {tons}
        fix: Give her weight with everything aboard.

    weapons:
      items: guns
      name: type
      facing: facing
      fan: uncited(deck.fan)
      alike: "[type, penetration, damage, rate, range, crew, tons, notes]"
      figures:
        damage: dice(damage)
        range: first(reach(number(range)), range)
        penetration: first(number(penetration), penetration)
        rate: first(number(rate), rate)
        crew: crew
        tons: tons

    card:
      subtitle: >-
        =if(high_martian, {steam: "High Martian steam flyer", "screw galley": "High Martian screw galley",
        kite: "High Martian kite"}[drive], sentence(noun))
      details: hull {hull_size} · {counted(tons, "ton")}
      corner: Hull {hull_size}
      color: '={steam: "#2b3f5c", "screw galley": "#8a3220", kite: "#1f6660"}[drive]'
      badge: hull_size
      figures: [speed, ceiling, lift, armor]
      picture:
        scenery: mars
        hull: =if(drive = "steam", "ironclad", "martian")
        length: written.hull_size * 18
        sets: if(drive = "kite", min(3, 1 + floor(written.hull_size / 4)))
        cut: =if(drive = "kite", "triangular")
        engine: =if(drive = "steam", "screw", if(drive = "screw galley", "crank"))
        ram: pole_mine
      diagram: plan

    sheet:
      tracks:
        - {boxes: hull_hits, label: Hull hits}
        - {name: crew, label: Crew, boxes: "[posts[post] for post in posts]", parts: "[post for post in posts]"}
      compass: 6
      counters: {moved: 1, attacked: 1, fire: 2, altitude: 2, boarding: 1}

reference:
  flying: {name: Drafts and Speed, tables: [dice, drafts, flying_parties, sprint, boiler]}
  raiding: {name: Mines and Mutiny, tables: [dice, pole_mine, sabotage, mutiny]}
  building: {name: Building a Flyer, tables: [construction, ceilings, crew_quality]}

house_rules:
  construction:
    fields:
      tons_per_hull_size: {type: integer, min: 1, max: 1000}
      steam_factor: *step
      galley_full_speed: *count
      galley_excess_divisor: *step
      marines_per_hull_size: *count
  ceilings: {fields: {Very High: *least_lift, High: *least_lift, Medium: *least_lift, Low: *least_lift}}
  crew_quality: {valuesrules: *modifier}
  dice: {fields: {sides: {type: integer, min: 2, max: 12}}}
  sprint: {fields: {uses: *uses, die_divisor: *step, rest_divisor: *step}}
  boiler: {fields: {explodes_on: *faces, speed_change: {type: list, minlength: 2, maxlength: 12, schema: *modifier}}}
  drafts:
    fields:
      met_on: *faces
      strong_down: *faces
      down: *faces
      up: *faces
      strong_up: *faces
      holds_up_to: *count
      strong_holds_up_to: *count
      kite_modifier: *modifier
      levels: *uses
  flying_parties: {fields: {rise_on: *faces, fall_on: *faces, live_on: *faces}}
  pole_mine: {fields: {tons: *count, pounds: *people, uses: *uses}}
  sabotage: {fields: {parties: *uses, damage_dice: *uses, succeeds_on: *faces, crack_succeeds_on: *faces}}
  mutiny:
    fields:
      per_boarding_party: *modifier
      per_critical_hit: *modifier
      outnumbered: *modifier
      per_officer: *modifier
      enemy_outnumbered: *modifier
      on_fire: *modifier
      stops_from: *count
      revolts_from: *count
      party_size: *step
      casualty_dice: *uses
      ends_at_percent: *step
  deck: {fields: {facing: {allowed: [fore, aft, pivot]}, fan: {type: integer, min: 10, max: 180}}}

editor:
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
