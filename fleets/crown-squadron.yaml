kind: fleet
name: Crown Squadron
color: "#1f4468"
emblem: crown
units:
  - Star Phoenix
  - Vesper Barge
  - {card: Tin Kettle, names: [Hammer, Tongs]}
briefing: The galleon is your weight of shot. The tugs need no wind, so send them where sails cannot follow.
