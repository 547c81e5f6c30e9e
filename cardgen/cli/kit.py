"""The `kit` command, which prints everything for one battle."""

import re
from pathlib import Path
from typing import Any

import click

from cardgen.cli import options
from cardgen.cli.battles import MOST_BATTLES, fighting_progress, limit_work
from cardgen.cli.progress import renderer_with_progress
from cardgen.cli.tokens import hex_size
from cardgen.core.problems import OptionError
from cardgen.print.pages.imposition import FLIPS, HOW_TO_PRINT
from cardgen.print.products.kit import PARTS, Kit, build_kit
from cardgen.print.revisions.earlier import in_its_language, names_needed
from cardgen.print.revisions.manifest import read_manifest
from cardgen.project.loading import load_deck
from cardgen.project.lookup import recorded_battle
from cardgen.project.settings import Project, Ruleset
from cardgen.rules.scenario import Scenario
from cardgen.write.disk.target import Target


def _parts(ctx: click.Context, param: click.Parameter, values: tuple[str, ...]) -> set[str]:
    words = (word for value in values for word in re.split(r"[,\s]+", value) if word)
    return {options.LooseChoice(PARTS).convert(word, param, ctx) for word in words}


@click.command()
@click.argument("names", nargs=-1, metavar="SCENARIO|FLEET...")
@options.combined(options.look_in, options.output(None, "The PDF to write. [default: kit.pdf, or kit-reprint.pdf]"))
@click.option("--changed-since", type=options.PATH, metavar="OLD.pdf", help="Only what needs replacing in that kit.")
@click.option("--without", multiple=True, callback=_parts, metavar="PARTS", help=f"Leave out: {', '.join(PARTS)}.")
@click.option("--only", multiple=True, callback=_parts, metavar="PARTS", help="Print these parts alone.")
@click.option(
    "--battles",
    type=click.IntRange(1, MOST_BATTLES),
    metavar="N",
    help="How many to fight for the odds. [default: 1000, and fewer with many vessels]",
)
@hex_size("--hex-size")
@click.option("--layout", type=options.LooseChoice(FLIPS), help="Which edge the printer flips on. [default: duplex]")
@options.combined(options.rules, options.paper, options.size, options.spacing, options.back_offset)
@options.combined(options.look, options.speed)
def kit(
    names: tuple[str, ...],
    paths: tuple[Path, ...],
    output: Target | None,
    changed_since: Path | None,
    without: set[str],
    only: set[str],
    battles: int | None,
    across: float,
    rules: Ruleset,
    jobs: int | None,
    no_cache: bool,
    **choices: Any,
) -> None:
    """Print all that a table needs for one battle, as one double-sided job.

    Name a scenario, or up to four sides. Each may be yours or a bundled one. With --changed-since, the earlier kit
    can name them.
    """
    scenario, project = _battle(names, paths, rules, changed_since)
    output = output or options.usual_target("kit-reprint.pdf" if changed_since else "kit.pdf")
    if only & {"briefing", "odds"}:  # the odds stand on the briefing
        only |= {"briefing", "odds"}
    parts = [part for part in PARTS if part in (only or PARTS) and part not in without]
    wanted, tally = Kit(scenario, project, options.printing(project, scenario.cards, choices), across, parts), None
    wanted.check(output)
    if simulation := wanted.simulation_for_briefing:
        limit_work(battles := battles or wanted.usual_battles, simulation.size)
        tally = simulation.tally(battles, jobs=jobs, progress=fighting_progress())
    contents = build_kit(wanted, output, renderer_with_progress(jobs, no_cache), tally, changed_since)
    if not contents:
        click.echo(f"Nothing needs replacing since {changed_since}, so nothing was written.")
        return
    how_to_print = HOW_TO_PRINT[wanted.double_sided.layout]
    click.echo(f"Wrote {output.path}: {scenario.name}, on {wanted.printing.paper.title()} paper. {how_to_print}")
    for part in contents:
        click.echo(f"  {part.pages:>7}  {part.title}")


def _battle(
    names: tuple[str, ...], paths: tuple[Path, ...], rules: Ruleset, changed_since: Path | None
) -> tuple[Scenario, Project]:
    earlier = read_manifest(changed_since).cards if changed_since else []
    rules = in_its_language(rules, earlier, changed_since)
    if names:
        lookup = options.lookup(paths, rules, names)
        return lookup.battle(names), lookup.project
    if not (battle := next((card.battle for card in earlier if card.battle), None)):
        raise OptionError("name a scenario or its sides, or give --changed-since an earlier kit")
    deck = load_deck(paths, rules=rules).sound(names_needed(earlier))
    options.report(deck.problems)
    return recorded_battle(deck, battle)
