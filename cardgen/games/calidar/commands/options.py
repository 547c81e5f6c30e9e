"""What `simulate` and `balance` share."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

import click

from cardgen.cli import options
from cardgen.cli.battles import MOST_BATTLES
from cardgen.cli.options import Command
from cardgen.project.deck import Deck
from cardgen.project.loading import load_deck
from cardgen.project.settings import Ruleset


def battle_options(default: int, description: str) -> Callable[[Command], Command]:
    return options.combined(
        click.option(
            "--battles",
            type=click.IntRange(1, MOST_BATTLES),
            default=default,
            show_default=True,
            metavar="N",
            help=description,
        ),
        click.option("--seed", type=int, default=1, show_default=True, metavar="N", help="Picks the dice."),
        options.output_format("table", "json"),
        options.rules,
        options.jobs,
        options.paper,
        options.language,
    )


def under_one_project(deck: Deck, paths: Iterable[Path], rules: Ruleset, only: Sequence[str]) -> Deck:
    """The deck under the tables of its first definition's project, since all vessels must fight by the same rules."""
    if not deck.has_several_projects:
        return deck
    return load_deck(list(paths), rules=rules, project=deck.project).sound(only)


def caveats(unmodelled: Sequence[str] = ()) -> list[str]:
    return [
        "Simulated with cardgen's stand-in rules and tactics, and not playtested.",
        "Not modelled: altitude, heroes' own actions, and abilities and notes that are only text"
        + ".:"[bool(unmodelled)],
        *(f"  {line}" for line in unmodelled),
    ]
