title: TITLE
edition: EDITION                  # keeps your figures the same when cardgen is upgraded

# language: fr              # or en, de; `cardgen translate` starts another
# units: metric             # or imperial
# words:                    # your own name for any printed phrase
#   Marines: Sky wardens

print:
  paper: letter             # or a4, tabloid, a3
  layout: duplex            # or duplex-short, fold, cards
  # size: poker             # or bridge, mini, tarot, jumbo, 63x88mm
  # bleed: 2mm              # colour beyond the cut
  # theme: color            # or ink-saver
  # back_offset: [0, 0]     # millimetres; `cardgen calibrate` measures it

# House rules. `cardgen rules` prints every table that you can change here.
# rules:
#   weapons:
#     ballista: {crew: 3}

# Your own fields and stats, which print on each card. After adding some, run
# `cardgen schema > cardgen.schema.json`, so that your text editor knows them.
# kinds:
#   ship:
#     fields:
#       cargo: {type: integer, min: 0, default: 0, unit: tons}
#     stats:
#       upkeep: {unit: gp, formula: "crew * 2 + ceil(cargo / 10)"}
