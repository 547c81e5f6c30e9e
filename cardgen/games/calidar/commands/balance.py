"""The `balance` command, which fights every card against every other to test their points."""

import json
import math
from pathlib import Path

import click

from cardgen.cli import options
from cardgen.cli.battles import fighting_progress, limit_work
from cardgen.core.printing import Printing
from cardgen.core.problems import counted, refusal
from cardgen.games.calidar.battle.balance import TOLERANCE, Balance, appraise
from cardgen.games.calidar.battle.sides import GAME, can_fight, fighting_tables, own_parts
from cardgen.games.calidar.commands import options as shared
from cardgen.print.pages.pdf import check_pdf
from cardgen.print.render.pango import require_pango
from cardgen.project.settings import Ruleset
from cardgen.write.disk.target import Target

_MOST_CARDS = 60
_VERDICTS = {"more": "worth more", "less": "worth less", "fair": ""}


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
    """Set every Calidar card against every other."""
    deck = shared.under_one_project(options.sound_deck(paths, rules, None, only), paths, rules, only)
    given = [card for card in deck.only(only) if card.game == GAME]
    cards, not_fought = list(filter(can_fight, given)), own_parts(given)
    if not 2 <= len(cards) <= _MOST_CARDS:
        message = f"balance takes 2 to {_MOST_CARDS} Calidar cards, not {len(cards):,}"
        advice = "Name other files or folders, or choose cards with --only."
        raise refusal("", message, "\n".join([advice, *not_fought]))
    limit_work(battles, 2 * math.comb(len(cards), 2))
    if output := output or (None if style == "json" else options.usual_target("balance.pdf")):
        # Find out that the PDF cannot be written before the battles are fought.
        check_pdf(output)
        require_pango()
    edition = deck.project.edition
    found = appraise(cards, fighting_tables(deck.project), edition, battles, seed, jobs, fighting_progress())
    if style == "json":
        click.echo(
            json.dumps(
                _as_json(found) | ({"not_modelled": not_fought} if not_fought else {}), indent=2, ensure_ascii=False
            )
        )
    else:
        click.echo("\n".join([*_table(found), "", *shared.caveats(not_fought)]))
    if output:
        from cardgen.games.calidar.reports.heat_map_pdf import build_heat_map

        build_heat_map(found, output, Printing.chosen(deck.project.printing, paper=paper))
        click.echo(f"Wrote {output.path}.", err=style == "json")


def _as_json(found: Balance) -> dict[str, object]:
    names = [card.name for card in found.cards]
    cards = [
        {
            "name": card.name,
            "points": card.points,
            "worth": card.worth,
            "verdict": card.verdict,
            "wins": card.wins,
            "losses": card.losses,
            "draws": card.draws,
            "against": {
                name: share and round(share, 4) for name, share in zip(names, row, strict=True) if name != card.name
            },
        }
        for card, row in zip(found.cards, found.shares, strict=True)
    ]
    return {"battles": found.battles, "seed": found.seed, "edition": found.edition, "cards": cards}


def _table(found: Balance) -> list[str]:
    width, fought = max(len(card.name) for card in found.cards), found.battles * (len(found.cards) - 1)
    lines = [f"{'':{width}}  Points   Worth   Wins  Draws"]
    for card in found.cards:
        figures = f"{card.points:>6,}  {card.worth:>6,}  {card.wins / fought:>5.0%}  {card.draws / fought:>5.0%}"
        lines.append(f"{card.name:{width}}  {figures}  {_VERDICTS[card.verdict]}".rstrip())
    lines += ["", f"{counted(found.battles, 'battle')} for each pair, edition {found.edition}, seed {found.seed}."]
    for verdict in ("more", "less"):
        if named := [card.name for card in found.cards if card.verdict == verdict]:
            lines.append(f"Worth {verdict} than their points: {', '.join(named)}.")
    if all(card.verdict == "fair" for card in found.cards):
        lines.append(f"Every card is worth its points, within {TOLERANCE - 1:.0%}.")
    return lines
