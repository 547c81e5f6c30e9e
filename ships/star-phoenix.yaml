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
