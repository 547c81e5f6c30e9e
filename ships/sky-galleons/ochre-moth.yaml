game: sky-galleons
name: Ochre Moth
subtitle: Merchant kite
hull_size: 6
tons: 500
drive: kite
speed: 4
guns:
  - {type: bronze gun, facing: aft, tons: 40, penetration: 1, damage: 2, rate: 1, range: 2/4, crew: 2}
  - {type: wall gun, facing: both, tons: 10, penetration: 0, damage: 1, rate: 1, range: 1/2, crew: 1}
crew: {officers: 2, bridge: 3, topmen: 6, gunners: 4, deckhands: 6}
expect: {lift: 1.2, ceiling: Very High}
credit: A cardgen sample. Ship and gun figures are ours.
