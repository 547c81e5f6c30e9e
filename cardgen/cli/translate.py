"""The `translate` command, which writes a catalog for the user to fill in."""

from pathlib import Path

import click

from cardgen.cli import options
from cardgen.core.problems import counted
from cardgen.language.codes import english_name, is_real
from cardgen.write.translations.own_catalog import write_catalog


@click.command()
@click.argument("language")
@click.option("--game", metavar="NAME", help=f"Only this game's phrases: {options.GAME_HELP}.")
def translate(language: str, game: str | None) -> None:
    """Start or update locale/LANGUAGE.po, to add or mend a language.

    LANGUAGE is a code or a name, such as es, pt-BR or Spanish, or a name of your own. All that you have written in
    the file is kept.
    """
    done = write_catalog(language, game, Path())
    options.report(done.problems)
    if done.problems:
        click.echo("The text of those definitions is not listed. Mend them, and run this again.", err=True)
    left = f"{done.remaining:,} {'remains' if done.remaining == 1 else 'remain'}" if done.remaining else "None remains"
    click.echo(f"Wrote {done.path}: {counted(done.phrases, 'phrase')} for {english_name(done.code)}.")
    of_cards = f", of which {done.of_cards:,} {'is' if done.of_cards == 1 else 'are'} cards' own text"
    click.echo(f"{left} to translate{of_cards * bool(done.of_cards)}.")
    if done.fuzzy:
        click.echo(f"{counted(done.fuzzy, 'translation is', 'translations are')} marked fuzzy, and so not printed.")
    if not is_real(done.code):
        click.echo(f"{english_name(done.code)} is no language that cardgen knows, so it counts and lists as English.")
    click.echo(f"To print in it, give --language {done.code}, or put language: {done.code} in cardgen.yaml.")
