"""JSON Schemas for definitions and for cardgen.yaml, generated from the Cerberus ones."""

from typing import Any

from cardgen.project.settings import SETTINGS, Project
from cardgen.read.schema.json_schema import json_schema
from cardgen.rules.registry import BUNDLED, DEFAULT_GAME, GAMES, bundled_game

DEFINITIONS_FILE = "cardgen.schema.json"
SETTINGS_FILE = "cardgen-settings.schema.json"
_DRAFT = "http://json-schema.org/draft-07/schema#"
_IS_VARIANT = {"required": ["like"]}


def definitions_schema(project: Project) -> dict[str, Any]:
    """The schema of a definition, whose choices include the project's own hulls, weapons and realms."""
    branches = []
    for game in map(bundled_game, GAMES):
        required = [] if game.name == DEFAULT_GAME else ["game"]
        is_game = {"properties": {"game": {"const": game.name}}, "required": required}
        tables = project.tables(game.name)
        rules = {kind: _or_variant(json_schema(game.definition_rule(kind, tables))) for kind in game.kinds}
        # A game with one kind of card needs no `kind` for it.
        usual = game.registered[0].name if len(game.registered) == 1 else None
        by_kind = [
            {"if": {"properties": {"kind": {"const": kind}}, "required": ["kind"] * (kind != usual)}, "then": rule}
            for kind, rule in rules.items()
        ]
        needs_kind = {} if usual else {"anyOf": [{"required": ["kind"]}, _IS_VARIANT]}
        branches.append({"if": is_game, "then": {**needs_kind, "allOf": by_kind}})
    selectors = {
        "game": {"enum": list(GAMES)},
        "kind": {"enum": list(dict.fromkeys(kind.name for kind in BUNDLED.kinds))},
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
    for name, group in schema["properties"].items():
        if "required" in group:
            needs["properties"][name] = {"required": group["required"]}
            loose[name] = {key: part for key, part in group.items() if key != "required"}
    return schema | {"properties": loose, "required": ["name"], "if": _IS_VARIANT, "else": needs}


def settings_schema() -> dict[str, Any]:
    schema = json_schema(SETTINGS)
    tables = {game.name: json_schema(game.house_rules_rule(game.tables)) for game in map(bundled_game, GAMES)}
    schema["properties"]["rules"] |= {
        "type": ["object", "null"],
        "properties": tables[DEFAULT_GAME]["properties"] | tables,
    }
    return {"$schema": _DRAFT, "title": "cardgen.yaml", **schema}


def schema_comment(relative_path: str) -> str:
    """The line that tells an editor which schema a YAML file follows."""
    return f"# yaml-language-server: $schema={relative_path}\n"
