# Random designs, made from the schemas to reach unusual fields.
kind: ship
name: x 2 1764
subtitle: Gull
abilities:
- {name: x 2}
color: red
credit: Red Wasp
copies: 9
length: 400
hull: dirigible
armor: dragon scales
realm: ghule
sails: {sets: 7, masts: 2, cut: triangular, crew_per_mast: 4}
oars: light
engine: {stokers: 4, type: paddle}
magic: false
marines: true
experience: green
commander: mediocre
weapons:
- {type: heavy catapult, at: aft, side: both, count: 1, damage: M+4, range: 0 to 3 hexes, shots: '-', crew: 5, trajectory: line
    of sight, swivels: false, notes: Gull}
game: calidar
---
kind: ship
name: 1/2 1783
copies: 3
length: 60
hull: dirigible
engine: {}
marines: false
experience: regular
game: calidar
---
game: calidar
kind: monster
name: x 2 1913
abilities:
- {name: 1/2, text: 1/2}
- {name: Red Wasp, text: Gull}
- {name: '5', text: Gull}
color: '#123456'
credit: Gull
copies: 3
size: horse
flight: magic
body: spirit
source: {system: pf2e, life_points: 32, life_range: 5, ac: 18}
sr: 3
ar: 6
mv: 7
swarm: 9
flock: true
attacks:
- {name: '5', damage: 2Hi + 2 or 3VH, count: 1, notes: Gull}
- {name: '5', damage: '9', count: 24, notes: Red Wasp}
- {name: Gull, damage: '9', count: 2, notes: Gull}
---
kind: monster
name: Gull 1818
subtitle: '5'
abilities:
- {name: 1/2, text: x 2}
- {name: Gull, text: 1/2}
- {name: '5', text: '5'}
color: '#123456'
copies: 29
size: horse
flight: none
source: {system: pf2e, life_points: 8, ac: 5}
sr: 1
mv: 3
swarm: 9
flock: false
attacks:
- {name: '5', notes: Gull}
- {name: Red Wasp, count: 3, notes: '5'}
game: calidar
override:
  class: {value: B, why: Red Wasp}
---
game: calidar
name: 1/2 1731
abilities:
- {name: '5'}
color: '#123456'
credit: x 2
length: 60
armor: dragon scales
oars: light
magic: true
marines: true
experience: veteran
weapons: []
kind: ship
override:
  deckhands: {value: 2, why: 1/2}
  artillerists: {value: 6, why: '5'}
---
name: 5 1798
length: 400
hull: dirigible
sails: {sets: 1, masts: 4}
marines: false
commander: average
game: calidar
kind: ship
---
name: 5 1714
length: 200
hull: longship
realm: lao-kwei
sails: {masts: 3}
game: calidar
kind: ship
---
game: calidar
kind: monster
name: x 2 1853
subtitle: x 2
abilities:
- {name: x 2}
- {name: '5', text: Gull}
- {name: x 2, text: Gull}
color: red
credit: 1/2
copies: 4
size: horse
flight: wings
body: bird
source: {system: osr, life_points: 2, life_range: 3, ac: 14, fly: 30}
sr: 2
ar: 4
mv: 0
swarm: 2
flock: false
attacks:
- {name: x 2, damage: 2d6+3, count: 12}
---
name: Gull 1682
length: 60
oars: war
engine: true
magic: true
marines: true
weapons:
- {type: battle-rod, at: midship, crew: 1, notes: Red Wasp}
- {type: light catapult, at: midship, side: port, count: 7, damage: '3'}
- {type: battle-rod, at: midship, side: starboard, count: 2, shots: '2', notes: '5'}
game: calidar
kind: ship
---
game: calidar
name: 5 1839
color: '#123456'
size: horse
flight: wings
body: bat
source: {system: osr, life_points: 5, life_range: 14, ac: -3, fly: 120}
sr: 1
ar: 2
mv: 4
swarm: 15
flock: true
attacks:
- {name: Red Wasp, damage: '3', count: 3, notes: x 2}
- {name: '5', damage: 1d3+1d4+2 cold, count: 9, notes: x 2}
- {name: '5', damage: M+Lo, notes: Red Wasp}
kind: monster
---
name: Red Wasp 1793
abilities:
- {name: Gull}
- {name: Gull}
- {name: Gull}
length: 120
oars: light
marines: true
experience: regular
commander: mediocre
game: calidar
kind: ship
override:
  class: {value: C, why: 1/2}
  climb: {value: 2, why: x 2}
  deckhands: {value: 6, why: Gull}
  marines: {value: 6, why: Red Wasp}
  crew: {value: 5, why: Red Wasp}
