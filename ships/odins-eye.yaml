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
