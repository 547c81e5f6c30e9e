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
