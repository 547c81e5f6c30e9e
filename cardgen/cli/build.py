"""The `build` and `sheet` commands, which print the cards and their record sheets."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from cardgen.cli import options
from cardgen.cli.progress import renderer_with_progress
from cardgen.core.cache import key_for
from cardgen.core.problems import counted
from cardgen.print.pages.imposition import HOW_TO_PRINT, offset_caution
from cardgen.print.products.cards import build_deck
from cardgen.print.products.sheets import build_sheets
from cardgen.print.render.fingerprint import toolchain
from cardgen.print.revisions.earlier import in_its_language, names_needed
from cardgen.print.revisions.manifest import read_manifest
from cardgen.project.cached_definitions import Memo
from cardgen.project.settings import Ruleset
from cardgen.read.schema.validation import verdicts_kept
from cardgen.write.disk.target import Target


@click.command()
@options.deck
@options.output(None, "The PDF to write. [default: deck.pdf, or reprint.pdf]")
@options.only
@options.reference
@click.option("--changed-since", type=options.PATH, metavar="OLD.pdf", help="Only the cards that need replacing.")
@options.combined(options.paper, options.size, options.layout, options.spacing, options.back_offset)
@options.combined(options.look, options.speed)
def build(
    paths: tuple[Path, ...],
    game: str | None,
    rules: Ruleset,
    output: Target | None,
    only: tuple[str, ...],
    reference: bool,
    changed_since: Path | None,
    jobs: int | None,
    no_cache: bool,
    **choices: Any,
) -> None:
    """Print the deck as a PDF."""
    renderer = renderer_with_progress(jobs, no_cache)
    memo = Memo(renderer.cache, toolchain())
    rules, needed = _following(rules, only, changed_since)
    with verdicts_kept(memo.cache, key_for("verdicts", memo.toolchain, str(Path.cwd()))):
        deck = options.sound_deck(paths, rules, game, needed, memo=memo)
    printing = options.printing(deck.project, deck.definitions, choices)
    output = output or options.usual_target("reprint.pdf" if changed_since else "deck.pdf")
    built = build_deck(deck, output, printing, renderer, only=only, reference=reference, changed_since=changed_since)
    if not built.cards:
        click.echo(f"No card needs replacing since {changed_since}, so nothing was written.")
        return
    pages = counted(built.pages, "page" if printing.layout == "cards" else f"{printing.paper.title()} page")
    click.echo(f"Wrote {output.path}: {counted(built.cards, 'card')} on {pages}. {HOW_TO_PRINT[printing.layout]}")
    if printing.layout == "cards" and printing.bleed:
        click.echo(f"For the print shop: each page has {printing.bleed:g} mm of bleed around its trim box.")
    if caution := offset_caution(printing):
        click.echo(caution, err=True)


@click.command()
@options.deck
@options.output(None, "The PDF to write. [default: sheets.pdf, or sheets-reprint.pdf]")
@options.only
@click.option("--changed-since", type=options.PATH, metavar="OLD.pdf", help="Only the sheets that need replacing.")
@options.combined(options.paper, options.look, options.speed)
def sheet(
    paths: tuple[Path, ...],
    game: str | None,
    rules: Ruleset,
    output: Target | None,
    only: tuple[str, ...],
    changed_since: Path | None,
    jobs: int | None,
    no_cache: bool,
    **choices: Any,
) -> None:
    """Print record sheets to mark in battle."""
    rules, needed = _following(rules, only, changed_since)
    deck = options.sound_deck(paths, rules, game, needed)
    printing = options.printing(deck.project, deck.definitions, choices)
    renderer = renderer_with_progress(jobs, no_cache)
    output = output or options.usual_target("sheets-reprint.pdf" if changed_since else "sheets.pdf")
    pages = build_sheets(deck, output, printing, renderer, only=only, changed_since=changed_since)
    if changed_since and not pages:
        click.echo(f"No sheet needs replacing since {changed_since}, so nothing was written.")
        return
    click.echo(
        f"Wrote {output.path}: {counted(pages, f'{printing.paper.title()} page')}. Print at actual size, on one side."
    )


def _following(rules: Ruleset, only: Sequence[str], changed_since: Path | None) -> tuple[Ruleset, Sequence[str]]:
    """What to read the deck by, and the cards that must be free of errors. Naming none means all of them."""
    if not changed_since:
        return rules, only
    earlier = read_manifest(changed_since).cards
    return in_its_language(rules, earlier, changed_since), only or names_needed(earlier)
