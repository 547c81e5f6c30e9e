# What edition 2 changes in tables.yaml. Only house figures may change.
wind:
  upwind_slows: speed  # the other reading leaves three of the six published ships at 0

weapons:
  mangonel: {arcing: true}
