"""The `rules` and `schema` commands, which print the rule tables and the JSON Schemas."""

import json
from pathlib import Path

import click

from cardgen.cli import options
from cardgen.project.settings import Projects, Ruleset
from cardgen.rules.registry import DEFAULT_GAME, GAMES
from cardgen.write.json_schemas import definitions_schema, settings_schema
from cardgen.write.rules_listing import rules_listing


@click.command()
@click.option("--game", type=options.LooseChoice(GAMES), default=DEFAULT_GAME, show_default=True, help="Whose tables.")
@options.rules
def rules(game: str, rules: Ruleset) -> None:
    """Print the rule tables in force, ready to paste into cardgen.yaml."""
    project = Projects(rules).of(Path())
    options.report(project.warnings)
    click.echo(rules_listing(game, project.tables(game), project.edition), nl=False)


@click.command()
@click.option("--settings", is_flag=True, help="For cardgen.yaml, instead of definitions.")
@options.rules
def schema(settings: bool, rules: Ruleset) -> None:
    """Print a JSON Schema, so that editors complete fields."""
    project = Projects(rules).of(Path())
    click.echo(json.dumps(settings_schema() if settings else definitions_schema(project), indent=2, ensure_ascii=False))
