# The format of `editor` in a game.yaml, as Cerberus rules. `Layout` in layout.py describes each key.
shapes:
  - &name {type: string, maxlength: 80}
  - &names {type: list, maxlength: 200, schema: *name}
  - &sentence {type: string, maxlength: 300}
  - &short_words {type: dict, valuesrules: *name}
  - &sentences {type: dict, valuesrules: *sentence}

editor:
  kinds:
    type: dict
    valuesrules:
      type: dict
      schema:
        sections: {type: dict, valuesrules: *names}
        pictures: *name
        plan:
          type: dict
          schema:
            list: {<<: *name, required: true}
            name: {<<: *name, required: true}
            places: {type: string, required: true, allowed: [sides, facings, arcs]}
        up_front: {type: dict, valuesrules: *names}
        if_given: *names
        not_blank: *names
  labels: *short_words
  initials: *names
  help: *sentences
  choices: {type: dict, valuesrules: *short_words}
  blanks: *short_words
  nouns: *short_words
  steps: {type: dict, valuesrules: {type: number, min: 0.001, max: 1000000}}
  limits: *short_words
  working:
    type: dict
    valuesrules: {type: dict, schema: {title: *name, heads: *names, sentences: *sentences}}
