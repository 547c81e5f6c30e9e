game: sky-galleons
name: HMS Assiduous
subtitle: Aerial gunboat
hull_size: 4
tons: 385
drive: steam
engine_size: 4
armor: 3
guns:
  - {type: long rifle, facing: fore, tons: 40, penetration: 3, damage: 2, rate: 1, range: 4/8, crew: 2}
  - {type: quick-firer, facing: both, tons: 10, penetration: 1, damage: 1, rate: 2, range: 2/4, crew: 1}
  - {type: quick-firer, at: aft, facing: pivot, tons: 10, penetration: 1, damage: 1, rate: 2, range: 2/4, crew: 1}
crew: {officers: 2, bridge: 3, engineers: 4, gunners: 5, deckhands: 4, marines: 10}
crew_quality: crack
pole_mine: true
expect: {lift: 1.038, ceiling: High, speed: 6}
credit: A cardgen sample. Ship and gun figures are ours.
