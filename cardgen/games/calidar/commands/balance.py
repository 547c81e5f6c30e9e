"""The `balance` command, which fights every card against every other to test their points."""

import json
import math
from collections.abc import Sequence
from pathlib import Path

import click
from msgspec.structs import replace

from cardgen.cli import options
from cardgen.cli.battles import fighting_progress, limit_work
from cardgen.core.problems import refusal, shown
from cardgen.games.calidar.battle.odds.balance import MOST_WORK, Tournament
from cardgen.games.calidar.battle.odds.comparison import compare
from cardgen.games.calidar.battle.odds.sides import GAME, can_fight, fighting_tables, own_parts
from cardgen.games.calidar.commands import options as shared
from cardgen.games.calidar.reports.balance_text import Comparison, as_json, as_lines
from cardgen.print.pages.pdf import check_pdf
from cardgen.print.render.pango import require_pango
from cardgen.project.loading import load_deck
from cardgen.project.settings import Project, Ruleset
from cardgen.rules.card import Card
from cardgen.write.disk.target import Target

_MOST_CARDS = 60


@click.command()
@click.argument("paths", nargs=-1, type=options.PATH, metavar="[PATH]...")
@options.output(None, "The heat map. [default: balance.pdf, but none with JSON]")
@options.only
@shared.battle_options(40, "How many each pair fights.")
def balance(
    paths: tuple[Path, ...],
    output: Target | None,
    only: tuple[str, ...],
    battles: int,
    seed: int,
    style: str,
    rules: Ruleset,
    jobs: int | None,
    paper: str | None,
) -> None:
    """Set every Calidar card against every other.

    With --rules, also show each card before and after that file's changes.
    """
    deck = shared.under_one_project(options.sound_deck(paths, rules, None, only), paths, rules, only)
    given = [card for card in deck.only(only) if card.game == GAME]
    # In the order of their names, so that a card's dice do not depend on its points.
    cards, not_fought = sorted(filter(can_fight, given), key=lambda card: card.name), own_parts(given)
    if not 2 <= len(cards) <= _MOST_CARDS:
        message = f"balance takes 2 to {_MOST_CARDS} Calidar cards, not {len(cards):,}"
        advice = "Name other files or folders, or choose cards with --only."
        raise refusal("", message, "\n".join([advice, *not_fought]))
    limit_work(battles, MOST_WORK * (2 if rules.file else 1) * 2 * math.comb(len(cards), 2))
    if output := output or (None if style == "json" else options.usual_target("balance.pdf")):
        # Find out that the PDF cannot be written before the battles are fought.
        check_pdf(output)
        require_pango()
    tournament = Tournament.of(cards, fighting_tables(deck.project), seed, jobs)
    tournament.hold(battles, fighting_progress())
    found, comparison = tournament.balance(battles, seed, deck.project.edition), None
    if rules.file:
        earlier, project = _without_the_file(paths, rules, cards)
        changes = []
        if len(earlier) > 1:
            before = Tournament.of(list(earlier.values()), fighting_tables(project), seed, jobs)
            changes = compare(before, tournament, list(earlier), battles, fighting_progress())
        left_out = [card.name for place, card in enumerate(cards) if place not in earlier]
        comparison = Comparison(shown(rules.file), project.edition, changes, left_out)
    if style == "json":
        report = as_json(found, comparison) | ({"not_modelled": not_fought} if not_fought else {})
        click.echo(json.dumps(report, indent=2, ensure_ascii=False))
    else:
        click.echo("\n".join([*as_lines(found, comparison), "", *shared.caveats(not_fought)]))
    if output:
        from cardgen.games.calidar.reports.heat_map_pdf import build_heat_map

        build_heat_map(found, output, options.printing(deck.project, cards, {"paper": paper}))
        click.echo(f"Wrote {output.path}.", err=style == "json")


def _without_the_file(paths: Sequence[Path], rules: Ruleset, cards: Sequence[Card]) -> tuple[dict[int, Card], Project]:
    """The same cards by the project's own rules, under their places. One that needs the file is left out."""
    deck = load_deck(paths, rules=replace(rules, file=None))
    if deck.has_several_projects:
        deck = load_deck(paths, rules=deck.rules, project=deck.project)
    found = {(card.name, card.location, card.livery): card for card in deck.cards if can_fight(card)}
    keys = [(card.name, card.location, card.livery) for card in cards]
    return {place: found[key] for place, key in enumerate(keys) if key in found}, deck.project
