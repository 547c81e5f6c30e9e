"""The `tokens` command, which prints hex tiles, counters and a wind compass."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from cardgen.cli import options
from cardgen.cli.progress import renderer_with_progress
from cardgen.core.printing import INCH, MILLIMETRE
from cardgen.core.problems import counted
from cardgen.print.products.tokens import USUAL_TILE, build_tokens, described
from cardgen.project.settings import Ruleset
from cardgen.read.schema import scalars
from cardgen.read.spelling import quote
from cardgen.write.disk.target import Target

_LENGTH = re.compile(r"""([\d.,]+)\s*(?:(mm|cm)|in|inch|inches|["”″])?""")
_UNITS = {None: INCH, "mm": MILLIMETRE, "cm": 10 * MILLIMETRE}


def _points(_ctx: click.Context, _param: click.Parameter, value: str) -> float:
    if not (found := _LENGTH.fullmatch(value.strip().lower())):
        raise click.BadParameter(f"{quote(value)} is not a length. Write inches or millimetres: 1.5, 1.5in or 38mm.")
    try:
        return scalars.number(found[1]) * _UNITS[found[2]]
    except scalars.Unreadable as error:
        raise click.BadParameter(f"{error.message}. {error.hint}") from None


def hex_size(*flags: str) -> Callable[[options.Command], options.Command]:
    return click.option(
        *flags,
        "across",
        metavar="LENGTH",
        default=f"{USUAL_TILE / INCH:g}in",
        show_default=True,
        callback=_points,
        help="The map's hexes, from side to side: 1.5, 1.5in or 38mm.",
    )


@click.command()
@options.combined(options.deck, options.output("tokens.pdf"), options.only)
@hex_size("--size", "--hex-size")
@options.combined(options.paper, options.look, options.speed)
def tokens(
    paths: tuple[Path, ...],
    game: str | None,
    rules: Ruleset,
    output: Target,
    only: tuple[str, ...],
    across: float,
    jobs: int | None,
    no_cache: bool,
    **choices: Any,
) -> None:
    """Print hex tiles, counters and a wind compass."""
    deck = options.sound_deck(paths, rules, game, only)
    printing = options.printing(deck.project, deck.definitions, choices)
    renderer = renderer_with_progress(jobs, no_cache)
    tiles, pages = build_tokens(deck.only(only), output, printing, renderer, across, deck.project.title)
    click.echo(
        f"Wrote {output.path}: {counted(tiles, 'tile')} of {described(across)} and their counters on "
        f"{counted(pages, f'{printing.paper.title()} page')}. Print at actual size (100%), on one side."
    )
