"""The `aid` command, which prints the rules of battle on one sheet."""

from typing import Any

import click

from cardgen.cli import options
from cardgen.cli.progress import renderer_with_progress
from cardgen.core.problems import counted
from cardgen.print.pages.imposition import HOW_TO_PRINT
from cardgen.print.products.aid import LAYOUT, build_aid, deck_here
from cardgen.print.products.first_battle import build_first_battle
from cardgen.project.own_games import game_named
from cardgen.project.settings import Ruleset
from cardgen.write.disk.target import Target


@click.command()
@options.combined(options.rules, options.output(None, "The PDF to write. [default: aid.pdf, or first-battle.pdf]"))
@click.option("--first-battle", is_flag=True, help="Print instead a page that teaches one round, roll by roll.")
@options.combined(options.paper, options.look)
@options.game_of_rules
@options.no_cache
def aid(game: str, rules: Ruleset, output: Target | None, first_battle: bool, no_cache: bool, **choices: Any) -> None:
    """Print the rules of battle on one double-sided sheet.

    A game that has no such sheet prints its rule cards.
    """
    deck, project = deck_here(rules)
    options.report(project.warnings)
    name = game_named(game, [project.games])
    printing, renderer = options.printing(project, (), choices, [name]), renderer_with_progress(None, no_cache)
    output = output or options.usual_target("first-battle.pdf" if first_battle else "aid.pdf")
    page = f"{printing.paper.title()} page"
    if first_battle:
        pages = build_first_battle(deck, project, output, printing, renderer, name)
        click.echo(f"Wrote {output.path}: a first battle in edition {project.edition}, on {counted(pages, page)}.")
    else:
        pages = build_aid(project, output, printing, renderer, name)
        what = f"the rules of edition {project.edition} on {counted(pages, page)}"
        click.echo(f"Wrote {output.path}: {what}. {HOW_TO_PRINT[LAYOUT]}")
