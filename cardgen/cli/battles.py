"""What the commands that simulate battles share."""

from collections.abc import Callable

import click

from cardgen.cli.progress import progress_bar
from cardgen.core.problems import OptionError
from cardgen.rules.game import EDITIONS

MOST_BATTLES = 1_000_000
_MOST_VESSELS = 10_000_000  # added up over all the battles of a run


def limit_work(battles: int, vessels: int) -> None:
    if battles * vessels > _MOST_VESSELS:
        raise OptionError(f"that is too much for one run: give --battles {_MOST_VESSELS // vessels} or fewer")


def fighting_progress() -> Callable[[int, int], None]:
    return progress_bar("Fighting", "Fought")


def mention_old_edition(edition: int) -> None:
    if edition < EDITIONS[-1]:
        latest = EDITIONS[-1]
        click.echo(
            f"These are edition {edition}'s house defaults. Edition {latest} is tuned for play: "
            f"try --edition {latest}, and to keep it, put edition: {latest} in cardgen.yaml.",
            err=True,
        )