---
game: calidar
name: 1/2 1848
subtitle: Gull
color: '#123456'
size: human
source: {system: osr, life_points: 7}
ar: 4
mv: 7
swarm: 36
kind: monster
--- {kind: ship, name: 5 1761, length: 30, armor: dragon scales, magic: true, marines: false, experience: regular, commander: mediocre,
  game: calidar}
---
game: calidar
kind: monster
name: Red Wasp 1819
subtitle: 1/2
credit: Red Wasp
size: large
flight: wings
source: {life_range: 3, ac: -1, fly: 400}
sr: 4
ar: 0
mv: 3
flock: true
attacks:
- {name: '5', damage: 1d20, count: 5, notes: Red Wasp}
- {name: Gull, damage: 2d6+3, count: 2, notes: Gull}
- {name: '5', notes: 1/2}
- {name: 1/2, count: 6, notes: 1/2}
---
game: calidar
kind: monster
name: 5 1810
subtitle: Red Wasp
abilities:
- {name: x 2, text: Red Wasp}
- {name: x 2, text: '5'}
color: '#123456'
credit: x 2
copies: 4
size: colossal
flight: wings
body: humanoid
source: {system: osr, life_range: 3, ac: 7}
sr: 1
ar: 0
mv: 5
swarm: 4
flock: false
attacks:
- {name: Gull, damage: M+Lo, count: 29, notes: x 2}
- {name: 1/2, damage: 2d10+8 plus 2d6 fire, count: 2, notes: x 2}
- {name: '5', damage: M+4, count: 2, notes: 1/2}
override:
  class: {value: B, why: 1/2}
---
game: calidar
kind: ship
name: Red Wasp 1715
subtitle: 1/2
abilities: []
color: red
credit: x 2
copies: 8
length: 60
armor: dragon scales
realm: draconic
sails: {masts: 7, cut: triangular, stabilizers: 5}
engine: {stokers: 5, type: paddle}
magic: true
weapons:
- {type: scorpion, at: aft, side: port, damage: 2d6+3, crew: 4, trajectory: line of sight, swivels: true, notes: '5'}
- {type: light catapult, at: midship, damage: 2Hi + 2 or 3VH, range: contact, shots: '2', crew: 6}
---
name: Gull 1765
color: '#123456'
credit: Gull
copies: 8
length: 45.5
hull: warship
armor: dragon scales
realm: kumoshima
sails: {sets: 5, masts: 4, stabilizers: 0}
oars: light
marines: false
experience: veteran
game: calidar
kind: ship
---
kind: ship
name: Gull 1724
subtitle: Red Wasp
color: '#123456'
credit: Red Wasp
copies: 1
length: 45.5
hull: standard
armor: metal sheathing
realm: kumoshima
oars: light
marines: true
experience: veteran
commander: poor
weapons:
- {type: heavy catapult, at: midship, side: port, damage: 2d6+3, shots: '1', crew: 3, swivels: false}
game: calidar
---
kind: monster
name: 1/2 1919
abilities:
- {name: x 2, text: 1/2}
- {name: x 2}
- {name: '5', text: Gull}
- {name: x 2, text: '5'}
color: '#123456'
size: large
sr: 4
ar: 5
mv: 2
flock: true
attacks: []
game: calidar
---
name: 5 1727
abilities:
- {name: '5'}
- {name: Gull}
- {name: x 2}
copies: 1
length: 200
magic: true
weapons: []
game: calidar
kind: ship
override:
  rowers: {value: 0, why: '5'}
  marines: {value: 0, why: x 2}
