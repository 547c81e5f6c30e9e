kind: monster
name: Cloud Serpent
size: large
body: serpent
source: {system: osr, life_points: 96, ac: 16, fly: 100}
attacks:
  - {name: Bite, damage: 2d8}
  - {name: Coils, damage: 3d6, notes: Wraps a mast or a hull and squeezes.}
credit: A cardgen sample.
---
kind: monster
name: Gale Wraith
size: human
flight: magic
body: spirit
source: {system: osr, life_points: 48, ac: 17, fly: 80}
attacks:
  - {name: Chill touch, damage: 1d8}
abilities:
  - {name: Bodiless, text: Drifts through sail and plank as through mist.}
expect: {class: A}
credit: A cardgen sample.
---
kind: monster
name: Griffon Swarm
size: horse
body: griffon
swarm: 10
source: {system: 5e, life_points: 91, ac: 12, fly: 80}
attacks:
  - {name: Beak, damage: 1d8+4}
  - {name: Claws, damage: 2d6+4}
abilities:
  - {name: On deck, text: Attacks in its target's hex and locks an open deck in melee.}
expect: {hit_bonus: 30, damage_bonus: 10}
---
kind: monster
name: Griffon
size: horse
body: griffon
source: {system: 5e, life_points: 91, ac: 12, fly: 80}
attacks:
  - {name: Beak, damage: 1d8+4}
  - {name: Claws, damage: 2d6+4}
abilities:
  - {name: Far sight, text: Spots a sail long before any lookout spots it.}
expect: {class: B}
---
kind: monster
name: Harpy
size: human
body: winged humanoid
source: {system: 5e, life_points: 63, ac: 11, fly: 40}
attacks:
  - {name: Claws, damage: 2d4+1}
abilities:
  - {name: Song, text: "Draws lookouts toward the rail, and sometimes over it."}
---
kind: monster
name: Manticore
size: horse
body: winged lion
source: {system: 5e, life_points: 104, ac: 14, fly: 50}
attacks:
  - {name: Bite, damage: 1d8+3}
  - {name: Claw, damage: 1d6+3, count: 2}
  - {name: Tail spike, damage: 1d8+3, count: 3, notes: Thrown in place of its other attacks.}
---
kind: monster
name: Pegasus
size: horse
body: winged horse
source: {system: 5e, life_points: 91, ac: 12, fly: 90}
attacks:
  - {name: Hooves, damage: 2d6+4}
abilities:
  - {name: Steed, text: Bears one rider whom it trusts.}
---
kind: monster
name: Red Dragon
size: large
body: dragon
color: red
source: {system: 5e, life_points: 361, ac: 19, fly: 80}
attacks:
  - {name: Bite, damage: 2d10+8 plus 2d6 fire}
  - {name: Claw, damage: 2d6+8, count: 2}
  - {name: Breath, damage: 18d6 fire, notes: An area attack that may set a ship alight.}
abilities:
  - {name: Fireproof, text: Flame does it no harm.}
expect:
  class: C
  mv: 4
---
kind: monster
name: Rigging Wasps
size: small
body: insect
swarm: 12
source: {system: osr, life_points: 8, ac: 14, fly: 80}
attacks:
  - {name: Sting, damage: 1d3}
abilities:
  - {name: Paper nests, text: They chew sailcloth to build with.}
credit: A cardgen sample.
---
kind: monster
name: Roc
size: colossal
body: bird
source: {system: 5e, life_points: 360, ac: 15, fly: 120}
attacks:
  - {name: Beak, damage: 4d8+9}
  - {name: Talons, damage: 4d6+9}
abilities:
  - {name: Snatch, text: Strong enough to carry off a skiff with all aboard.}
---
kind: monster
name: Vault Bat
size: small
body: bat
source: {system: osr, life_points: 16, ac: 13, fly: 60}
attacks:
  - {name: Bite, damage: 1d4}
abilities:
  - {name: Night hunter, text: Finds its prey by echo in cloud or darkness.}
credit: A cardgen sample.
---
kind: monster
name: Wyvern
size: large
body: wyvern
source: {system: 5e, life_points: 169, ac: 13, fly: 80}
attacks:
  - {name: Bite, damage: 2d6+4}
  - {name: Talons, damage: 2d8+4}
  - {name: Sting, damage: 2d6+4, notes: Its venom harms crew but not timber.}
expect: {class: C}
---
kind: ship
name: Alorean Clipper
# The game names the type. Her SR follows from its rules; the rest is cardgen's.
length: 120
hull: clipper
realm: alorea
sails: {sets: 3, masts: 3, cut: triangular}
marines: true
experience: elite
weapons:
  - {type: ballista, at: fore}
  - {type: scorpion, at: midship, side: both}
expect: {sr: 96, class: C}
credit: A craft of Calidar, with cardgen's own figures.
---
game: arrrr
name: Caravel
hd: 2
armor: 0
sails: 1
upgrades: [lightwood]
color: "#2b6f8f"
expect: {speed: 7, crew: 1}
credit: A published ship from Arrrr (NKoG blog, 2024).
---
game: arrrr
name: Frigate
hd: 6
armor: 2
sails: 2
upgrades: [layered hardwood]
weapons:
  - {type: ballista, facing: fore}
  - {type: mangonel, facing: pivot}
expect: {speed: 5, crew: 2}
credit: A published ship from Arrrr (NKoG blog, 2024).
---
game: arrrr
name: Gunship
hd: 3
armor: 1
sails: 1
upgrades: [lightwood]
weapons: [swivel cannon]
color: green
override:
  speed: {value: 6, why: As published. The game's own formula gives 5.}
expect: {speed: 6, crew: 1}
credit: A published ship from Arrrr (NKoG blog, 2024).
---
game: arrrr
name: Longship
hd: 6
armor: 0
sails: 1
upgrades: [oars]
weapons: [hooked ram]
color: red
expect: {speed: 6, crew: 1}
credit: A published ship from Arrrr (NKoG blog, 2024).
---
game: arrrr
name: Man-O-War
hd: 10
armor: 2
sails: 3
upgrades: [advanced mountings]
weapons:
  - {type: ballista, facing: fore}
  - {type: mangonel, facing: both}
  - reinforced ram
color: "#1f3a68"
override:
  speed: {value: 5, why: As published. The game's own formula gives 6.}
expect: {speed: 5, crew: 4}
credit: A published ship from Arrrr (NKoG blog, 2024).
---
game: arrrr
name: Smuggler
hd: 6
armor: 0
sails: 2
upgrades: [darkened hull]
weapons:
  - {type: ballista, facing: fore}
  - drag barrels
color: black
expect: {speed: 6, crew: 2}
credit: A published ship from Arrrr (NKoG blog, 2024).
---
kind: ship
name: Carrion Wind
subtitle: Raiding galley
length: 80
realm: ghule
sails: {sets: 2, masts: 1, cut: triangular}
oars: light
marines: true
experience: green
weapons:
  - {type: light catapult, at: fore}
  - {type: scorpion, at: aft}
credit: A cardgen sample.
---
kind: ship
name: Cloudholm
subtitle: Aerolith keep
length: 240
hull: aerolith
realm: kumoshima
sails: {sets: 2, masts: 3}
marines: true
weapons:
  - {type: trebuchet, at: midship}
  - {type: ballista, at: fore, side: both}
  - {type: ballista, at: aft, side: both}
credit: A cardgen sample.
---
kind: ship
name: Draconic Warship
# The game names the type but gives no figures. These are cardgen's.
length: 180
hull: warship
armor: dragon scales
realm: draconic
sails: {sets: 4, masts: 4}
marines: true
weapons:
  - {type: trebuchet, at: fore}
  - {type: ballista, at: midship, side: both, count: 2}
  - {type: heavy catapult, at: aft}
credit: A craft of Calidar, with cardgen's own figures.
---
game: earthdawn
name: Basalt Decree
subtitle: Flying stone fortress
hull: stone ship
color: "#46306b"
speed: 5
maneuverability: 3
captain: Ilvane Tor
rating: 12
rating_step: 19
batteries:
  - {weapon: fire cannon, count: 4, side: both, attack_step: 12, size: 12, challenge_rating: 4,
     crew: 3, damage_step: 16, short_range: 60, long_range: 120}
  - {weapon: arcane focus, at: fore, attack_step: 16, size: 3, challenge_rating: 7,
     circle: 7, spell: {name: Storm lash, effect: 14, range: 40}}
boarding_units:
  - {name: Garrison, attack_step: 12, size: 20, challenge_rating: 4}
squads:
  - {name: Stonewrights, size: 5, step: 11}
elite_teams:
  - {name: The Seal, leader: Ilvane, adepts: 5}
expect: {physical_defense: 8, officer_maneuvers: 3}
credit: A cardgen sample, not a published ship.
---
game: earthdawn
name: Honest Ledger
subtitle: Merchant galleon
hull: galleon
color: "#24523f"
speed: 6
maneuverability: 5
captain: Berra Coinwright
rating: 5
rating_step: 11
batteries:
  - {weapon: fire cannon, count: 2, side: both, attack_step: 9, size: 6, challenge_rating: 2,
     crew: 3, damage_step: 16, short_range: 60, long_range: 120}
boarding_units:
  - {name: Hired guards, attack_step: 10, size: 8, challenge_rating: 3}
squads:
  - {name: Riggers, size: 5, step: 8}
  - {name: Carpenters, size: 3, step: 9}
expect: {physical_defense: 10, officer_maneuvers: 1}
credit: A cardgen sample, not a published ship.
---
game: earthdawn
name: Reed Dancer
subtitle: Trading riverboat
hull: riverboat
color: "#17595f"
speed: 7
maneuverability: 8
captain: Sseth Vaal
rating: 8
rating_step: 15
batteries:
  - {weapon: fire cannon, at: aft, attack_step: 10, size: 3, challenge_rating: 3,
     crew: 3, damage_step: 16, short_range: 60, long_range: 120}
  - {weapon: arcane focus, at: fore, attack_step: 12, size: 3, challenge_rating: 4,
     circle: 4, spell: {name: Scalding jet, effect: 10, range: 30}}
boarding_units:
  - {name: Rope swingers, attack_step: 11, size: 10, challenge_rating: 3}
squads:
  - {name: Engineers, size: 3, step: 10}
expect: {physical_defense: 13, officer_maneuvers: 2}
credit: A cardgen sample, not a published ship.
---
game: earthdawn
name: Scree Howler
subtitle: Raiding drakkar
hull: drakkar
color: "#7a2a1e"
speed: 9
maneuverability: 10
captain: Orsk Splithorn
rating: 7
rating_step: 13
batteries:
  - {weapon: bolt thrower, at: fore, attack_step: 9, size: 3, challenge_rating: 2,
     crew: 3, damage_step: 12, short_range: 40, long_range: 80}
boarding_units:
  - {name: Sky raiders, attack_step: 13, size: 14, challenge_rating: 4}
  - {name: Oar benches, attack_step: 9, size: 12, challenge_rating: 2}
squads:
  - {name: Grapnel crew, size: 4, step: 9}
elite_teams:
  - {name: Hearth guard, leader: Orsk, adepts: 3}
expect: {physical_defense: 15, officer_maneuvers: 1}
credit: A cardgen sample, not a published ship.
---
kind: ship
name: Firefly
length: 20
realm: munaan
magic: true
weapons:
  - {type: battle-rod, at: fore}
abilities:
  - {name: Courier, text: Lands in a courtyard or on a tower top.}
credit: A cardgen sample.
---
kind: ship
name: Gnomish Airship
# The game names the type but gives no figures. These are cardgen's.
length: 60
hull: dirigible
realm: belledor
engine: {stokers: 4}
weapons:
  - {type: scorpion, at: fore}
  - {type: scorpion, at: aft}
expect: {class: B}
credit: A craft of Calidar, with cardgen's own figures.
---
kind: ship
name: Grand War Galley of Meryath
# The game names her but gives no figures. These are cardgen's.
length: 160
oars: war
marines: true
commander: good
weapons:
  - {type: ram, at: fore}
  - {type: heavy catapult, at: fore}
  - {type: scorpion, at: midship, side: both, count: 2}
credit: A craft of Calidar, with cardgen's own figures.
---
kind: ship
name: Kragdûras Ironclad
# The game names the type. Her SR follows from its rules; the rest is cardgen's.
length: 120
hull: ironclad
realm: kragdur
engine: {stokers: 9, type: screw}
marines: true
weapons:
  - {type: ram, at: fore}
  - {type: cannon, at: midship, side: both, count: 2}
  - {type: heavy catapult, at: aft}
expect: {sr: 240, class: D}
credit: A craft of Calidar, with cardgen's own figures.
---
kind: ship
name: Wayfarer Longship
length: 60
hull: longship
realm: wayfarer
sails: {sets: 1, masts: 2}
abilities:
  - {name: All hands fight, text: "She carries no marines. Every rower takes up axe and shield to board."}
expect: {class: A, rowers: 48, airmen: 7, crew: 55, officers: 2}
---
kind: ship
name: Odin's Eye
# The game names her but gives no figures. These are cardgen's.
subtitle: Giant longship
length: 180
hull: longship
realm: wayfarer
sails: {sets: 3, masts: 2}
experience: veteran
weapons:
  - {type: ram, at: fore}
  - {type: ballista, at: midship, side: both}
abilities:
  - {name: Spacefaring, text: Can cross the Great Vault between worlds.}
credit: A craft of Calidar, with cardgen's own figures.
---
kind: ship
name: Petrel
length: 40
realm: alorea
sails: {sets: 1, masts: 2, cut: triangular}
weapons:
  - {type: scorpion, at: aft}
abilities:
  - {name: Picket, text: Flies ahead of the fleet and signals by mirror.}
credit: A cardgen sample.
---
kind: ship
name: Sailing Airship
# The game names the type but gives no figures. These are cardgen's.
length: 80
hull: dirigible
realm: lao-kwei
sails: {sets: 2, masts: 2, cut: triangular}
weapons:
  - {type: ballista, at: midship, side: both}
expect: {class: C}
credit: A craft of Calidar, with cardgen's own figures.
---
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
---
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
---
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
---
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
---
kind: ship
name: Sovereign of Storms
length: 260
hull: warship
armor: metal sheathing
sails: {sets: 5, masts: 5, stabilizers: 1}
marines: true
commander: excellent
weapons:
  - {type: trebuchet, at: fore}
  - {type: cannon, at: midship, side: both, count: 3}
  - {type: ballista, at: aft, side: both}
credit: A cardgen sample.
---
kind: ship
name: Star Phoenix
length: 120
sails: {sets: 3, masts: 3}
marines: true
# Her 20 artillerists are published. Which weapons they serve is cardgen's choice.
weapons:
  - {type: light catapult, at: fore}
  - {type: ballista, at: midship, side: both}
  - {type: scorpion, at: fore, side: both}
  - {type: scorpion, at: aft}
abilities:
  - {name: Ethereal sails, text: Can sail the Great Vault.}
expect: {sr: 120, class: B, topfolk: 90, airmen: 108, artillerists: 20, marines: 20, crew: 148, officers: 6}
---
game: sword-of-terra
name: Iron Concordat
class: Dreadnought
color: "#7a2328"
hull: 40
threshold: 14
thrust: 3
turning_cost: 3
target_number: 4
armor: {fore: 5, sides: 4, aft: 2}
effect_modifier: -2
weapons:
  - {name: Spinal lance, accuracy: -1, damage: 8, range: 3-14, arcs: [fore]}
  - {name: Port guns, accuracy: 0, damage: 4, range: 9, arcs: [port], count: 3}
  - {name: Starboard guns, accuracy: 0, damage: 4, range: 9, arcs: [starboard], count: 3}
  - {name: Missile rack, accuracy: +1, damage: 3, range: 12, arcs: [sides, aft], count: 2}
  - {name: Flak turret, accuracy: +2, damage: 1, range: 3, arcs: [all], count: 4}
systems: [Flag bridge, Damage control]
credit: A cardgen sample, not a published ship.
---
game: sword-of-terra
name: Long Meridian
class: Light cruiser
hull: 16
threshold: 5
thrust: 5
turning_cost: 2
target_number: 6
armor: {fore: 3, sides: 2, aft: 1}
weapons:
  - {name: Rail gun, accuracy: 0, damage: 4, range: 10, arcs: [fore]}
  - {name: Port lasers, accuracy: +1, damage: 2, range: 6, arcs: [fore, port], count: 2}
  - {name: Starboard lasers, accuracy: +1, damage: 2, range: 6, arcs: [fore, starboard], count: 2}
  - {name: Flak turret, accuracy: +2, damage: 1, range: 3, arcs: [all]}
systems: [Long-range sensors]
credit: A cardgen sample, not a published ship.
---
game: sword-of-terra
name: Patient Harbor
class: Fleet tender
color: "#8a5a14"
hull: 11
threshold: 3
thrust: 3
turning_cost: 2
target_number: 5
armor: 1
weapons:
  - {name: Stern laser, accuracy: +1, damage: 1, range: 4, arcs: [sides, aft]}
systems: [Repair bay, Cargo boom]
credit: A cardgen sample, not a published ship.
---
game: sword-of-terra
name: Quickmatch
class: Picket corvette
color: "#1d6a70"
hull: 6
threshold: 2
thrust: 7
turning_cost: 1
target_number: 8
armor: {fore: 1}
effect_modifier: +1
weapons:
  - {name: Pulse cannon, accuracy: +1, damage: 2, range: 5, arcs: [fore]}
  - {name: Point laser, accuracy: +2, damage: 1, range: 2, arcs: [fore, sides]}
credit: A cardgen sample, not a published ship.
---
kind: ship
name: Tin Kettle
length: 70
realm: kragdur
engine: true
weapons:
  - {type: scorpion, at: fore}
abilities:
  - {name: Tug, text: Built to haul ore barges between the peaks.}
credit: A cardgen sample.
---
kind: ship
name: Vagabond
# The game names her and her five masts. The other figures are cardgen's.
subtitle: Steam paddleboat
length: 110
realm: belledor
sails: {sets: 1, masts: 5, cut: triangular}
engine: {stokers: 5, type: paddle}
weapons:
  - {type: ballista, at: fore}
  - {type: scorpion, at: aft, side: both}
credit: A craft of Calidar, with cardgen's own figures.
---
kind: ship
name: Vesper Barge
length: 100
realm: munaan
magic: true
marines: true
weapons:
  - {type: battle-rod, at: fore, side: both}
  - {type: battle-rod, at: aft, side: both}
  - {type: light catapult, at: midship}
credit: A cardgen sample.
