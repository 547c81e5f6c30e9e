game: sky-galleons
name: Canal Warden
hull_size: 9
tons: 880
drive: screw galley
turncranks: 27
armor: 2
guns:
  - {type: bombard, facing: fore, tons: 80, penetration: 2, damage: 3, rate: 1/2, range: 3/6, crew: 3}
  - {type: bronze gun, facing: both, count: 2, tons: 40, penetration: 1, damage: 2, rate: 1, range: 2/4, crew: 2}
  - {type: wall gun, facing: aft, tons: 10, penetration: 0, damage: 1, rate: 1, range: 1/2, crew: 1}
crew: {officers: 4, bridge: 3, gunners: 12, deckhands: 9, marines: 20}
crew_quality: green
color: purple
expect: {lift: 1.022, ceiling: High, speed: 3}
credit: A cardgen sample. Ship and gun figures are ours.
