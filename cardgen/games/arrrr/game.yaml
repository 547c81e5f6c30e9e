title: Arrrr
credit: Arrrr, the GLOG ship rules from the NKoG blog (2024)
standing: published  # but for what is marked house, which is cardgen's own, or inferred

tables:
  movement: {speed_per_sail: 6, hex_cost: 1, turn_cost: 1}
  wind:
    die: 6
    shift: 1
    downwind_factor: 2
    upwind_factor: 0.5
    # Upwind, the article halves either the sails' share of speed or the speed itself.
    # Halving the sails' share would leave three of the six published ships unable to move.
    upwind_slows: {house: speed}
    least_speed: {house: 0}
    rounding: {house: down}
  crew: {hd_per_crew: 3}
  limits: {upgrades: 1, hd_per_player_upgrade: 2, rams: 1}
  combat: {defense_die: 8, hd_lost: 1, boarding_die: 6, crew_lost: 1}
  actions: {come_about_steps: 2, repair_hd: 1, temporary_hd_held: 1, ram_back_percent: 50, crack_shot_turns: 1}
  upgrades:
    lightwood: {speed: 3}
    oars: {speed: 6, sails: 1, crew: -1, notes: Oars ignore the wind.}  # sails count for full sail alone
    layered hardwood: {free_armor: 1}
    darkened hull: {night_dice: 2}
    advanced mountings: {weapons: 2}
  weapons:
    ballista: {range: 3, damage: 1d8}
    mangonel: {range: 6, damage: 1d10, arcing: {house: true}}  # the table that names the arc weapons was not available
    swivel cannon: {range: 4, damage: 1d6+3, facing: {inferred: pivot}}
    drag barrels: {facing: aft, notes: Dropped astern. They halve the speed of any ship that sails into them.}
    hooked ram: {ram: true, facing: {inferred: fore}, notes: "Ram with no damage back, then board at once if you wish."}
    reinforced ram: {ram: true, ram_bonus: 2, facing: {inferred: fore}}
  deck:
    standing: house
    facing: fore       # for a weapon that gives none
    fan: 60            # degrees drawn on the deck plan
    weapons_per_hd: 3  # more get a warning

editions:
  1: {wind: {upwind_slows: sails}, weapons: {mangonel: {arcing: false}}}

