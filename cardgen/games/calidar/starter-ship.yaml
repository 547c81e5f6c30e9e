kind: ship
name: New Ship
length: 90                  # feet; 27 m works too
hull: standard              # or clipper, warship, ironclad, longship, dirigible, aerolith
realm: calidar              # names the marines and colours the card

# At least one drive.
sails: {sets: 2, masts: 3}  # masts in one set; also cut: triangular, crew_per_mast, stabilizers
# oars: light               # or war
# engine: {stokers: 6, type: paddle}
# magic: true

marines: true
weapons:                    # at: fore, midship or aft; side: center, port, starboard or both
  - {type: light catapult, at: fore}
  - {type: ballista, at: midship, side: both}

abilities:
  - name: Weatherly
    text: Say here what makes her special.

# Claims that `cardgen check` holds against the rules.
# expect: {sr: 90, crew: 96}

# A stat of your own, which prints with a dagger and this reason.
# override: {airmen: {value: 40, why: Self-trimming rigging}}

# art: picture.png          # your own picture, beside this file
# copies: 2