---
game: calidar
kind: monster
name: Red Wasp 1854
subtitle: 1/2
abilities:
- {name: '5', text: Gull}
- {name: '5', text: Red Wasp}
color: red
credit: 1/2
copies: 3
size: small
flight: wings
body: winged horse
sr: 3
ar: 0
mv: 2
swarm: 6
flock: false
override: {}
---
game: calidar
kind: monster
name: 5 1891
subtitle: Gull
abilities:
- {name: Gull, text: Red Wasp}
- {name: Gull, text: '5'}
color: red
credit: '5'
copies: 2
size: large
flight: magic
body: orb
sr: 5
ar: 40
mv: 37
swarm: 9
flock: true
attacks: []
override: {}
---
game: calidar
name: x 2 1788
color: '#123456'
credit: Red Wasp
length: 30
hull: ironclad
realm: wayfarer
sails: {sets: 9, masts: 12, cut: square, crew_per_mast: 6, stabilizers: 6}
magic: true
marines: true
experience: green
commander: average
weapons:
- {type: trebuchet, at: aft, side: center, count: 4, range: '4', shots: '1', notes: '5'}
- {type: trebuchet, at: midship, side: center, count: 11, damage: d8 - 1, range: 0 to 3 hexes, trajectory: parabolic, notes: Red
    Wasp}
- {type: cannon, at: aft, side: starboard, count: 3, damage: 2Hi + 2 or 3VH, range: contact, shots: '2', crew: 7, trajectory: line
    of sight, swivels: true, notes: x 2}
kind: ship
---
name: 5 1785
subtitle: 1/2
color: '#123456'
copies: 5
length: 120
sails: {masts: 4}
oars: light
game: calidar
kind: ship
override:
  crew: {value: 3, why: x 2}
---
name: Red Wasp 4039
abilities: []
credit: x 2
hd: 3
armor: 2
sails: 2
weapons: []
game: arrrr
kind: ship
override: {}
---
name: 5 4064
subtitle: 1/2
abilities:
- {name: Gull}
- {name: 1/2, text: 1/2}
credit: x 2
hd: 5
sails: 3
game: arrrr
kind: ship
--- {name: zz, subtitle: Gull, color: '#123456', hd: 7, sails: 2, game: arrrr, kind: ship}
--- {name: 1/2 3971, hd: 5, sails: 1, game: arrrr, kind: ship}
---
kind: ship
name: Red Wasp 4010
abilities:
- {name: '5', text: 1/2}
- {name: Gull, text: x 2}
color: '#123456'
credit: Red Wasp
copies: 3
hd: 2
armor: 4
sails: 1
weapons: []
game: arrrr
---
name: 1/2 3996
hd: 10
sails: 2
upgrades: [lightwood]
game: arrrr
kind: ship
override: {}
---
game: arrrr
kind: ship
name: x 2 4002
subtitle: Red Wasp
hd: 3
sails: 1
player: false
upgrades: [advanced mountings, layered hardwood]
--- {kind: ship, name: 1/2 4041, subtitle: x 2, color: red, credit: Gull, hd: 8, sails: 2, game: arrrr}
---
game: arrrr
name: Gull 3987
hd: 4
sails: 2
kind: ship
override: {}
---
name: x 2 5595
color: red
credit: x 2
hull_size: 27
tons: 1
engine_size: 3
armor: 7
high_martian: true
game: sky-galleons
kind: ship
override:
  speed: {value: 1, why: Red Wasp}
--- {game: sky-galleons, kind: ship, name: Gull 5559, hull_size: 20, tons: 2, engine_size: 3, hull_hits: 3}
---
game: sky-galleons
kind: ship
name: Red Wasp 5611
subtitle: '5'
credit: Red Wasp
hull_size: 3
tons: 5
drive: kite
speed: 1
guns:
- {type: x 2, at: pivot, tons: 1, penetration: Red Wasp}
- {type: '5', at: fore, tons: 5, damage: Gull, range: Gull, crew: 0}
crew_quality: trained
high_martian: false
pole_mine: false
---
name: x 2 5589
hull_size: 2
tons: 7
turncranks: 6
guns:
- {type: Gull, count: 6, crew: 8}
marines: 8
game: sky-galleons
kind: ship
override:
  turncranks: {value: 3, why: '5'}
