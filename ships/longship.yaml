kind: ship
name: Wayfarer Longship
length: 60
hull: longship
realm: wayfarer
sails: {sets: 1, masts: 2}
abilities:
  - {name: All hands fight, text: "She carries no marines. Every rower takes up axe and shield to board."}
expect: {class: A, rowers: 48, airmen: 7, crew: 55, officers: 2}
