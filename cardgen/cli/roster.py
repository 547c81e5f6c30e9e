"""The `roster` command, which gives a fleet as plain text."""

from pathlib import Path

import click

from cardgen.cli import options
from cardgen.language.messages import speaking
from cardgen.print.views.roster_text import roster_text
from cardgen.project.settings import Ruleset
from cardgen.write.translations.review import printing_warnings


@click.command()
@click.argument("names", nargs=-1, required=True, metavar="FLEET...")
@options.combined(options.look_in, options.rules, options.language)
def roster(names: tuple[str, ...], paths: tuple[Path, ...], rules: Ruleset) -> None:
    """Print a fleet as plain text, for a forum or a chat.

    It gives each vessel's figures, cost, damage and log. A scenario stands for its sides.
    """
    lookup = options.lookup(paths, rules, names)
    fleets = [fleet for name in names for fleet in lookup.fleets(name)]
    project = lookup.project
    options.report(printing_warnings(project, [own.card for fleet in fleets for own in fleet.everyone], None))
    with speaking(project.language):
        click.echo("\n\n\n".join(map(roster_text, fleets)))