---
kind: ship
name: 1/2 5604
copies: 6
hull_size: 1
tons: 8
crew: {bridge: 2, topmen: 21, turncranks: 7}
marines: 4
high_martian: false
game: sky-galleons
override: {}
---
name: Gull 5569
hull_size: 8
tons: 8
engine_size: 5
guns:
- {type: Red Wasp, facing: fore, penetration: 1/2, crew: 2}
- {type: Gull, facing: both}
crew_quality: green
game: sky-galleons
kind: ship
--- {kind: ship, name: x 2 5542, color: red, hull_size: 2, tons: 2, turncranks: 4, armor: 12, hull_hits: 5, pole_mine: true,
  game: sky-galleons}
--- {name: 5 5558, subtitle: 1/2, hull_size: 26, tons: 5, engine_size: 8, crew_quality: trained, game: sky-galleons, kind: ship}
---
name: Red Wasp 5555
abilities:
- {name: x 2}
- {name: Red Wasp}
- {name: Gull}
credit: 1/2
hull_size: 3
tons: 6
engine_size: 3
crew_quality: crack
pole_mine: false
game: sky-galleons
kind: ship
---
game: sword-of-terra
name: Gull 7087
hull: 29
threshold: 0
thrust: 34
turning_cost: 4
target_number: 9
armor: {starboard: 2, all: 7}
systems: []
kind: ship
---
name: Gull 7104
hull: 37
threshold: 3
thrust: 0
turning_cost: 27
target_number: 4
game: sword-of-terra
kind: ship
override:
  turning_cost: {value: 3, why: Gull}
  armor:
    value: {fore: 4, port: 2, starboard: 3, aft: 8}
    why: 1/2
---
name: Red Wasp 7196
subtitle: Gull
faction: Red Wasp
hull: 4
threshold: 1
thrust: 31
turning_cost: 0
target_number: 3
game: sword-of-terra
kind: ship
override: {}
---
name: x 2 7105
abilities:
- {name: '5'}
hull: 40
threshold: 7
thrust: 2
turning_cost: 7
target_number: 4
weapons:
- name: x 2
  damage: '3'
  range: 2-8
  arcs: [starboard, sides, all]
- name: x 2
  damage: '3'
  range: 2-8
  arcs: [aft, all, all, starboard]
- name: '5'
  accuracy: 7
  damage: 1d6+1
  range: 2-8
  arcs: [port, aft]
- name: '5'
  damage: '3'
  range: 2-8
  arcs: [aft, sides, all]
game: sword-of-terra
kind: ship
override: {}
---
kind: ship
name: x 2 7186
subtitle: Red Wasp
color: red
credit: '5'
copies: 1
class: Gull
hull: 6
threshold: 5
thrust: 5
turning_cost: 5
target_number: 0
effect_modifier: 5
weapons: []
systems:
- {name: x 2, text: '5'}
- {name: Red Wasp, text: 1/2}
game: sword-of-terra
---
game: sword-of-terra
name: x 2 7115
copies: 27
hull: 19
threshold: 1
thrust: 39
turning_cost: 21
target_number: 0
armor: {sides: 27, all: 4}
weapons:
- name: 1/2
  damage: 1d6+1
  range: 2-8
  arcs: [starboard, port, sides, all]
  count: 8
- name: '5'
  damage: 1d6+1
  range: 2-8
  arcs: [port]
kind: ship
---
game: sword-of-terra
name: 1/2 7184
subtitle: '5'
abilities:
- {name: '5', text: x 2}
- {name: x 2, text: x 2}
- {name: Gull, text: x 2}
color: red
credit: Red Wasp
copies: 23
class: 1/2
faction: 1/2
hull: 8
threshold: 5
thrust: 9
turning_cost: 0
target_number: 6
armor: {fore: 0, port: 7, starboard: 18, aft: 2, sides: 0, all: 6}
effect_modifier: -1
weapons:
- name: '5'
  accuracy: -3
  damage: '3'
  range: 2-8
  arcs: [sides, fore, aft]
  notes: Red Wasp
- name: x 2
  accuracy: -3
  damage: 1d6+1
  range: 2-8
  arcs: [all, starboard, all]
  count: 4
  notes: '5'
