# A small project that the guide's pictures are drawn from: a stat added to Calidar's ships, and a new kind of card.
kinds:
  ship:
    fields:
      cargo: {type: integer, min: 0, default: 0, unit: tons}
    stats:
      upkeep: {unit: gp, formula: crew * 2 + ceil(cargo / 10)}
  event:
    fields:
      text: {type: string, required: true}
      rounds: {type: integer, min: 1}
