"""The `calibrate` command, which prints a test sheet for lining up backs with fronts."""

from pathlib import Path
from typing import Any

import click

from cardgen.cli import options
from cardgen.core.printing import Printing
from cardgen.print.pages.imposition import FLIPS, HOW_TO_PRINT, Grid
from cardgen.print.products.calibrate import build_calibration
from cardgen.print.render.renderer import Renderer
from cardgen.project.settings import Projects
from cardgen.write.disk.target import Target
from cardgen.write.translations.review import printing_warnings


@click.command()
@options.combined(options.output("calibrate.pdf"), options.paper, options.size, options.spacing)
@click.option("--layout", type=options.LooseChoice(FLIPS), help="As you will print the deck. [default: duplex]")
@options.combined(options.back_offset, options.language)
def calibrate(output: Target, **choices: Any) -> None:
    """Print a test sheet that lines up backs with fronts.

    Hold it to the light to read off --back-offset. Give that option here to check a setting.
    """
    project = Projects(options.ruleset(click.get_current_context())).of(Path())
    options.report(project.warnings)
    # The sheet has two sides even where the deck has one, and its marks must be solid to show through.
    defaults = {name: value for name, value in project.printing.items() if name != "layout" or value in FLIPS}
    printing = Printing.chosen(defaults, theme="color", **choices)
    options.report(printing_warnings(project, (), printing.templates))
    # The offset is the printer's, whatever the cards; their size only limits how far the backs can move.
    grid = Grid.for_printing(printing) if any(choices[name] for name in ("size", "bleed", "gap")) else None
    build_calibration(output, printing, Renderer())
    click.echo(f"Wrote {output.path}. {HOW_TO_PRINT[printing.layout]} Then follow the steps on its back.")
    if grid:
        click.echo(f"A sheet of {printing.size} cards holds {grid.capacity}, with {grid.room} beside and above them.")
