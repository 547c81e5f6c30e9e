"""The `simulate` command, which fights one battle many times and gives the odds."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

import click

from cardgen.cli import options
from cardgen.cli.battles import fighting_progress, limit_work
from cardgen.core.problems import counted
from cardgen.games.calidar.battle.odds.engagement import Engagement
from cardgen.games.calidar.battle.odds.sides import Side, vessel_names
from cardgen.games.calidar.battle.words.log import LogWriter
from cardgen.games.calidar.commands import options as shared
from cardgen.print.views.condition import absence, losses_in_words
from cardgen.project.settings import Ruleset
from cardgen.read.spelling import quote
from cardgen.rules.objective_words import WAY_WORDS
from cardgen.rules.odds import Tally
from cardgen.write.disk.target import Target

Band = tuple[float, float]


def _band(_ctx: click.Context, _param: click.Parameter, value: str | None) -> Band | None:
    if value is None:
        return None
    found = re.fullmatch(r"(\d{1,3}(?:\.\d+)?) ?%? ?(?:[-–—:/]|to) ?(\d{1,3}(?:\.\d+)?) ?%?", value.strip())
    if not found or not float(found[1]) <= float(found[2]) <= 100:
        raise click.BadParameter(f"{quote(value)} is not a range of percentages. Write the lower first, as in 40-60.")
    return float(found[1]), float(found[2])


@click.command()
@click.argument("first", metavar="SIDE|SCENARIO")
@click.argument("second", metavar="[SIDE]", required=False)
@options.look_in
@shared.battle_options(1000, "How many to fight.")
@click.option("--log", is_flag=True, help="Tell the first battle in words, with every roll.")
@click.option(
    "--replay",
    type=options.PATH,
    callback=options.as_target,
    metavar="FILE.pdf",
    help="Draw the first battle, round by round.",
)
@options.force
@click.option("--fair", metavar="40-60", callback=_band, help="Exit 1 if the first side's share is outside this.")
@click.pass_context
def simulate(
    ctx: click.Context,
    first: str,
    second: str | None,
    paths: tuple[Path, ...],
    battles: int,
    seed: int,
    style: str,
    rules: Ruleset,
    jobs: int | None,
    paper: str | None,
    log: bool,
    replay: Target | None,
    fair: Band | None,
) -> None:
    """Fight Calidar battles, and give the odds.

    Name a SCENARIO, or two sides. A SIDE is a fleet, a card, or several cards with counts: "3 Petrel + Roc".
    Each may be yours or a bundled one.
    """
    named = [first] if second is None else [first, second]
    lookup = options.lookup(paths, rules, named)
    engagement = Engagement.named(lookup, named)
    sides, project = engagement.sides, lookup.project
    # One battle is all that a log or a replay needs, unless the odds are asked for too.
    if (log or replay) and not fair and ctx.get_parameter_source("battles") == click.core.ParameterSource.DEFAULT:
        battles = 1
    limit_work(battles, engagement.size)
    story = []
    if log or replay:
        battle, names = engagement.first_battle(seed), vessel_names(sides)
        titles = (
            [side.name for side in sides] if sides[0].name != sides[1].name else ["The first side", "The second side"]
        )
        story = list(LogWriter(battle, names, titles).lines()) if log else []
        if replay:
            from cardgen.games.calidar.reports.replay_pdf import build_replay

            printing = options.printing(project, [card for side in sides for card in side.cards], {"paper": paper})
            pages = build_replay(battle, sides, seed, project.edition, replay, printing)
            click.echo(f"Wrote {replay.path}: {counted(battle.round, 'round')} on {counted(pages, 'page')}.", err=True)
    tally = engagement.tally(battles, seed, jobs, fighting_progress())
    if style == "json":
        report = _as_json(sides, tally, seed, project.edition) | {
            "not_modelled": [*engagement.never_modelled, *engagement.unmodelled],
            "not_judged": engagement.unjudged,
        }
        click.echo(json.dumps(report | ({"log": story} if log else {}), indent=2, ensure_ascii=False))
    else:
        odds = _table(sides, tally, seed, project.edition) if battles > 1 or not log else []
        heading = "Not judged, since the simulator cannot read words:"
        unjudged = [heading, *(f"  {line}" for line in engagement.unjudged)] if engagement.unjudged else []
        blocks = (story, odds, _conditions(sides), shared.caveats(engagement.unmodelled) + unjudged)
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
            {"name": side.name, "points": side.points, "wins": tally.wins(index), "won_by": tally.won_by(index)}
            | _conditions_as_json(side)
            for index, side in enumerate(sides)
        ],
        "margin": round(max(tally.margin(index) for index in (0, 1)), 4),
    }


def _conditions_as_json(side: Side) -> dict[str, object]:
    damage = {card.name: card.condition.as_written for card in side.cards if card.condition.losses}
    found = {"damage": damage, "left_out": [card.name for card in side.absent]}
    return {name: value for name, value in found.items() if value}


def _conditions(sides: Sequence[Side]) -> list[str]:
    damaged = [
        f"  {card.name}: {losses_in_words(card)}" for side in sides for card in side.cards if card.condition.losses
    ]
    absent = [f"  {card.name}: {absence(card)}" for side in sides for card in side.absent]
    return ["Already lost at the start:", *damaged] * bool(damaged) + ["Left out:", *absent] * bool(absent)


def _table(sides: Sequence[Side], tally: Tally, seed: int, edition: int) -> list[str]:
    total, width = tally.total(), max(len("Draws"), *(len(side.name) for side in sides))
    rows = [(side.name, f"{side.points:,}", index) for index, side in enumerate(sides)]
    lines = [f"{'':{width}}  Points     Wins   Share"]
    lines += [
        f"{name:{width}}  {points:>6}  {tally.wins(side):>7,}  {tally.wins(side) / total:>6.1%}"
        f" ± {100 * tally.margin(side):.1f}"
        for name, points, side in [*rows, ("Draws", "", None)]
    ]
    return [
        *lines,
        "",
        *_how_won(sides, tally),
        f"{counted(total, 'battle')}, edition {edition}, seed {seed}. The margins hold 95 times in 100.",
        f"Rounds: median {tally.rounds(50)}; eight battles in ten take {tally.rounds(10)} to {tally.rounds(90)}.",
    ]


def _how_won(sides: Sequence[Side], tally: Tally) -> list[str]:
    """Nothing, where every win went to the last side in the fight."""
    ways = [{way: count for way, count in tally.won_by(side).items() if count} for side in (0, 1)]
    if {*ways[0], *ways[1]} <= {"last_side"}:
        return []
    return [
        f"{side.name} won {', '.join(f'{count:,} {WAY_WORDS[way]}' for way, count in own.items())}."
        for side, own in zip(sides, ways, strict=True)
        if own
    ]


def _hold_fair(side: Side, tally: Tally, band: Band) -> None:
    """Exit with 1 unless the first side's share of the decided battles lies within the band."""
    if tally.share is None:
        verdict = "no battle was decided"
    elif not band[0] * tally.decided <= 100 * tally.wins(0) <= band[1] * tally.decided:
        verdict = f"{side.name} wins {tally.share:.1%} of the decided battles, outside {band[0]:g} to {band[1]:g}%"
    else:
        return
    click.echo(f"Not fair: {verdict}.", err=True)
    raise SystemExit(1)
