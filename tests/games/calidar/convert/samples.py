"""Invented stat blocks, each as its game prints it, a paragraph to a line."""

from collections import Counter


def armament(ship):
    """How many weapons of each type a definition has."""
    counts = Counter()
    for weapon in ship.get("weapons", []):
        counts[weapon["type"]] += weapon.get("count", 1) * (2 if weapon.get("side") == "both" else 1)
    return dict(counts)


BOLT = "Ranged Weapon Attack: +6 to hit, range 120/480 ft., one target. Hit: 16 (3d10) piercing damage."
STONE = "Ranged Weapon Attack: +5 to hit, range 200/800 ft. (not within 60 ft.). Hit: 27 (5d10) bludgeoning damage."
SPELLJAMMER = f"""Glass Heron
Armor Class: 19 (metal) Cargo: 5 tons
Hit Points: 250 Crew: 11
Damage Threshold: 15 Keel/Beam: 120 ft./25 ft.
Speed: fly 55 ft. (6 mph) Cost: 25,000 gp
3 Ballistae (Crew: 3 each)
Armor Class: 15
Hit Points: 50 each
Cost: 50 gp (ballista), 5 gp (bolt)
It takes a while to load.
Bolt. {BOLT}
Aft Mangonel (Crew: 5)
Armor Class: 15
Hit Points: 100
Stone. {STONE}
Blunt Ram
Armor Class: 19
Hit Points: 100
The ship can crash into a target.
"""
SALTMARSH = f"""Brine Widow
Gargantuan vehicle (130 ft. by 20 ft.)
Creature Capacity 60 crew, 20 passengers
Cargo Capacity 90 tons
Travel Pace 4 miles per hour (96 miles per day)
STR DEX CON INT WIS CHA
22 (+6) 5 (−3) 18 (+4) 0 0 0
Damage Immunities poison, psychic
Shallow Draft. She can cross any reef.
Actions
On her turn she can take 2 actions.
Fire Ballistas. She can fire her ballistas.
Hull
Armor Class 15
Hit Points 400 (damage threshold 20)
Control: Helm
Armor Class 16
Hit Points 50
She turns once.
Movement: Oars
Armor Class 12
Hit Points 100; −5 ft. speed per 25 damage taken
Speed (water) 30 ft. (requires at least 40 crew)
Movement: Sails
Armor Class 12
Hit Points 100
Speed (water) 35 ft.; 15 ft. while sailing into the wind
Weapons: Ballistas (4)
Armor Class 15
Hit Points 50 each
{BOLT}
Weapon: Mangonel
Armor Class 15
Hit Points 100
{STONE}
"""
SHADOWDARK = """EMBER WYRM
A long red thing that nests
in chimneys.
AC 16 (scales), HP 58, ATK 3 rend +8 (2d8) or 1 spit (far) +5 (1d6 + burn) or 1 ember breath, MV double near (fly), \
S +4, D +3, C +4, I +3, W +3, Ch +4, AL N, LV 12
Ashblood. Fire immune.
Ember Breath. Fills a near-sized cube extending from the wyrm. DC 15 DEX or 3d8 damage.
"""
PATHFINDER = """Squall Wyrm CR 9
XP 6,400
CE Huge dragon (air)
Init +2; Senses darkvision 60 ft., scent; Perception +18
DEFENSE
AC 24, touch 10, flat-footed 22 (+2 Dex, +14 natural, –2 size)
hp 115 (11d12+44); fast healing 2
Fort +11, Ref +9, Will +9
DR 5/magic; Immune electricity, paralysis, sleep; SR 20
OFFENSE
Speed 40 ft., fly 100 ft. (poor)
Melee bite +16 (2d8+10/19–20 plus 1d6 electricity), 2 claws +16 (2d6+7 plus grab)
Ranged 4 spikes +11 (1d6+7)
Space 15 ft.; Reach 10 ft. (15 ft. with bite)
Special Attacks breath weapon (120-ft. line, 8d8 electricity damage, Reflex DC 19 half, usable every 1d4 rounds)
STATISTICS
Str 25, Dex 14, Con 19, Int 12, Wis 13, Cha 12
Base Atk +11; CMB +20; CMD 32 (36 vs. trip)
Feats Flyby Attack, Improved Critical (bite), Iron Will, Power Attack
Skills Fly +8, Perception +18
SPECIAL ABILITIES
Storm Rider (Su) It ignores any wind, however strong, and sees through rain.
Static (Ex) Its scales crackle.
"""
THIRD = """Crag Lion
Large Magical Beast
Hit Dice: 6d10+18 (51 hp)
Initiative: +2
Speed: 30 ft. (6 squares), fly 70 ft. (average)
Armor Class: 16 (–1 size, +2 Dex, +5 natural), touch 11, flat-footed 14
Base Attack/Grapple: +6/+14
Attack: Bite +9 melee (2d6+4)
Full Attack: Bite +9 melee (2d6+4) and 2 claws +7 melee (1d4+2)
Space/Reach: 10 ft./5 ft.
Special Attacks: Pounce
Saves: Fort +8, Ref +7, Will +3
Challenge Rating: 4
Level Adjustment: —
Crag lions hunt in pairs.
Combat
They dive.
Pounce (Ex): It makes a full attack when it dives.
"""
FIFTH = """Thunderhead Drake
Huge dragon (storm-touched), typically chaotic neutral
Armor Class 17 (natural armor, 19 while it rides a storm)
Hit Points 152 (16d12 + 48)
Speed 30 ft., burrow 10 ft., climb 30 ft., fly 80 ft. (hover), swim 40 ft.
STR DEX CON INT WIS CHA
21 (+5) 12 (+1) 17 (+3) 10 (+0) 13 (+1) 15 (+2)
Damage Resistances cold, thunder; bludgeoning, piercing, and slashing from nonmagical attacks
Senses blindsight 30 ft., darkvision 120 ft., passive Perception 15
Challenge 9 (5,000 XP)
Innate Spellcasting (Only While Airborne). The drake is a 9th-level caster, and works through its Charisma (spell \
save DC 14). It can cast these:
At will: fog cloud, gust of wind, a well-aimed thunderclap
3/day each: call lightning, sleet storm
Slick Hide. Its Speed is never halved by ropes, and its Hit Points and Armor Class do not change in the Great Vault. \
It has advantage on Strength-based checks.
Actions
Multiattack. The drake makes three attacks: one with its bite and two with its claws.
Bite. Melee Weapon Attack: +9 to hit, reach 10 ft., one target. Hit: 16 (2d10 + 5) piercing damage plus 3 (1d6) \
lightning damage, and the target must succeed on a DC 15 Constitution saving throw or be deafened.
Claw. Melee Weapon Attack: +9 to hit, reach 5 ft., one target. Hit: 2 (1d6 - 1) slashing damage.
Hailstone. Ranged Weapon Attack: +5 to hit, range 150/600 ft., one target. Hit: 8 (2d6 + 1) cold damage.
Storm Breath (Recharge 5–6). The drake exhales a 120-foot line that is 5 feet wide. Each creature in it makes a DC 15 \
Dexterity saving throw, taking 36 (8d8) lightning damage on a failure.
Legendary Actions
The drake has two of these in a round.
Ride the Downdraft (Costs 2 Actions). The drake flies up to half its speed.
"""
FIFTH_2024 = """Gale Kite
Large Beast, Unaligned
AC 14 Initiative +1 (11)
HP 45 (6d10 + 12)
Speed 10 ft., Fly 60 ft.
CR 2 (XP 450; PB +2)
Traits
Updraft. If it has half its Hit Points or fewer, its Speed increases by 10 feet and its AC by 2.
Actions
Multiattack. The kite makes two Peck attacks.
Peck. Melee Attack Roll: +5, reach 5 ft. Hit: 7 (1d8 + 3) Piercing damage, and the target has the Prone condition.
Gust (Recharge 6). Strength Saving Throw: DC 13, each creature in a 30-foot Cone. Failure: 10 (3d6) Thunder damage, \
and the target's Speed is 0. Success: Half damage.
"""
OLD_SCHOOL = """Crag Flapper
Armor Class: 14
Hit Dice: 4 + 1**
No. of Attacks: 2 spurs, 1 bite, or 1 long and heavy tail
Damage: 1d4 + 1 spur, 2d6 + poison bite, 1d10 tail
Movement: 30' Fly 60' (20')
Save As: Fighter: 4
Morale: 8

Screech: It wakes the whole camp, and anyone who sleeps within a mile of it.
"""
ONE_LINE = """Crag Flapper: AC 5 [14], HD 4+1 (19hp), Att 2 × spur (1d4 + 1), 1 × bite (2d6), THAC0 16 [+3], \
MV 90' (30') / 180' (60') flying, SV D10 W11 P12 B13 S14 (4), ML 8
"""
ADND_SHIP = """Paper Wasp
Built By: Gnomes
Tonnage: 18 tons
Hull Points: 18
Crew: 8/18
Maneuver Class: D
Landing - Water: No
Armor Rating: 6
Saves As: Metal
Power Type: Major or minor helm
Ship's Rating: 3
Standard Armament:
2 Medium Ballistas, Crew: 2 each
1 Heavy Catapult, Crew: 5
Cargo: 9 tons
Keel Length: 80'
Beam Length: 20'
"""
PATHFINDER_SHIP = """Grey Tern
Colossal ship
Squares 4 (20 ft. by 100 ft.); Cost 25,000 gp
DEFENSE
AC 2; Hardness 10
hp 1,200 (oars 600, sails 320)
OFFENSE
Maximum Speed 60 ft. (muscle), 30 ft. (wind), or 90 ft. (muscle and wind); Acceleration 30 ft.
Ramming Damage 8d8
Propulsion muscle or wind
Crew 80 (20+60 Medium rowers)
Cargo/Passengers 50 tons/160 passengers
Weapons 2 ballistae, 1 standard catapult
"""
HOMEBREW_SHIP = f"""## Wandering Albatross
*Gargantuan airship*
- **Armor Class:** 15
- **Hull Points:** 300
- **Speed:** 80 ft. fly (8 mph)
- **Crew:** 10 (min. 4)
- **Length:** 90 feet
### Traits
**Patched Bag.** It leaks a little.
### Actions
**Ballista (2).** {BOLT}
"""
