game: sky-galleons
name: Kraag Reaver
hull_size: 7
tons: 580
drive: screw galley
turncranks: 42
armor: 1
high_martian: true
guns:
  - {type: bronze gun, facing: fore, tons: 40, penetration: 1, damage: 2, rate: 1, range: 2/4, crew: 2}
  - {type: wall gun, facing: both, tons: 10, penetration: 0, damage: 1, rate: 1, range: 1/2, crew: 1}
crew: {officers: 3, bridge: 3, gunners: 4, deckhands: 7, marines: 30}
expect: {lift: 1.206, ceiling: Very High, speed: 5}
credit: A cardgen sample. Ship and gun figures are ours.
