# Words for the lines of a card's working that do not speak for themselves, by game and then by stat.
#   title      in place of the stat's label
#   heads      of its columns, if it is a table
#   sentences  for a line that only quotes the tables, one for each figure quoted. {s} is "s" unless {n} is 1.
calidar:
  mv_table: {title: MV by wind and point of sail, heads: [Wind, Into, Close, Beam, Broad, Run]}

arrrr:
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
    sentences:
      speed: "{n:+} speed."
      crew: "{n:+} crew."
      free_armor: "No speed is lost for {n} point{s} of armor."
      night_dice: "{n:+} dice to go unseen at night."
      weapons: "{n:+} weapons."
      notes: "{n}"

sky-galleons:
  sprint: {title: "Sprint: her speed, by the roll"}
  boiler: {title: "Boiler overload: her speed, by the roll"}

sword-of-terra:
  armor: {heads: [Arc, Armor]}
  effects: {heads: [Roll, Effect]}
