"""The `check` command, which reports every problem in the definitions."""

import json
from collections import Counter
from pathlib import Path
from typing import Any

import click

from cardgen.cli import options
from cardgen.core.problems import Problem, as_checked, counted
from cardgen.project.settings import Ruleset
from cardgen.rules.card import Card
from cardgen.write.translations.review import checking_warnings


@click.command()
@options.combined(options.deck, options.output_format("text", "json", "github"))
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
def check(paths: tuple[Path, ...], game: str | None, rules: Ruleset, style: str, strict: bool) -> None:
    """Validate definitions, and hold their claims against the rules."""
    deck = options.open_deck(paths, rules, game, with_examples=True)
    deck.problems = as_checked([*deck.problems, *checking_warnings(deck)])
    errors = sum(problem.severity == "error" for problem in deck.problems)
    warnings = len(deck.problems) - errors
    if style == "json":
        click.echo(json.dumps([_as_json(problem) for problem in deck.problems], indent=2, ensure_ascii=False))
    else:
        for problem in deck.problems:
            click.echo(_as_annotation(problem) if style == "github" else problem)
        found = f"Found {counted(errors, 'error')} and {counted(warnings, 'warning')}."
        others = Counter(own.kind for own in deck.definitions if not isinstance(own, Card))
        games = [own for own in deck.project.games.whole if deck.game in (None, own.name)]
        checked = [
            counted(len(deck.definitions) - others.total(), "card"),
            *(counted(count, kind) for kind, count in others.items()),
            *[counted(len(games), "game")] * bool(games and not deck.definitions),
            *[counted(deck.examples, "example")] * bool(deck.examples),
        ]
        click.echo(found if deck.problems else f"Checked {', '.join(checked)}: no problems.")
    if errors or (strict and warnings):
        raise SystemExit(1)


def _as_json(problem: Problem) -> dict[str, Any]:
    words = {"severity": problem.severity, "message": problem.message, "hint": problem.hint}
    return {**problem.location.as_json(), **words, **problem.facts}


def _as_annotation(problem: Problem) -> str:
    """The problem as a workflow command, which GitHub shows beside the line at fault."""

    def escaped(text: str, special: str = "") -> str:
        return "".join(f"%{ord(letter):02X}" if letter in f"%\r\n{special}" else letter for letter in text)

    file, line, column = problem.location.file, problem.location.line, problem.location.column
    place = f"file={escaped(Path(file).as_posix(), ':,')}" + (f",line={line},col={column}" if line else "")
    # GitHub marks only ten on their lines, and its log shows the rest by their messages alone.
    message = f"{problem.location}: {problem.message}\n{problem.hint}".strip().removeprefix(": ")
    return f"::{problem.severity}{f' {place}' if file else ''}::{escaped(message)}"