- name: Gull
  accuracy: 1
  damage: '3'
  range: 2-8
  arcs: [all, fore]
  count: 5
  notes: Gull
systems: []
kind: ship
---
game: sword-of-terra
name: Gull 7099
subtitle: 1/2
abilities: []
color: red
credit: '5'
class: Gull
faction: 1/2
hull: 2
threshold: 1
thrust: 5
turning_cost: 3
target_number: 3
armor: {fore: 8, port: 2, aft: 8, sides: 2, all: 19}
weapons: []
systems:
- {name: '5', text: '5'}
- {name: Gull, text: 1/2}
- {name: Red Wasp, text: x 2}
kind: ship
---
kind: ship
name: Gull 7194
subtitle: Gull
abilities:
- {name: Gull}
color: red
credit: Red Wasp
copies: 38
class: x 2
faction: Red Wasp
hull: 12
threshold: 2
thrust: 8
turning_cost: 2
target_number: 5
armor: {port: 1, starboard: 36, aft: 2, sides: 1, all: 0}
effect_modifier: 1
weapons:
- name: Red Wasp
  accuracy: -1
  damage: 1d6+1
  range: 2-8
  arcs: [sides, starboard, all]
  count: 2
- name: 1/2
  damage: '3'
  range: 2-8
  arcs: [starboard, all, sides]
  count: 4
  notes: '5'
- name: '5'
  accuracy: -3
  damage: '3'
  range: 2-8
  arcs: [aft, starboard, fore, starboard]
  count: 4
- name: x 2
  accuracy: -1
  damage: '3'
  range: 2-8
  arcs: [starboard]
  notes: x 2
game: sword-of-terra
override:
  thrust: {value: 1, why: x 2}
---
name: 5 8481
speed: 8
maneuverability: 4
rating: 15
rating_step: 0
hull: riverboat
elite_teams:
- {adepts: 2}
game: earthdawn
kind: ship
---
name: Gull 8491
abilities:
- {name: Red Wasp}
- {name: '5'}
speed: 5
maneuverability: 3
rating: 4
rating_step: 0
squads: []
game: earthdawn
kind: ship
---
kind: ship
name: Red Wasp 8415
subtitle: Gull
abilities:
- {name: Red Wasp}
- {name: '5'}
- {name: x 2}
speed: 3
maneuverability: 5
rating: 4
rating_step: 4
squads: []
elite_teams:
- {leader: Gull, adepts: 2, notes: '5'}
- {name: Gull, leader: Gull, adepts: 1}
- {leader: Gull, adepts: 3}
- {leader: '5', adepts: 0}
game: earthdawn
---
game: earthdawn
name: Red Wasp 8414
subtitle: 1/2
abilities: []
speed: 5
maneuverability: 6
rating: 6
rating_step: 1
weapons: []
elite_teams:
- {adepts: 2, notes: x 2}
- {adepts: 3}
- {leader: Gull, adepts: 2}
kind: ship
override:
  rating_step: {value: 3, why: '5'}
---
game: earthdawn
kind: ship
name: Gull 8480
speed: 4
maneuverability: 5
rating: 3
rating_step: 22
weapons: []
---
name: Gull 8402
subtitle: Red Wasp
abilities:
- {name: 1/2}
- {name: Gull}
- {name: x 2, text: 1/2}
- {name: Red Wasp, text: '5'}
copies: 33
speed: 2
maneuverability: 5
rating: 5
rating_step: 35
captain: 1/2
boarding_units:
- {attack_step: 2, size: 20, challenge_rating: 1, notes: '5'}
game: earthdawn
kind: ship
override: {}
--- {name: 1/2 8509, speed: 37, maneuverability: 26, rating: 8, rating_step: 18, captain: Gull, game: earthdawn, kind: ship}
--- {name: Red Wasp 8495, copies: 2, speed: 6, maneuverability: 0, rating: 4, rating_step: 1, hull: riverboat, game: earthdawn,
  kind: ship}
--- {kind: ship, name: Red Wasp 8471, copies: 14, speed: 7, maneuverability: 8, rating: 4, rating_step: 0, game: earthdawn}
