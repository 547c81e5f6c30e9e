kind: fleet
name: Convoy Guard
color: "#1f4468"
emblem: star
units:
  - Star Phoenix
  - Vagabond
  - {card: Petrel, count: 2}
