title: Sword of Terra
credit: Sword of Terra by Scott Boehmer
standing: published  # in 2010, but for what is marked house, which is cardgen's own

tables:
  effect_roll:
    die: 10
    # The table does not say what happens when a modifier carries the roll past either end.
    off_table: {house: nearest row}
  effects:
    1: {accuracy: -1, lasts: next round}
    2: {no_attacks: true, lasts: next round}
    3: {no_move: true, no_attacks: true, lasts: next round}
    4: {turning_cost: 1, lasts: the battle}
    5: {accuracy: -1, lasts: the battle}
    6: {thrust: -1, lasts: the battle}
    7: {destroys: true, lasts: the battle}
    8: {no_thrust: true, lasts: the battle}
    9: {extra_damage: 1}
    10: {extra_damage: 2}

shared:
  - &figure {type: integer, min: 0, max: 99}
  - &modifier {type: integer, min: -20, max: 20}
  - &notes {type: text, aliases: [text, notes, description]}
  - &effect_names [modifier, effect roll, effect roll modifier, damage effect modifier]
  - &arcs
    fore: {<<: *figure, aliases: [front, forward, bow]}
    port: {<<: *figure, aliases: [left]}
    starboard: {<<: *figure, aliases: [right]}
    aft: {<<: *figure, aliases: [rear, back, stern]}
  - &effect
    fields:
      no_move: boolean
      no_attacks: boolean
      accuracy: *modifier
      turning_cost: *modifier
      thrust: *modifier
      no_thrust: boolean
      destroys: {type: boolean, help: "The attacker destroys a system, or a weapon that bears on the arc hit."}
      extra_damage: *figure
      text: {type: string, maxlength: 200, help: An effect in your own words.}
      lasts: {allowed: [next round, the battle], synonyms: {round: next round, battle: the battle}}

