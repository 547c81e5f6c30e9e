"""The `rules` and `schema` commands, which print the rule tables and the JSON Schemas."""

import json
from pathlib import Path

import click

from cardgen.cli import options
from cardgen.core.problems import OptionError
from cardgen.project.own_games import game_named
from cardgen.project.settings import Projects, Ruleset
from cardgen.write.json_schemas import definitions_schema, game_schema, settings_schema
from cardgen.write.rules_listing import rules_listing


@click.command()
@options.combined(options.game_of_rules, options.rules)
def rules(game: str, rules: Ruleset) -> None:
    """Print the rule tables in force, ready to paste into cardgen.yaml."""
    project = Projects(rules).of(Path())
    options.report(project.warnings)
    game = game_named(game, [project.games])
    click.echo(rules_listing(project.games[game], project.tables(game), project.edition), nl=False)


@click.command()
@click.option("--settings", is_flag=True, help="For cardgen.yaml, instead of definitions.")
@click.option("--game-file", is_flag=True, help="For a game.yaml, instead of definitions.")
@options.rules
def schema(settings: bool, game_file: bool, rules: Ruleset) -> None:
    """Print a JSON Schema, so that editors complete fields."""
    if settings and game_file:
        raise OptionError("give --settings or --game-file, not both")
    # A game's schema is wanted most while the game has mistakes, so it needs no project.
    of_project = settings_schema if settings else definitions_schema
    found = game_schema() if game_file else of_project(Projects(rules).of(Path()))
    click.echo(json.dumps(found, indent=2, ensure_ascii=False))
