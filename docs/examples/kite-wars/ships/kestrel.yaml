game: kite-wars
kind: ship
name: Kestrel
frame: brig
masts: 2
guns:
  - {type: harpoon, facing: fore}
  - {type: carronade, facing: both, count: 2}
  - {type: swivel, facing: aft}
abilities:
  - {name: Storm canvas, text: She ignores the first hit to her rigging.}
