"""Each rule that a schema may use is enforced by the reader, and carried over for editors."""

import jsonschema
import pytest
import yaml

from cardgen.read.schema.json_schema import json_schema
from cardgen.read.schema.reader import Reader
from cardgen.read.schema.rule import Rule
from cardgen.read.yaml.nodes import parse

FIELDS = """
code: {type: string, regex: "a|b"}
motto: {type: string, regex: "[a-z]+$", meta: {multiline: true, help: One word.}}
flag: {type: string, forbidden: [black]}
tag: {type: string, minlength: 2}
crew: {type: integer, min: 1}
tons: {type: number, max: 1000}
decks: {type: list, contains: [main, gun], schema: {type: string}}
boats: {type: list, empty: false, schema: {type: string}}
posts: {type: dict, maxlength: 2, empty: false, keysrules: {regex: "[a-z]+"}, valuesrules: {type: integer}}
arcs: {type: dict, keysrules: {allowed: [fore, aft]}, valuesrules: {type: integer}}
wood: {type: string, allowed: [oak], meta: {open: true}}
hull: {type: string, allowed: [wood, iron, stone], default: wood}
magic: {type: boolean, default: false}
masts: {type: integer, excludes: [oars, magic]}
oars: {type: integer, excludes: masts}
topmen: {type: integer, dependencies: masts}
tar: {type: integer, dependencies: {hull: wood}}
runes: {type: integer, dependencies: {hull: [iron, stone], magic: true}}
engine: {type: [dict, boolean]}
size:
  type: dict
  schema:
    feet: {type: integer, required: true, excludes: metres}
    metres: {type: integer, required: true, excludes: feet}
"""
RULE = Rule({"type": "dict", "schema": yaml.safe_load(FIELDS)})
SOUND = [
    "code: b",
    "motto: onward",
    "flag: red",
    "tag: ab",
    "crew: 1000000",
    "tons: -2.5",
    "decks: [gun, orlop, main]",
    "boats: [gig]",
    "posts: {cook: 1, mate: 2}",
    "arcs: {aft: 1}",
    "wood: teak",
    "masts: 2\ntopmen: 8",
    "tar: 1",
    "runes: 1\nhull: stone\nmagic: true",
    "engine: true",
    "size: {metres: 30}",
]
BROKEN = [
    ("code: abX", "1:7", "code cannot be 'abX'", "It must match the pattern a|b"),
    ('motto: "on\\nward"', "1:8", "motto cannot be 'on ward'", "One word. It must match the pattern [a-z]+$"),
    ("flag: black", "1:7", "flag cannot be 'black'", "Choose another value."),
    ("tag: a", "1:6", "tag has 1 characters, but takes at least 2", "Add what is missing."),
    ("crew: 0", "1:7", "crew is 0, but must be at least 1", "Choose a larger value."),
    ("tons: 1000.5", "1:7", "tons is 1000.5, but must be at most 1,000", "Choose a smaller value."),
    ("decks: [main, orlop]", "1:8", "decks lacks 'gun'", "Add what is missing."),
    ("boats: []", "1:8", "boats is empty", "Fill it in."),
    ("boats: [~]", "1:8", "boats is empty", "Fill it in."),
    ("posts: {}", "1:8", "posts is empty", "Fill it in."),
    ("posts: {a: 1, b: 2, c: 3}", "1:8", "posts has 3 entries, but takes at most 2", "Shorten it."),
    ("posts: {cook2: 1}", "1:9", "a name in posts cannot be 'cook2'", "It must match the pattern [a-z]+"),
    ("arcs: {for: 1}", "1:8", "a name in arcs cannot be 'for'", "Did you mean 'fore'?"),
    ("oars: 2\nmasts: 2", "2:1", "masts cannot be given with 'oars'", "Keep one of them."),
    ("masts: 2\nmagic: true", "1:1", "masts cannot be given with 'magic'", "Keep one of them."),
    ("crew: 9\ntopmen: 8", "2:1", "topmen needs 'masts' beside it", "Add 'masts', or remove 'topmen'."),
    ("hull: iron\ntar: 1", "2:1", "tar needs 'hull' to be 'wood'", "Set 'hull' to that, or remove 'tar'."),
    ("runes: 1\nhull: iron", "1:1", "runes needs 'magic' to be true", "Set 'magic' to that, or remove 'runes'."),
    ("size: {}", "1:7", "size has no 'feet' or 'metres'", "Add 'feet: …' or 'metres: …'."),
    ("size: {feet: 3, metres: 1}", "1:8", "size.feet cannot be given with 'metres'", "Keep one of them."),
]


def read(text, rule=RULE, forms=None):
    reader = Reader(forms)
    return reader.read(parse(text, "a.yaml")[0], rule), reader.problems


@pytest.mark.parametrize("text", SOUND)
def test_what_meets_the_rules_is_read(text):
    assert read(text) == ({"hull": "wood", "magic": False} | yaml.safe_load(text), [])


@pytest.mark.parametrize(("text", "place", "cause", "fix"), BROKEN)
def test_what_breaks_a_rule_is_named_with_its_place(text, place, cause, fix):
    assert list(map(str, read(text)[1])) == [f"a.yaml:{place}: error: {cause}\n  {fix}"]


@pytest.mark.parametrize(("text", "is_valid"), [(text, True) for text in SOUND] + [(row[0], False) for row in BROKEN])
def test_an_editor_agrees(text, is_valid):
    schema = json_schema(RULE)
    jsonschema.Draft7Validator.check_schema(schema)
    assert jsonschema.Draft7Validator(schema).is_valid(yaml.safe_load(text)) == is_valid


@pytest.mark.parametrize("pattern", [r"(?i:oak)", r"(?P<wood>oak)", r"\w+", r"oak\Z"])
def test_an_editor_gets_no_pattern_that_it_would_misread(pattern):
    assert json_schema(Rule({"type": "string", "regex": pattern})) == {"type": ["string", "number"]}


def test_a_pattern_does_not_overlook_a_final_line_break():
    assert RULE.fields["motto"].objection("onward\n").cause == "cannot be 'onward'"


def test_rules_judge_the_clean_spelling():
    fields, problems = read("Hull: IRON\nMagic: yes\nrunes: 1\narcs: {Fore: 2}")
    assert (fields, problems) == ({"hull": "iron", "magic": True, "runes": 1, "arcs": {"fore": 2}}, [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [("topmen: 8\nmsats: 2", "unknown field 'msats'"), ("tar: 1\nhull: paper", "hull cannot be 'paper'")],
)
def test_a_slip_in_a_needed_field_is_one_error(text, cause):
    assert [problem.message for problem in read(text)[1]] == [cause]


def test_a_form_may_give_one_of_several_types():
    marines = {"type": ["boolean", "integer"], "max": 500, "meta": {"form": "troops"}}
    rule = Rule({"type": "dict", "schema": {"marines": marines}})
    forms = {"troops": lambda text: text == "yes" or int(text)}
    assert [read(f"marines: {text}", rule, forms)[0] for text in ("yes", 120, 501)] == [
        {"marines": True},
        {"marines": 120},
        {},
    ]


def test_a_value_that_was_accepted_does_not_vouch_for_another_rule_or_type():
    wide, narrow = (Rule({"type": "integer", "max": most}) for most in (9, 0))
    assert wide.objection(1) is None
    assert narrow.objection(1).cause == "is 1, but must be at most 0"
    assert [wide.objection(value).cause for value in (True, 1.0, "1")] == ["must be of type integer"] * 3
