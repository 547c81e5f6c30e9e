"""JSON Schemas for definitions, cardgen.yaml and game.yaml, generated from the Cerberus ones."""

from typing import Any

from cardgen.project.settings import SETTINGS, Project
from cardgen.read.schema.json_schema import json_schema
from cardgen.rules.list_changes import LIST_CHANGES
from cardgen.rules.registry import DEFAULT_GAME, GAME_FILE

DEFINITIONS_FILE = "cardgen.schema.json"
SETTINGS_FILE = "cardgen-settings.schema.json"
_DRAFT = "http://json-schema.org/draft-07/schema#"
_IS_VARIANT = {"required": ["like"]}


def definitions_schema(project: Project) -> dict[str, Any]:
    """The schema of a definition, whose choices include the project's own hulls, fields, kinds and games."""
    branches = []
    for game in project.games.all:
        required = [] if game.name == DEFAULT_GAME else ["game"]
        is_game = {"properties": {"game": {"const": game.name}}, "required": required}
        tables = project.tables(game.name)
        rules = {kind: _or_variant(json_schema(game.definition_rule(kind, tables))) for kind in game.kinds}
        usual = game.usual_kind
        by_kind = [
            {"if": {"properties": {"kind": {"const": kind}}, "required": ["kind"] * (kind != usual)}, "then": rule}
            for kind, rule in rules.items()
        ]
        needs_kind = {} if usual else {"anyOf": [{"required": ["kind"]}, _IS_VARIANT]}
        branches.append({"if": is_game, "then": {**needs_kind, "allOf": by_kind}})
    selectors = {
        "game": {"enum": project.games.names},
        "kind": {"enum": list(dict.fromkeys(kind.name for kind in project.games.kinds))},
    }
    return {
        "$schema": _DRAFT,
        "title": "cardgen definition",
        "type": "object",
        "properties": selectors,
        "allOf": branches,
    }


def _or_variant(schema: dict[str, Any]) -> dict[str, Any]:
    """A variant needs only its name, since its base has the rest."""
    if "like" not in schema["properties"]:
        return schema
    needs, loose = {"required": schema.pop("required"), "properties": {}}, dict(schema["properties"])
    needs["properties"] = dict.fromkeys(LIST_CHANGES, False)
    for name, group in schema["properties"].items():
        if "required" in group:
            needs["properties"][name] = {"required": group["required"]}
            loose[name] = {key: part for key, part in group.items() if key != "required"}
    return schema | {"properties": loose, "required": ["name"], "if": _IS_VARIANT, "else": needs}


def settings_schema(project: Project) -> dict[str, Any]:
    schema, names = json_schema(SETTINGS), project.games.names
    tables = {game.name: json_schema(game.house_rules_rule(game.tables)) for game in project.games.all}
    schema["properties"]["rules"] |= {
        "type": ["object", "null"],
        "properties": tables[DEFAULT_GAME]["properties"] | tables,
    }
    schema["properties"]["kinds"] |= _each("kind") | {"properties": dict.fromkeys(names, _each("kind"))}
    schema["properties"]["words"] |= {
        "type": ["object", "null"],
        "additionalProperties": {"type": ["string", "number"]},
    }
    schema["properties"]["tables"] |= {"type": ["object", "null"]}
    return {"$schema": _DRAFT, "title": "cardgen.yaml", **schema, "definitions": _sections()}


def game_schema() -> dict[str, Any]:
    schema = _section("game")
    for name, section in {"kinds": "kind", "house_rules": "field", "reference": "reference"}.items():
        schema["properties"][name] |= _each(section)
    return {"$schema": _DRAFT, "title": GAME_FILE, **schema, "definitions": _sections()}


def _sections() -> dict[str, Any]:
    """The parts of a game whose names the user chooses."""
    sections = {name: _section(name) for name in ("kind", "field", "stat", "reference")}
    for name, section in {"fields": "field", "stats": "stat", "working": "stat"}.items():
        sections["kind"]["properties"][name] |= _each(section)
    for name in ("field", "stat"):
        sections[name]["properties"]["fields"] |= _each("field")
    return sections


def _section(name: str) -> dict[str, Any]:
    from cardgen.rules.data_games.sections import grammar  # most projects need no formulas

    return _lenient(json_schema(grammar(name)))


def _each(section: str) -> dict[str, Any]:
    entry = {"anyOf": [{"$ref": f"#/definitions/{section}"}, {"type": "null"}]}
    return {"type": ["object", "null"], "additionalProperties": entry}


def _lenient(schema: dict[str, Any]) -> dict[str, Any]:
    """In a game, one name will do for a list of them, and a formula may be just true or false."""
    for part in [*schema.get("properties", {}).values(), *([schema["items"]] if "items" in schema else [])]:
        _lenient(part)
    if schema.get("type") == "array":
        schema["type"] = ["array", "string", "number"]
    elif "array" in schema.get("type", ()):
        schema["type"] = list(dict.fromkeys([*schema["type"], "boolean"]))
    return schema


def schema_comment(relative_path: str) -> str:
    """The line that tells an editor which schema a YAML file follows."""
    return f"# yaml-language-server: $schema={relative_path}\n"
