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
