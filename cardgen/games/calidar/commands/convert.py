"""The `convert` command, which turns other games' stat blocks into definitions."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import click

from cardgen.cli import options
from cardgen.core.problems import counted, has_errors, shown

if TYPE_CHECKING:
    from cardgen.games.calidar.convert.run import ConvertOutcome

_COLUMNS = {"class": "Class", "sr": "SR", "ar": "AR", "mv": "MV"}
_SYSTEMS = "5e, osr, osric, shadowdark, 3.5e, pf1e or pf2e"


@click.command()
@click.argument("files", nargs=-1, type=options.PATH, metavar="FILE...")
@click.option("-o", "--output", type=options.PATH, help="The folder for the definitions. [default: monsters]")
@click.option("--system", metavar="NAME", help=f"The source's game, if it is misjudged: {_SYSTEMS}.")
@click.option("--only", multiple=True, metavar="NAME", help="Just this ship or monster, flier or not. May be repeated.")
@click.option("--all", "take_all", is_flag=True, help="Take monsters that do not fly, too.")
@click.option("--force", is_flag=True, help="Replace definitions that exist.")
def convert(
    files: tuple[Path, ...], output: Path | None, system: str | None, only: tuple[str, ...], take_all: bool, force: bool
) -> None:
    """Turn other games' stat blocks into monsters and ships.

    FILE is a file, a folder, or - for standard input. Its format is told from its content: the JSON or XML of most
    5e tools, Obsidian, Markdown, pasted text, old-school blocks, CSV or a workbook.
    """
    # This is slow to import, and --help imports every command.
    from cardgen.games.calidar.convert import run

    if not files and sys.stdin.isatty():
        raise click.UsageError("Name a file or a folder, or - to paste a stat block.")
    folder = output or Path("monsters")
    outcome = run.convert(files or [Path("-")], run.ConvertOptions(folder, system, only, take_all, force, bool(output)))
    options.report(outcome.problems)
    _print_summary(outcome, folder)
    if has_errors(outcome.problems):
        raise SystemExit(1)


def _print_summary(outcome: "ConvertOutcome", output: Path) -> None:
    written = outcome.written
    ships = sum(card.kind == "ship" for card in written)
    kinds = [counted(len(written) - ships, "monster")] if len(written) > ships or not ships else []
    click.echo(f"Converted {' and '.join(kinds + [counted(ships, 'ship')] * bool(ships))} into {shown(output)}.")
    for line in _counts(outcome):
        click.echo(line)
    if not written:
        return
    has_warnings = any(card.warnings for card in written)
    width = max(len("Name"), *(len(card.name) for card in written))
    rows = [(card.name, [card.stats[stat] for stat in _COLUMNS], str(card.warnings or "")) for card in written]
    click.echo()
    for name, cells, warnings in [("Name", list(_COLUMNS.values()), "Warnings" * has_warnings), *rows]:
        click.echo(f"{name:<{width}}{''.join(f'{cell:>7}' for cell in cells)}{warnings:>10}".rstrip())


def _counts(outcome: "ConvertOutcome") -> Iterator[str]:
    if outcome.fixed_life:
        yield f"For {outcome.fixed_life:,} of them the source has no usable hit dice, so fixed hit points count."
    if outcome.harmless:
        yield f"For {outcome.harmless:,} of them no attack has a rating, so they do no damage in a battle."
    if outcome.dice_left_as_text:
        actions = counted(outcome.dice_left_as_text, "damaging action")
        yield f"Kept as text {actions} used outside a monster's turn, such as reactions and legendary actions."
    if outcome.flightless:
        yield f"Left out {counted(outcome.flightless, 'monster')} with no flying speed; --all takes them too."
    if outcome.grounded:
        yield f"Left out {counted(outcome.grounded, 'vehicle')} that cannot be a skyship."
    if warned := [card.warnings for card in outcome.written if card.warnings]:
        yield f"Check {len(warned):,} of them, with {counted(sum(warned), 'warning')} in all."
    if outcome.failed:
        yield f"Could not convert {counted(outcome.failed, 'record')}; the errors say why."
