"""The `init` and `new` commands, which write a starter project or definition."""

from pathlib import Path

import click

from cardgen.cli import options
from cardgen.rules.registry import BUNDLED, DEFAULT_GAME, GAMES, bundled_game
from cardgen.write.starters.definition import write_definition
from cardgen.write.starters.project import write_project
from cardgen.write.starters.workflow import workflow_advice


@click.command()
@click.argument("folder", type=options.PATH, default=".", metavar="[DIR]")
def init(folder: Path) -> None:
    """Start a project with sample definitions and a CI workflow."""
    for path in write_project(folder):
        click.echo(f"Wrote {path}")
    if advice := workflow_advice():
        click.echo(advice, err=True)
    click.echo(f"Next, {'' if folder == Path() else f'in {folder}, '}run cardgen preview or cardgen build.")


@click.command()
@click.argument("kind", type=options.LooseChoice(list(dict.fromkeys(kind.name for kind in BUNDLED.kinds))))
@click.argument("name")
@click.option("--like", metavar="NAME", help="Copy this one of yours, or this bundled one.")
@click.option("--points", type=click.IntRange(1, 1_000_000), metavar="N", help="Muster a fleet worth this much.")
@click.option("--game", type=options.LooseChoice(GAMES), help=f"Which game it is for. [default: {DEFAULT_GAME}]")
@click.option("-o", "--output", type=options.PATH, help="The file to write. [default: in its kind's folder]")
def new(kind: str, name: str, like: str | None, points: int | None, game: str | None, output: Path | None) -> None:
    """Write a commented definition to edit."""
    path, game = write_definition(kind, name, like=like, game=game, output=output, points=points)
    click.echo(f"Wrote {path}, for {bundled_game(game).title}")
