"""A schema that says what would not be enforced is refused, whatever the document holds."""

import cerberus
import pytest
import yaml

from cardgen import CardgenError
from cardgen.project.settings import SETTINGS
from cardgen.read.schema.reader import Reader
from cardgen.read.schema.rule import Rule
from cardgen.read.yaml.nodes import parse
from cardgen.rules.registry import GAMES, bundled_game

TABLES = {"hulls": {"standard": {}, "clipper": {}}}


def use(rule, forms=None):
    Reader(forms).read(parse("{}", "a.yaml")[0], rule)


def refusal_of(field):
    """For a field deep inside a list that the document does not use."""
    gun = {"type": "dict", "schema": {"shot": {"type": "string", "allowed": ["ball"]}, "bore": field}}
    with pytest.raises(CardgenError) as refused:
        use(Rule({"type": "dict", "schema": {"guns": {"type": "list", "schema": gun}}}, TABLES))
    return str(refused.value).removeprefix("error: mistake in the schema at guns[].")


@pytest.mark.parametrize("game", [bundled_game(name) for name in GAMES], ids=GAMES)
def test_every_bundled_schema_passes(game):
    for rule in [game.house_rules_rule(game.tables), *(game.definition_rule(kind, game.tables) for kind in game.kinds)]:
        use(rule, game.forms)


def test_the_schema_of_the_settings_passes():
    use(Rule(SETTINGS.cerberus))


@pytest.mark.parametrize(
    ("field", "cause", "fix"),
    [
        ("{type: string, regx: a}", "bore: unknown rule 'regx'", "Did you mean 'regex'?"),
        ("{type: integer, mni: 1}", "bore: unknown rule 'mni'", "Did you mean 'min'?"),
        ("{tpye: string}", "bore: unknown rule 'tpye'", "Did you mean 'type'?"),
        ("{type: string, help: Wide.}", "bore: unknown rule 'help'", "Put it under meta."),
        ("{type: string, meta: {alias: [a]}}", "bore: unknown meta key 'alias'", "Did you mean 'aliases'?"),
        ("{type: string, meta: {form: lenght}}", "bore: unknown form 'lenght'", "Did you mean 'length'?"),
        ("{type: string, meta: {choices: huls}}", "bore: choices names no table: 'huls'", "Did you mean 'hulls'?"),
        (
            "{type: dict, schema: {size: {type: integer}}, meta: {shorthand: sise}}",
            "bore: shorthand names no field: 'sise'",
            "Did you mean 'size'?",
        ),
        ("{type: interger}", "bore: unknown type 'interger'", "Did you mean 'integer'?"),
        ("{type: float}", "bore: unknown type 'float'", "number"),
        ("{min: 1}", "bore: it has no type", "integer"),
        ("integer", "bore: this must be a group of rules", "{type: integer"),
        ("{type: [integer, string]}", "bore: only a form can read text as integer or string", "Name one"),
        ("{type: [list, string]}", "bore: a list cannot have another type too", "list of one"),
        ("{type: list}", "bore: a list has no schema", "under schema"),
        ("{type: dict, valuesrules: {type: integer, mx: 1}}", "bore.*: unknown rule 'mx'", "Did you mean 'max'?"),
        ("{type: dict, schema: {on: {type: boolean}}}", "bore: the name True is not text", "quotes"),
        ("{type: integer, regex: a}", "bore: 'regex' does not apply to type integer", "change the type"),
        ("{type: string, min: 1}", "bore: 'min' does not apply to type string", "change the type"),
        ("{type: list, allowed: [a], schema: {type: string}}", "bore: 'allowed' does not apply to type list", "items"),
        ("{type: integer, max: many}", "bore: 'max' cannot be 'many'", "a whole number"),
        ("{type: string, meta: {aliases: gauge}}", "bore: 'aliases' cannot be 'gauge'", "a list"),
        ("{type: integer, min: 2, max: 1}", "bore: min is above max", "Swap"),
        ("{type: string, regex: 'a)(b'}", "bore: the regex is not valid: unbalanced parenthesis", "Mend it"),
        ("{type: string, empty: true}", "bore: 'empty: true' is not supported", "text never"),
        ("{type: string, allowed: [yes]}", "bore: the allowed value True does not fit the field", "quotes"),
        ("{type: integer, default: true}", "bore: the default True does not fit the field", "type"),
        ("{type: string, regex: a, default: ab}", "bore: the default 'ab' does not fit the field", "bounds"),
        ("{type: string, allowed: [[a]]}", "bore: the allowed value ['a'] does not fit the field", "type"),
        ("{type: string, allowed: [~]}", "bore: the allowed value None does not fit the field", "type"),
        ("{type: integer, min: 1, default: 0}", "bore: the default 0 does not fit the field", "bounds"),
        (
            "{type: string, default: cliper, meta: {choices: hulls}}",
            "bore: the default 'cliper' does not fit the field",
            "Did you mean 'clipper'?",
        ),
        ("{type: string, allowed: [a], meta: {choices: hulls}}", "bore: it has both choices and allowed", "Keep one"),
        ("{type: string, meta: {open: true}}", "bore: 'open' does nothing without choices", "Add allowed"),
        ("{type: string, excludes: shto}", "bore: excludes names no other field: 'shto'", "Did you mean 'shot'?"),
        (
            "{type: string, dependencies: {shot: bal}}",
            "bore: for 'shot', the value 'bal' does not fit the field",
            "Did you mean 'ball'?",
        ),
        ("{type: string, dependencies: ^a}", "bore: dependencies cannot reach outside the group, to '^a'", "checks"),
        (
            "{type: list, schema: {type: string, excludes: shot}}",
            "bore[]: only a group's named fields take dependencies or excludes",
            "checks",
        ),
        ("{type: dict, keysrules: {regex: a}}", "bore: 'keysrules' does nothing without valuesrules", "Add those"),
        (
            "{type: dict, keysrules: {type: integer}, valuesrules: {type: integer}}",
            "bore.keysrules: not all of this applies to a name",
            "Names are text",
        ),
        ("{type: integer, anyof: [{min: 1}]}", "bore: the rule 'anyof' is not supported", "checks"),
        ("{type: string, oneof_regex: [a, b]}", "bore: the rule 'oneof_regex' is not supported", "checks"),
        ("{type: list, items: [{type: string}]}", "bore: the rule 'items' is not supported", "one schema"),
        ("{type: string, readonly: true}", "bore: the rule 'readonly' is not supported", "advice"),
    ],
)
def test_a_mistake_is_named_with_its_path(field, cause, fix):
    said, advised = refusal_of(yaml.safe_load(field)).split("\n")
    assert said == cause
    assert fix in advised


@pytest.mark.parametrize("name", sorted(cerberus.Validator.rules))
def test_no_rule_of_cerberus_is_called_unknown(name):
    assert f"unknown rule '{name}'" not in refusal_of({"type": "string", name: None, "nonsense": 1})
