# What the editor asks of an own field or stat, as Cerberus rules. Whatever else cardgen.yaml says of one is left alone.
shapes:
  - &label {type: string, maxlength: 60, meta: {help: What the card calls it.}}
  - &unit {type: string, maxlength: 20, meta: {help: Such as tons.}}
  - &show {type: boolean, default: true, meta: {label: Print it on the card}}

fields:
  type: dict
  meta: {shorthand: type}
  schema:
    label: *label
    type:
      type: string
      allowed: [integer, number, fraction, string, text, boolean, dice, range, color]
      meta: {label: It holds, synonyms: {int: integer, float: number, decimal: number, str: string, bool: boolean}}
    unit: *unit
    default: {type: string, meta: {label: Usual value, help: For a card that gives none.}}
    min: {type: number, meta: {label: Least, aliases: [minimum]}}
    max: {type: number, meta: {label: Most, aliases: [maximum]}}
    allowed: {type: list, schema: {type: string}, meta: {label: Choices, help: "With commas between them, if it has any."}}
    help: {type: string, maxlength: 300, meta: {help: A line under its box in the form., aliases: [description]}}
    show: *show

stats:
  type: dict
  meta: {shorthand: formula}
  schema:
    label: *label
    unit: *unit
    formula: {type: string, meta: {aliases: [then, value]}}
    show: *show
