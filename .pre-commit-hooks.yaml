- id: cardgen-check
  name: cardgen check
  description: Holds ships and monsters against the rules.
  entry: cardgen check
  language: python
  # A house rule or a repeated name can break a file that did not change, so the whole deck is checked.
  args: [.]
  pass_filenames: false
  files: (?i)\.(ya?ml|csv|xlsx|png|jpe?g|webp|gif|svg|[ot]tf|woff2?)$
