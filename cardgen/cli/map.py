"""The `map` command, which prints a hex map or saves it as a picture."""

from pathlib import Path
from typing import Any

import click

from cardgen.cli import options
from cardgen.cli.progress import renderer_with_progress
from cardgen.cli.tokens import hex_size
from cardgen.core.problems import OptionError, counted
from cardgen.print.products.aid import project_here
from cardgen.print.products.table_map import (
    IMAGE_SUFFIXES,
    USUAL_PIXELS,
    build_map,
    build_map_image,
    chart_of,
    plain_chart,
)
from cardgen.print.products.tokens import described
from cardgen.project.settings import Ruleset
from cardgen.rules.battlefield import LARGEST_MAP, SMALLEST_MAP, Battlefield
from cardgen.rules.registry import DEFAULT_GAME
from cardgen.write.disk.target import Target

_EXTENT = click.IntRange(SMALLEST_MAP, LARGEST_MAP)


@click.command()
@click.argument("names", nargs=-1, metavar="[SCENARIO]")
@options.combined(options.look_in, options.output("map.pdf", "The PDF to write, or a .png, .jpg or .webp picture."))
@click.option("--columns", type=_EXTENT, metavar="N", help="Of a plain map. [default: as the rules set up]")
@click.option("--rows", type=_EXTENT, metavar="N", help="Of a plain map. [default: as the rules set up]")
@hex_size("--hex-size", "--size")
@click.option(
    "--pixels",
    type=click.IntRange(20, 1000),
    metavar="N",
    help=f"A picture's hexes, from side to side. [default: {USUAL_PIXELS}]",
)
@click.option("--key", is_flag=True, help="Add the key under a picture. On paper, a map always has it.")
@options.combined(options.rules, options.paper, options.look, options.speed)
def map(
    names: tuple[str, ...],
    paths: tuple[Path, ...],
    output: Target,
    columns: int | None,
    rows: int | None,
    across: float,
    pixels: int | None,
    key: bool,
    rules: Ruleset,
    jobs: int | None,
    no_cache: bool,
    **choices: Any,
) -> None:
    """Print a map of numbered hexes: a plain one, or a scenario's."""
    if names and (columns or rows):
        raise OptionError("a scenario sets the size of its own map: change it there, or leave out its name")
    if names:
        lookup = options.lookup(paths, rules, names)
        project, chart = lookup.project, chart_of(lookup.battle(names), across)
    else:
        project = project_here(rules)
        ground = project.games[DEFAULT_GAME].typed_tables(project.tables(DEFAULT_GAME)).ground
        chart = plain_chart(Battlefield(columns or ground.columns, rows or ground.rows), project, across)
    printing, renderer = options.printing(project, (), choices), renderer_with_progress(jobs, no_cache)
    extent = f"{chart.battlefield.columns} × {chart.battlefield.rows} hexes"
    if output.path.suffix.lower() in IMAGE_SUFFIXES:
        width, height, pixels = build_map_image(chart, output, printing, renderer, pixels, has_key=key)
        click.echo(f"Wrote {output.path}: {extent} in {width:,} × {height:,} pixels.")
        click.echo(
            f"Its hexes are flat-topped and {pixels} pixels from side to side, and the second column is the lower."
        )
    elif pixels:
        raise OptionError("--pixels is for a picture: give -o map.png")
    else:
        pages = counted(build_map(chart, output, printing, renderer), f"{printing.paper.title()} page")
        advice = "Print at actual size (100%), on one side."
        click.echo(f"Wrote {output.path}: {extent} of {described(across)} on {pages}. {advice}")