shared:
  - &count {type: integer, min: 0, max: 20}
  - &step {type: integer, min: 1, max: 20}
  - &die {type: integer, min: 2, max: 100}
  - &modifier {type: integer, min: -20, max: 20}
  - &factor {type: number, min: 0, max: 4}
  - &facing {allowed: [fore, aft, port, starboard, pivot]}
  - &weapon
    damage: {type: dice, maxlength: 12, help: Dice such as 1d6+3.}
    range: {type: integer, min: 1, max: 99, help: In hexes.}
    ram: {type: boolean, help: Counts as the ship's ram.}
    arcing: {type: boolean, help: An arc weapon fires over other ships., aliases: [arc_weapon]}
    notes: &notes {type: text, aliases: [text, effect]}
  - &ways {bow: fore, forward: fore, front: fore, stern: aft, astern: aft, rear: aft, left: port, right: starboard,
           each side: both, both sides: both, broadside: both, pivoting: pivot, swivel: pivot, amidships: midship}

kinds:
  ship:
    fields:
      hd: {type: integer, min: 1, max: 18, required: true, help: Hull dice., aliases: [hull_dice, hit_dice]}
      armor: {type: integer, min: 0, max: 5, default: 0, help: Adds to defense and costs speed. Count layered hardwood's point in it.}
      sails: {type: integer, min: 1, max: 3, required: true, help: Each one adds speed., aliases: [masts]}
      player: {type: boolean, default: false, help: A player's ship may take more upgrades.}
      characters:
        type: integer
        min: 1
        max: 20
        help: The player characters who crew a player's ship.
        aliases: [player_characters, pcs, crew]
      upgrades:
        type: list
        maxlength: 20
        choices: upgrades
        synonyms: {hardwood: layered hardwood}
        help: One, or for a player's ship half its hull dice.
      weapons:
        type: list
        maxlength: 30
        shorthand: type
        help: A new type gives its own damage and range, or notes.
        fields:
          type: {choices: weapons, open: true, required: true, maxlength: 60, aliases: [name], synonyms: {swivel gun: swivel cannon}}
          facing:
            allowed: [fore, aft, port, starboard, both, pivot, center]
            help: The way it shoots.
            aliases: [side, faces, arc, position]
            synonyms: *ways
          at:
            allowed: [fore, midship, aft, port, starboard, both, pivot]
            help: Its place on deck, and its facing if it has no other.
            synonyms: *ways
          count: {type: integer, min: 1, max: 10, default: 1, help: For each side.}
          <<: *weapon

    stats:
      hd: {type: integer, min: 1, max: 40, label: HD}
      # As in the published ships, the figure that is written counts what upgrades add.
      armor:
        <<: *count
        cases:
          - {when: armor >= uncited(sum(upgrades.free_armor)), formula: armor}
          - {formula: sum(upgrades.free_armor), explain: what her upgrades add}
      sails: *count
      speed:
        type: integer
        min: -999
        max: 999
        formula: tables.movement.speed_per_sail * sails - hd - armor + sum(upgrades.speed) + min(armor, sum(upgrades.free_armor))
        explain: >-
          {tables.movement.speed_per_sail} × {counted(sails, "sail")} − {hd} HD − {armor} armor{if(sum(upgrades.speed),
          ", " & signed(sum(upgrades.speed)) & " for upgrades")}{if(min(armor, sum(upgrades.free_armor)),
          ", " & signed(min(armor, sum(upgrades.free_armor))) & " for armor that costs no speed")}
      # The house defaults for a speed that is too low or not whole count only where they change it.
      speed_downwind:
        type: integer
        min: 0
        max: 999
        cases:
          - when: downwind < uncited(tables.wind.least_speed)
            formula: tables.wind.least_speed
            explain: downwind {downwind}, raised to the least speed
          - {when: downwind = floor(downwind), formula: downwind, explain: "downwind {downwind}"}
          - {when: tables.wind.rounding = "down", formula: floor(downwind), explain: "downwind {downwind}, rounded down"}
          - formula: if(tables.wind.rounding = "up", ceil(downwind), round(downwind))
            explain: downwind {downwind}, rounded {if(tables.wind.rounding = "up", "up", "to the nearest")}
      speed_upwind:
        type: integer
        min: 0
        max: 999
        label: upwind speed
        cases:
          - when: upwind < uncited(tables.wind.least_speed)
            formula: tables.wind.least_speed
            explain: upwind {upwind}, raised to the least speed
          - {when: upwind = floor(upwind), formula: upwind, explain: "upwind {upwind}"}
          - {when: tables.wind.rounding = "down", formula: floor(upwind), explain: "upwind {upwind}, rounded down"}
          - formula: if(tables.wind.rounding = "up", ceil(upwind), round(upwind))
            explain: upwind {upwind}, rounded {if(tables.wind.rounding = "up", "up", "to the nearest")}
      crew:
        type: integer
        min: 0
        max: 99
        explain: >-
          {if(characters, counted(characters, "player character"),
          hd & " HD ÷ " & tables.crew.hd_per_crew & ", rounded up")}{if(sum(upgrades.crew),
          ", " & signed(sum(upgrades.crew)) & " for upgrades")}
        cases:
          - when: characters
            formula: max(0, characters + sum(upgrades.crew))
          - when: player  # whose ship does not say how many play
            formula: &by_hull_dice max(0, ceil(hd / tables.crew.hd_per_crew) + sum(upgrades.crew))
            standing: house
          - formula: *by_hull_dice

    working:
      # These start from speed, so that an override carries over. Oars ignore the wind.
      downwind:
        formula: speed + tables.movement.speed_per_sail * sails * (tables.wind.downwind_factor - 1)
        explain: speed {speed}, with the sails' {tables.movement.speed_per_sail * sails} × {tables.wind.downwind_factor}
        footnote: false
      rowed:
        formula: max(0, min(speed, sum(upgrade.speed for upgrade in upgrades if upgrade.sails)))
        hidden: true
      upwind:
        footnote: false
        cases:
          - when: tables.wind.upwind_slows = "sails"
            formula: speed + tables.movement.speed_per_sail * sails * (tables.wind.upwind_factor - 1)
            explain: speed {speed}, with the sails' {tables.movement.speed_per_sail * sails} × {tables.wind.upwind_factor}
          - formula: rowed + (speed - rowed) * tables.wind.upwind_factor
            explain: >-
              {if(rowed, rowed & " by oars + the other " & (speed - rowed), "speed " & speed)}
              × {tables.wind.upwind_factor}
      fitted:
        label: upgrades
        formula: "[{name: name, count: count(upgrades, name), effects: tables.upgrades[name]} for name in unique(upgrades)]"
        prints: "{join([own.name & ' (' & own.effects & ')' for own in fitted], '; ')}"
        explain: from the table of upgrades

      # A weapon has its own figures, or else those of its type.
      weapons.facing:
        formula: first(way for way in [facing, at] if way not in ["center", "midship"]) or type.facing or deck.facing
        explain: >-
          =if(any(way and way not in ["center", "midship"] for way in [written.facing, at]), "as given",
          if(type.facing, "from its type", "the usual facing"))
      weapons.damage: {formula: damage or type.damage, explain: '=if(written.damage, "as given", "from its type")'}
      weapons.range: {formula: range or type.range, explain: '=if(written.range, "as given", "from its type")'}
      weapons.ram: {formula: "first(ram, type.ram)", explain: '=if(given(written.ram), "as given", "from its type")'}
      weapons.ram_bonus: {formula: type.ram_bonus, explain: from its type}
      weapons.arcing:
        formula: first(arcing, if(uncited(type.arcing), type.arcing))
        explain: =if(given(written.arcing), "as given", "from its type")
      weapons.notes: {formula: notes or type.notes, explain: '=if(written.notes, "as given", "from its type")'}
      weapons.has_own_notes: {formula: given(written.notes), hidden: true}
      weapons.aboard: {formula: 'count * if(facing = "both", 2, 1)', hidden: true}
      oar_hexes: {formula: sum(upgrades.sails), hidden: true}  # what full sail gains, whatever the wind
      best_ram: {formula: max(weapon.ram_bonus or 0 for weapon in weapons if weapon.ram), hidden: true}

      # Every card quotes these, so a house rule among them is named on it.
      movement: {formula: tables.movement, explain: &quoted the same for every ship}
      wind: {formula: "{die: tables.wind.die, shift: tables.wind.shift}", explain: *quoted}
      combat: {formula: tables.combat, explain: *quoted}
      actions: {formula: tables.actions, explain: *quoted}

    checks:
      - name: upgrades
        when: player
        require: count(upgrades) <= floor(written.hd / limits.hd_per_player_upgrade)
        says: >-
          a player's ship of {written.hd} HD takes at most
          {counted(floor(written.hd / limits.hd_per_player_upgrade), "upgrade")}, not {count(upgrades)}
        fix: Remove some.
      - when: not player
        require: count(upgrades) <= limits.upgrades
        says: a non-player ship takes at most {counted(limits.upgrades, "upgrade")}, not {count(upgrades)}
        fix: "Remove some, or add player: true if she is a player's."
      - name: stacking
        advise: count(upgrades) = count(unique(upgrades))
        says: "{first(name for name in upgrades if count(upgrades, name) > 1)} is listed more than once"
        fix: It is counted each time, though the rules do not say that upgrades stack.
      - require: not characters or player
        says: only a player's ship is crewed by player characters
        fix: "Add player: true. Any other ship's crew follows from her hull dice: claim it under expect."
        firm: true
      - each: weapons
        require: type in tables.weapons or (damage and range) or notes or ram
        says: unknown weapon '{type}'
        fix: "{suggestion(type, tables.weapons)} A new type needs its own damage and range, or notes."
        firm: true
      - name: rams
        require: sum(weapon.aboard for weapon in weapons if weapon.ram) <= limits.rams
        says: a ship can have at most {counted(limits.rams, "ram")}
        fix: Remove one.
      - advise: sum(weapons.aboard) <= written.hd * deck.weapons_per_hd
        says: "{sum(weapons.aboard)} weapons on {written.hd} HD is more than {deck.weapons_per_hd} for each"
        fix: Remove some, add hull dice, or change the house default deck.weapons_per_hd.
      - advise: speed >= 0
        at: sails
        says: speed is {speed}, so this ship makes no way across the wind
        fix: Add sails, lightwood or oars, or take off armor.
      - advise: crew > 0
        at: upgrades
        says: this ship has no crew, and so no actions
        fix: Add {if(characters, "characters", "hull dice")}, or drop an upgrade.

    weapons:
      name: type
      facing: facing
      fan: if(range, uncited(deck.fan))
      pivot: [port, starboard]
      alike: "[type, damage, range, ram, ram_bonus, arcing or false, notes]"
      figures: {damage: dice(damage), range: reach(range)}

    card:
      subtitle: >-
        =join([if("oars" in upgrades,
          ["Mastless galley", "Single-masted galley", "Two-masted galley", "Three-masted galley", "Many-masted galley"],
          ["Mastless sailing ship", "Single-masted sailing ship", "Two-masted sailing ship",
           "Three-masted sailing ship", "Many-masted sailing ship"])[min(sails, 4) + 1],
          if(player, "player’s ship")], " · ")
      corner: "{hd} HD"
      color: "#17566b"
      badge: hd
      figures: [{name: hd, label: hull dice}, armor, speed, crew]
      picture:
        hull: >-
          =if("oars" in upgrades, if(written.sails = 1, "longship"),
              if("darkened hull" in upgrades, "clipper", if(written.armor > 1, "warship")))
        length: written.hd * 16  # for the picture alone: the game gives ships no length
        sets: written.sails
        cut: =if("lightwood" in upgrades, "triangular")
        oars: =if("oars" in upgrades, "light")
        ram: any(weapons.ram)
        afloat: true
      diagram: plan

    sheet:
      tracks: [{boxes: hd, label: Hull dice}, crew]
      compass: 6
      counters: {crew: crew, moved: 1, crisis: 2, repair: 1}

reference:
  round: {name: A Round at Sea, tables: [movement, wind, actions, combat]}
  shipwright: {name: Ships and Weapons, tables: [movement, crew, limits, upgrades, weapons]}

house_rules:
  movement: {fields: {speed_per_sail: *count, hex_cost: *count, turn_cost: *count}}
  wind:
    fields:
      die: *die
      shift: *step
      downwind_factor: *factor
      upwind_factor: *factor
      upwind_slows: {allowed: [sails, speed]}
      least_speed: *count
      rounding: {allowed: [nearest, up, down]}
  crew: {fields: {hd_per_crew: *step}}
  limits: {fields: {upgrades: *count, hd_per_player_upgrade: *step, rams: *count}}
  combat: {fields: {defense_die: *die, hd_lost: *step, boarding_die: *die, crew_lost: *step}}
  actions:
    fields:
      come_about_steps: *step
      repair_hd: *step
      temporary_hd_held: *step
      ram_back_percent: {type: integer, min: 0, max: 100}
      crack_shot_turns: *step
  upgrades:
    valuesrules:
      fields: {speed: *modifier, sails: *count, crew: *modifier, free_armor: *count, night_dice: *modifier,
               weapons: *modifier, notes: *notes}
  weapons: {valuesrules: {fields: {<<: *weapon, facing: *facing, ram_bonus: *modifier}}}
  deck: {fields: {facing: *facing, fan: {type: integer, min: 10, max: 180}, weapons_per_hd: *step}}

editor:
  kinds:
    ship:
      sections:
        Hull: [hd, armor, sails, player, upgrades]
        Weapons: [weapons]
      plan: {list: weapons, name: type, places: facings}
      up_front: {weapons: [type, at, facing, count]}
      not_blank: [weapons, upgrades]
  labels: {hd: Hull dice, player: A player's ship}
  initials: [hd]
  working:
    movement:
      sentences:
        speed_per_sail: "Each sail gives {n} speed."
        hex_cost: "A hex ahead costs {n}."
        turn_cost: "A 60° turn costs {n}."
    wind:
      sentences:
        die: "A d{n} is rolled for it each round."
        shift: "It turns {n} step{s} at a time."
    combat:
      sentences:
        defense_die: "She defends with a d{n}."
        hd_lost: "A hit costs {n} HD."
        boarding_die: "Boarders roll a d{n}."
        crew_lost: "The loser of a boarding drops {n} crew."
    actions:
      sentences:
        come_about_steps: "Coming about turns her {n} step{s}."
        repair_hd: "A repair gives {n} temporary HD."
        temporary_hd_held: "She holds {n} temporary HD at most."
        ram_back_percent: "Without a ram, {n}% of her ramming damage comes back."
        crack_shot_turns: "A crack shot costs the enemy {n} turn{s}."
