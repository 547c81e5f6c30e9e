"""The `explain` command, which shows how each stat is worked out."""

from pathlib import Path

import click

from cardgen.cli import options
from cardgen.core.problems import has_errors
from cardgen.project.deck import Deck
from cardgen.project.loading import load_deck
from cardgen.project.settings import Ruleset
from cardgen.project.spreadsheets import is_spreadsheet
from cardgen.read import spelling
from cardgen.rules.explanation import explanation


@click.command()
@click.argument("path", type=options.PATH)
@click.argument("stat", required=False)
@options.combined(options.game, options.rules, options.only)
def explain(path: Path, stat: str | None, game: str | None, rules: Ruleset, only: tuple[str, ...]) -> None:
    """Show each stat's arithmetic, rule section and standing.

    PATH may also be a card's name. Given a STAT, it also lists the table values behind it.
    """
    if not path.exists() and _is_a_name(path, deck := load_deck(rules=rules, game=game)):
        only = (str(path),)
    else:
        deck = load_deck([path], rules=rules, game=game)
    deck = deck.excused(only)
    options.report(deck.problems)
    cards = deck.only(only)
    if stat and cards:
        known = dict.fromkeys(name for card in cards for name in card.workings)
        if not (matched := spelling.match(stat, known)):
            raise click.BadParameter(f"no card here has '{stat}'. {spelling.suggest(stat, known)}", param_hint="STAT")
        stat, cards = matched, [card for card in cards if matched in card.workings]
    for card in cards:
        click.echo(click.style(card.name, bold=True) + f" ({card.location.file})")
        for worked in [card.workings[stat]] if stat else card.workings.values():
            value, *rest = explanation(worked, with_tables=bool(stat))
            click.echo("\n".join([click.style(value, bold=True), *rest]))
        click.echo()
    # A failed claim is the usual reason to ask, and has now been explained.
    if has_errors(problem for problem in deck.problems if not problem.facts):
        raise SystemExit(1)


def _is_a_name(path: Path, deck: Deck) -> bool:
    """What looks like a file's path is one, unless a definition has that name, with or without an error."""
    if len(path.parts) == 1 and not (path.suffix.lower() in (".yaml", ".yml") or is_spreadsheet(path)):
        return True
    return bool(spelling.match(str(path), [own.name for own in deck.definitions]) or deck.faults_of(str(path)))
