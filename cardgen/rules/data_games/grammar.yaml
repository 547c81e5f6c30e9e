# The format of game.yaml, as Cerberus rules. What is `unread` holds names that the user chooses, and is read by hand.
shapes:
  - &unread {type: dict, meta: {unread: true}}
  - &formula {type: string, meta: {form: formula}}
  - &words {type: string, maxlength: 2000, meta: {form: words}}
  - &name {type: string, maxlength: 80}
  - &names {type: list, maxlength: 100, schema: *name}
  - &label {type: string, maxlength: 60}
  - &switch {type: boolean}
  - &source {type: string, maxlength: 200, meta: {aliases: [section]}}
  - &standing {type: string, allowed: [published, inferred, house, own], meta: {synonyms: {house default: house}}}
  - &size {type: integer, min: 0, max: 10000}
  - &printing
    label: *label
    unit: {type: string, maxlength: 20}
    help: {type: string, maxlength: 300, meta: {aliases: [description]}}
    show: *switch
    format: {type: string, allowed: [plain, signed, fraction, percent]}
    decimals: {type: integer, min: 0, max: 9}
  - &bounds
    type:
      type: string
      allowed: [integer, number, fraction, string, text, boolean, dice, range, length, color, list, dict]
      meta:
        synonyms: {int: integer, whole number: integer, float: number, decimal: number, str: string, bool: boolean,
                   switch: boolean, group: dict}
    min: {type: number, meta: {aliases: [minimum]}}
    max: {type: number, meta: {aliases: [maximum]}}
    minlength: *size
    maxlength: *size
    allowed: *unread
    choices: *unread
    fields: *unread
    schema: *unread
  - &case
    when: {type: string, meta: {form: formula, aliases: [if]}}
    formula: {type: string, excludes: text, meta: {form: formula, aliases: [then, value]}}
    text: *words
    explain: *words
    source: *source
    standing: {<<: *standing, allowed: [published, inferred, house, own, given]}
  - &entry {type: dict, meta: {shorthand: name}, schema: {name: {<<: *name, required: true}, label: *label}}
  - &entries {type: list, maxlength: 100, schema: *entry}
  - &track
    type: dict
    meta: {shorthand: boxes}
    schema:
      boxes: {<<: *formula, required: true}
      name: *name
      label: *words
      parts: *formula
      rows: *formula
      marks:
        type: list
        maxlength: 30
        schema: {type: dict, meta: {shorthand: at}, schema: {at: {<<: *formula, required: true}, label: *words}}
      remark: *words

game:
  format: {type: integer, allowed: [1]}
  title: {type: string, required: true, maxlength: 80, meta: {help: The game's name as it prints.}}
  credit: {type: string, maxlength: 300}
  standing: *standing
  cost: *name
  shared: *unread
  tables: *unread
  house_rules: *unread
  editions: *unread
  kinds: {<<: *unread, required: true, meta: {unread: true, help: "Its kinds of card, such as ship."}}
  reference: *unread
  examples: *unread
  editor: *unread

kind:
  label: *label
  folder: {type: string, maxlength: 40, regex: "[a-z][a-z0-9_-]*", meta: {help: Write one word in small letters.}}
  vessel: *switch
  cost: *name
  fields: *unread
  stats: *unread
  working: *unread
  examples: *unread
  checks:
    type: list
    maxlength: 200
    schema:
      type: dict
      schema:
        name: *name
        each: *names
        for: *formula
        when: *formula
        require: {<<: *formula, required: true, excludes: advise}
        advise: {<<: *formula, required: true, excludes: require}
        says: {<<: *words, meta: {form: words, aliases: [message]}}
        fix: {<<: *words, meta: {form: words, aliases: [hint]}}
        at: *words
        firm: *switch
        source: *source
  weapons:
    type: dict
    meta: {shorthand: items}
    schema:
      items: {type: string, meta: {form: formula, aliases: [list]}}
      name: *formula
      count: *formula
      at: *formula
      facing: {type: string, meta: {form: formula, aliases: [arc]}}
      fan: *formula
      pivot: {type: list, maxlength: 4, schema: {type: string, allowed: [fore, aft, port, starboard]}}
      alike: *formula
      figures: *unread
  card:
    type: dict
    schema:
      subtitle: *words
      details: *words
      corner: *words
      color: *words
      badge: *name
      figures: {<<: *entries, maxlength: 5}
      stats: *entries
      lists: *unread
      picture:
        type: dict
        schema:
          scenery: *words
          emblem: *words
          creature: *words
          hull: *words
          length: *formula
          sets: *formula
          masts: *formula
          cut: *words
          oars: *words
          engine: *words
          armor: *words
          role: *words
          magic: *formula
          ram: *formula
          afloat: *formula
      diagram:
        type: dict
        meta: {shorthand: type}
        schema:
          type: {type: string, allowed: [plan, arcs, wind, track, nothing], meta: {synonyms: {deck plan: plan}}}
          small: *switch
          armor: *formula
          speeds: *formula
          track: *track
  sheet:
    type: dict
    schema:
      stats: *entries
      lists: *unread
      tracks: {type: list, maxlength: 20, schema: *track}
      logs: {type: list, maxlength: 10, schema: *words}
      counters: *unread
      compass: {type: integer, allowed: [6, 12]}

field:
  <<: [*printing, *bounds]
  required: *switch
  empty: *switch
  default: *unread
  forbidden: *unread
  contains: *unread
  dependencies: *unread
  excludes: *names
  keysrules: *unread
  valuesrules: *unread
  aliases: *names
  synonyms: {type: dict, valuesrules: *name}
  open: *switch
  shorthand: *name

stat:
  <<: [*printing, *bounds, *case]
  each: *names
  cases: {type: list, minlength: 1, maxlength: 100, excludes: [formula, text], schema: {type: dict, schema: *case}}
  prints: *words
  checked_to: {type: integer, min: 0, max: 9}
  footnote: *switch
  hidden: *switch

weapon_figure: {formula: {<<: *formula, required: true}, when: *formula}

reference:
  name: {<<: *name, required: true, meta: {aliases: [title]}}
  tables: *names

table:
  source: *source
  standing: *standing
  help: {type: string, maxlength: 300}
  columns: *names
  rows: *unread