kinds:
  ship:
    fields:
      class: {type: string, maxlength: 40, help: "For the subtitle, such as Light cruiser."}
      faction: {type: string, maxlength: 40, help: For the subtitle.}
      hull: {type: integer, min: 1, max: 500, required: true, help: The damage that the ship can take., aliases: [hull points]}
      threshold: {type: integer, min: 0, max: 499, required: true, help: Damage beyond this rolls for effects. Less than hull.}
      thrust: {<<: *figure, required: true, help: The undamaged ship's thrust.}
      turning_cost: {<<: *figure, required: true, help: What a turn costs the undamaged ship., aliases: [turn cost]}
      target_number: {<<: *figure, required: true, help: For attacks on this ship., aliases: [target, tn]}
      armor:
        default: {}
        shorthand: all
        help: "One figure for every arc, or one for each: fore, port, starboard, aft."
        fields:
          <<: *arcs
          sides: {<<: *figure, help: Port and starboard alike., aliases: [flanks]}
          all: {<<: *figure, help: For each arc that is not named.}
      effect_modifier: {<<: *modifier, default: 0, help: Added to each effect roll against this ship., aliases: *effect_names}
      weapons:
        type: list
        maxlength: 40
        help: Each has its own accuracy, damage, range and arcs.
        fields:
          name: {type: string, required: true, maxlength: 60, aliases: [type]}
          accuracy: {<<: *modifier, default: 0}
          damage: {type: dice, required: true, maxlength: 12, help: A figure (3) or dice (1d6+1).}
          range: {type: range, required: true, help: "A figure (8), or near and far (2-8)."}
          arcs:
            type: list
            required: true
            minlength: 1
            maxlength: 8
            help: "Where it bears: any of fore, port, starboard and aft; or sides, or all."
            aliases: [facing]
            allowed: [fore, port, starboard, aft, sides, all]
            synonyms: {front: fore, forward: fore, bow: fore, f: fore, left: port, p: port, right: starboard,
                       s: starboard, rear: aft, back: aft, stern: aft, a: aft, broadside: sides, turret: all}
          count: {type: integer, min: 1, max: 20, default: 1, help: How many alike.}
          effect_modifier: {<<: *modifier, default: 0, help: Added to each effect roll for this weapon's hits., aliases: *effect_names}
          notes: *notes
      systems:
        type: list
        maxlength: 40
        shorthand: name
        help: Special systems. Damage can destroy them.
        aliases: [special systems]
        fields:
          name: {type: string, required: true, maxlength: 120}
          text: *notes

    # The game has no construction rules, so each of these is as the ship gives it.
    stats:
      hull:
      threshold:
      thrust:
      turning_cost:
      target_number:
      armor:
        fields: *arcs
        explain: given in the definition. An arc's own figure wins over sides, and that over all
        formula: >-
          {fore: first(armor.fore, armor.all, 0), port: first(armor.port, armor.sides, armor.all, 0),
          starboard: first(armor.starboard, armor.sides, armor.all, 0), aft: first(armor.aft, armor.all, 0)}
      effect_modifier:

    working:
      weapons.arcs:
        hidden: true
        formula: >-
          [arc for arc in ["fore", "port", "starboard", "aft"]
          if arc in arcs or "all" in arcs or ("sides" in arcs and arc in ["port", "starboard"])]
      effect_die: {formula: effect_roll.die, hidden: true}
      results: {formula: "[face + effect_modifier for face in numbers(1, effect_die)]", hidden: true}
      # Rows go by the face of the die, so that nobody adds the modifier at the table.
      effects:
        label: damage effects
        formula: >-
          runs([if(result in tables.effects or uncited(effect_roll.off_table) = "nearest row",
          tables.effects[max(1, min(result, count(tables.effects)))], {}) for result in results])
        prints: >-
          =join([join(row.faces) & ": " & if(words, join([words, effect.lasts]), "no effect")
          for row in effects for effect in [row.result] for words in [join([
          if(effect.no_move, "no move"),
          if(effect.no_attacks, "no attacks"),
          if(effect.accuracy, signed(effect.accuracy) & " accuracy"),
          if(effect.turning_cost, "turning cost " & signed(effect.turning_cost)),
          if(effect.thrust, "thrust " & signed(effect.thrust)),
          if(effect.no_thrust, "thrust 0"),
          if(effect.destroys, "lose a system or weapon"),
          if(effect.extra_damage, effect.extra_damage & " extra damage"),
          effect.text])]], "; ")
        explain: by the face of the d{effect_die}, with {signed(effect_modifier)} counted in
      destroying: {formula: "[row.faces for row in effects if row.result.destroys]", hidden: true}
      brief_effects: {formula: '[row.result for row in effects if row.result.lasts = "next round"]', hidden: true}
      off_table:
        label: rolls off the table
        when: any(result not in tables.effects for result in results)
        formula: effect_roll.off_table
        explain: for a d{effect_die} {signed(effect_modifier)} that falls past either end of the table

    checks:
      - require: threshold < hull
        says: threshold {threshold} is not less than hull {hull}
        fix: Lower the threshold, or add hull.
        firm: true

    weapons:
      figures:
        damage: damage
        range: range
        accuracy: accuracy
        arcs: arcs
        effect_modifier: {formula: effect_modifier, when: effect_modifier <> 0}

    card:
      subtitle: =join([subtitle, class, faction], " · ") or "Starship"
      corner: Hull {hull}
      color: "#26356b"
      badge: target_number
      figures: [hull, threshold, thrust, {name: turning_cost, label: turn cost}, {name: target_number, label: target no.}]
      picture: {hull: starship, length: hull * 12, role: =class}
      diagram: {type: arcs, armor: armor}

    sheet:
      tracks:
        - {boxes: hull, marks: [threshold]}
        - thrust
        # Each of these two is worsened a step at a time.
        - {name: turning_cost, label: Turning steps, boxes: 10}
        - {name: accuracy, label: Accuracy steps, boxes: 10}
        - {name: systems, label: Systems, boxes: "[1 for system in systems]", parts: "[system.name for system in systems]"}
      counters: {moved: 1, attacked: 1, effect: 2}

reference:
  effects: {name: Damage Effects, tables: [effect_roll, effects]}
  key: {name: Reading a Starship}

house_rules:
  effect_roll: {fields: {die: {type: integer, min: 2, max: 20}, off_table: {allowed: [nearest row, no effect]}}}
  effects:
    fields: {1: *effect, 2: *effect, 3: *effect, 4: *effect, 5: *effect,
             6: *effect, 7: *effect, 8: *effect, 9: *effect, 10: *effect}

editor:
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
