"""The `init` and `new` commands, which write a starter project, definition or game."""

from pathlib import Path

import click

from cardgen.cli import options
from cardgen.core.problems import OptionError
from cardgen.project.own_games import how_to_start
from cardgen.read.schema import scalars
from cardgen.read.spelling import match
from cardgen.rules.registry import DEFAULT_GAME
from cardgen.write.starters.definition import write_definition
from cardgen.write.starters.game import write_game
from cardgen.write.starters.project import write_project
from cardgen.write.starters.workflow import workflow_advice

_MOST_POINTS = 10**12


@click.command()
@click.argument("folder", type=options.PATH, default=".", metavar="[DIR]")
def init(folder: Path) -> None:
    """Start a project with sample definitions and a CI workflow."""
    for path in write_project(folder):
        click.echo(f"Wrote {path}")
    if advice := workflow_advice():
        click.echo(advice, err=True)
    click.echo(f"Next, {'' if folder == Path() else f'in {folder}, '}run cardgen preview or cardgen build.")


def _points(text: str) -> float:
    if not 0 < (points := scalars.amount(text)) <= _MOST_POINTS:
        raise scalars.Unreadable(f"{text} is out of range", f"Give more than 0, and at most {_MOST_POINTS:,}.")
    return points


@click.command()
@click.argument("kind")
@click.argument("name")
@click.option("--like", metavar="NAME", help="Copy this one of yours, or this bundled one.")
@click.option("--points", metavar="N", callback=options.read_by(_points), help="Muster a fleet that costs this much.")
@click.option("--game", metavar="NAME", help=f"Which game it is for: {options.GAME_HELP}. [default: {DEFAULT_GAME}]")
@click.option("-o", "--output", type=options.PATH, help="The file to write. [default: in its kind's folder]")
def new(kind: str, name: str, like: str | None, points: float | None, game: str | None, output: Path | None) -> None:
    """Write a commented definition or game to edit.

    KIND is ship, monster, fleet, scenario, a kind of your own, or game.
    """
    if not match(kind, ["game"]):
        written = write_definition(kind, name, like=like, game=game, output=output, points=points)
        click.echo(f"Wrote {written.path}, for {written.game.title}")
        options.report(written.problems)
    elif points or game or output:
        raise OptionError("a new game goes in games/NAME, and takes no option but --like")
    else:
        path, started = write_game(name, like)
        click.echo(f"Wrote {path}. {how_to_start(started)}")
