# How the editor words and arranges this game's forms. `Layout` in cardgen/web/forms/layout.py describes each key.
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
  upgrades:
    name: upgrade
    shows_figure: true
    sentences:
      speed: "{n:+} speed."
      crew: "{n:+} crew."
      free_armor: "No speed is lost for {n} point{s} of armor."
      night_dice: "{n:+} dice to go unseen at night."
      weapons: "{n:+} weapons."
      notes: "{n}"
