"""The `aid` command, which prints the rules of battle on one sheet."""

from typing import Any

import click

from cardgen.cli import options
from cardgen.cli.progress import renderer_with_progress
from cardgen.core.printing import Printing
from cardgen.core.problems import counted
from cardgen.print.pages.imposition import HOW_TO_PRINT
from cardgen.print.products.aid import LAYOUT, build_aid, project_here
from cardgen.project.own_games import game_named
from cardgen.project.settings import Ruleset
from cardgen.write.disk.target import Target


@click.command()
@options.combined(options.rules, options.output("aid.pdf"), options.paper, options.look)
@options.game_of_rules
@options.no_cache
def aid(game: str, rules: Ruleset, output: Target, no_cache: bool, **choices: Any) -> None:
    """Print the rules of battle on one double-sided sheet.

    A game that has no such sheet prints its rule cards.
    """
    project = project_here(rules)
    options.report(project.warnings)
    printing = Printing.chosen(project.printing, **choices)
    pages = build_aid(
        project, output, printing, renderer_with_progress(None, no_cache), game_named(game, [project.games])
    )
    click.echo(
        f"Wrote {output.path}: the rules of edition {project.edition} on "
        f"{counted(pages, f'{printing.paper.title()} page')}. {HOW_TO_PRINT[LAYOUT]}"
    )
