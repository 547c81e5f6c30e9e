# The house defaults in which edition 1 differs from edition 2.
wind:
  upwind_slows: sails

weapons:
  mangonel: {arcing: false}
