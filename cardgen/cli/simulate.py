"""`simulate`."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

import click

from cardgen.battle.narration import Narrator
from cardgen.battle.sides import Roster, Side, line_up, unmodelled, vessel_names
from cardgen.battle.trials import Arena, Tally, interval
from cardgen.cli import battles as shared
from cardgen.cli import options
from cardgen.deck.loading import load_deck
from cardgen.deck.project import Ruleset
from cardgen.definitions.spelling import quote
from cardgen.printing import Printing
from cardgen.problems import counted

Band = tuple[float, float]


def _band(_ctx: click.Context, _param: click.Parameter, value: str | None) -> Band | None:
    if value is None:
        return None
    found = re.fullmatch(r"(\d{1,3}(?:\.\d+)?) ?%? ?(?:[-–—:/]|to) ?(\d{1,3}(?:\.\d+)?) ?%?", value.strip())
    if not found or not float(found[1]) <= float(found[2]) <= 100:
        raise click.BadParameter(f"{quote(value)} is not a range of percentages. Write the lower first, as in 40-60.")
    return float(found[1]), float(found[2])


@click.command()
@click.argument("first", metavar="SIDE")
@click.argument("second", metavar="SIDE")
@click.option("--in", "paths", type=options.PATH, multiple=True, metavar="PATH", help="Look for the cards here.")
@shared.battle_options(1000, "How many to fight.")
@click.option("--log", is_flag=True, help="Tell the first battle in words, with every roll.")
@click.option("--replay", type=options.PATH, metavar="FILE.pdf", help="Draw the first battle, round by round.")
@click.option("--fair", metavar="40-60", callback=_band, help="Exit 1 if the first side's share is outside this.")
@click.pass_context
def simulate(
    ctx: click.Context,
    first: str,
    second: str,
    paths: tuple[Path, ...],
    battles: int,
    seed: int,
    style: str,
    rules: Ruleset,
    jobs: int | None,
    paper: str | None,
    log: bool,
    replay: Path | None,
    fair: Band | None,
) -> None:
    """Fight Calidar battles, and give the odds.

    A SIDE is the name of one of your cards or of a bundled one, or several with counts: "3 Petrel + Roc".
    """
    deck = shared.one_rulebook(load_deck(paths, rules=rules).sound(), paths, rules)
    options.report(deck.problems)
    roster = Roster(deck)
    sides = [roster.side(first), roster.side(second)]
    cards, match = line_up(sides)
    # One battle is all that a log or a replay needs, unless the odds are asked for too.
    if (log or replay) and not fair and ctx.get_parameter_source("battles") == click.core.ParameterSource.DEFAULT:
        battles = 1
    shared.limit_work(battles, sum(map(len, match)))
    shared.mention_old_edition(roster.edition)
    arena, story = Arena([card.model for card in cards], roster.tables), []
    if log or replay:
        field, names = arena.battle(match, str(seed), 0), vessel_names(sides)
        titles = (
            [side.name for side in sides] if sides[0].name != sides[1].name else ["The first side", "The second side"]
        )
        story = list(Narrator(field, names, titles).lines()) if log else []
        if replay:
            from cardgen.publish.replay import build_replay

            printing = Printing.chosen(deck.project.printing, paper=paper)
            pages = build_replay(field, sides, seed, roster.edition, replay, printing)
            click.echo(f"Wrote {replay}: {counted(field.round, 'round')} on {counted(pages, 'page')}.", err=True)
    (tally,) = arena.tallies([match], battles, [str(seed)], jobs, shared.fighting_progress())
    if style == "json":
        report = _as_json(sides, tally, seed, roster.edition) | {
            "not_modelled": ["altitude", "heroes", *unmodelled(cards)]
        }
        click.echo(json.dumps(report | ({"log": story} if log else {}), indent=2, ensure_ascii=False))
    else:
        odds = _table(sides, tally, seed, roster.edition) if battles > 1 or not log else []
        blocks = (story, odds, shared.caveats(cards, in_full=True))
        click.echo("\n\n".join("\n".join(block) for block in blocks if block))
    if fair:
        _hold_fair(sides[0], tally, fair)


def _as_json(sides: Sequence[Side], tally: Tally, seed: int, edition: int) -> dict[str, object]:
    return {
        "battles": tally.total(),
        "seed": seed,
        "edition": edition,
        "draws": tally.draws,
        "rounds": {"median": tally.rounds(50), "p10": tally.rounds(10), "p90": tally.rounds(90)},
        "sides": [
            {"name": side.name, "points": side.points, "wins": tally.wins(index)} for index, side in enumerate(sides)
        ],
        "margin": round(max(_margin(tally.wins(index), tally.total()) for index in (0, 1)), 4),
    }


def _table(sides: Sequence[Side], tally: Tally, seed: int, edition: int) -> list[str]:
    total, width = tally.total(), max(len("Draws"), *(len(side.name) for side in sides))
    rows = [(side.name, f"{side.points:,}", tally.wins(index)) for index, side in enumerate(sides)]
    lines = [f"{'':{width}}  Points     Wins   Share"]
    lines += [
        f"{name:{width}}  {points:>6}  {wins:>7,}  {wins / total:>6.1%} ± {100 * _margin(wins, total):.1f}"
        for name, points, wins in [*rows, ("Draws", "", tally.draws)]
    ]
    return [
        *lines,
        "",
        f"{counted(total, 'battle')}, edition {edition}, seed {seed}. The margins hold 95 times in 100.",
        f"Rounds: median {tally.rounds(50)}; eight battles in ten take {tally.rounds(10)} to {tally.rounds(90)}.",
    ]


def _margin(wins: int, battles: int) -> float:
    least, most = interval(wins, battles)
    return max(wins / battles - least, most - wins / battles)


def _hold_fair(side: Side, tally: Tally, band: Band) -> None:
    if tally.share is None:
        verdict = "no battle was decided"
    elif not band[0] * tally.decided <= 100 * tally.wins(0) <= band[1] * tally.decided:
        verdict = f"{side.name} wins {tally.share:.1%} of the decided battles, outside {band[0]:g} to {band[1]:g}%"
    else:
        return
    click.echo(f"Not fair: {verdict}.", err=True)
    raise SystemExit(1)
