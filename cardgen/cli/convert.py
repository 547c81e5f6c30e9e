"""`convert`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cardgen.cli import options
from cardgen.problems import counted, has_errors, shown

if TYPE_CHECKING:
    from cardgen.convert.run import Outcome

_COLUMNS = {"class": "Class", "sr": "SR", "ar": "AR", "mv": "MV"}


@click.command()
@click.argument("files", nargs=-1, type=options.PATH, metavar="FILE...")
@options.output("monsters", "The folder for the definitions.")
@click.option("--system", metavar="NAME", help="The source's game, if it is misjudged: 5e, osr, osric or pf2e.")
@click.option("--only", multiple=True, metavar="NAME", help="Just this monster, flier or not. May be repeated.")
@click.option("--all", "take_all", is_flag=True, help="Take monsters that do not fly, too.")
@click.option("--force", is_flag=True, help="Replace definitions that exist.")
def convert(
    files: tuple[Path, ...], output: Path, system: str | None, only: tuple[str, ...], take_all: bool, force: bool
) -> None:
    """Turn other games' stat blocks into monster definitions.

    FILE is a file, a folder, or - for standard input. Its format is told from its content: 5e JSON, Foundry VTT,
    Obsidian, Markdown, pasted text, old-school blocks, CSV or XLSX.
    """
    # Not at the top: --help imports every command.
    from cardgen.convert import run

    if not files and sys.stdin.isatty():
        raise click.UsageError("Name a file or a folder, or - to paste a stat block.")
    outcome = run.convert(files or [Path("-")], run.Options(output, system, only, take_all, force))
    options.report(outcome.problems)
    _print_summary(outcome, output)
    if has_errors(outcome.problems):
        raise SystemExit(1)


def _print_summary(outcome: "Outcome", output: Path) -> None:
    click.echo(f"Converted {counted(len(outcome.written), 'monster')} into {shown(output)}.")
    if outcome.fixed_life:
        click.echo(f"For {outcome.fixed_life:,} of them the source has no usable hit dice, so fixed hit points count.")
    if outcome.flightless:
        click.echo(f"Left out {counted(outcome.flightless, 'monster')} with no flying speed; --all takes them too.")
    if outcome.failed:
        click.echo(f"Could not convert {counted(outcome.failed, 'record')}; the errors say why.")
    if outcome.written:
        rows = [(name, [stats[stat] for stat in _COLUMNS]) for name, stats in outcome.written]
        width = max(len("Name"), *(len(name) for name, _ in rows))
        click.echo()
        for name, cells in [("Name", list(_COLUMNS.values())), *rows]:
            click.echo(name.ljust(width) + "".join(f"{cell:>7}" for cell in cells))
