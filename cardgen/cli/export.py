"""The `export` commands, which save the cards as images, as a spreadsheet or for Tabletop Simulator."""

from collections import Counter
from pathlib import Path
from typing import Any

import click

from cardgen.cli import options
from cardgen.cli.progress import renderer_with_progress
from cardgen.core.printing import Printing
from cardgen.core.problems import counted
from cardgen.print.pages.images import DPI
from cardgen.print.products.cards import chosen_cards
from cardgen.print.products.export import PRESETS, Exported, export_png, export_tts, image_size
from cardgen.print.products.spreadsheet import export_spreadsheet, spreadsheet_cards
from cardgen.print.products.table_map import USUAL_PIXELS
from cardgen.print.products.tile_images import export_tiles, tile_image_size
from cardgen.print.render.renderer import Renderer
from cardgen.project.settings import Ruleset
from cardgen.rules.card import Card
from cardgen.write.disk.target import Target

_shared = options.combined(options.deck, options.only, options.reference, options.size, options.look, options.speed)


@click.group()
def export() -> None:
    """Save cards or tiles as images, or cards as a spreadsheet or for Tabletop Simulator."""


@export.command()
@options.output("png", "The folder to write to.")
@click.option("--preset", type=options.LooseChoice(PRESETS), help="A print shop's pixel size, with bleed.")
@options.bleed
@_shared
def png(output: Target, preset: str | None, bleed: float | None, **shared: Any) -> None:
    """Save each face as an image, at 300 dpi."""
    cards, printing, renderer, _ = _prepared(**shared)
    exported = export_png(cards, output, printing, renderer, preset, bleed or 0)
    width, height = image_size(printing.size, preset, bleed or 0)
    with_bleed = f", with bleed for {preset}" if preset else f", with {bleed:g} mm of bleed" if bleed else ""
    click.echo(
        f"Wrote {output.path}: {counted(exported.cards, 'card')} as {len(exported.files):,} images of "
        f"{width} × {height} pixels at {DPI} dpi{with_bleed}."
    )
    _mention_leftovers(output.path, exported)


@export.command()
@options.output("tts", "The folder to write to.")
@click.option("--base-url", metavar="URL", help="Where you will upload the images, so that other players see them.")
@_shared
def tts(output: Target, base_url: str | None, **shared: Any) -> None:
    """Save a deck for Tabletop Simulator."""
    cards, printing, renderer, title = _prepared(**shared)
    exported = export_tts(cards, output, printing, renderer, title, base_url)
    *images, saved = exported.files
    click.echo(f"Wrote {output.path}: {counted(exported.cards, 'card')} on {len(images)} images.")
    click.echo(f"Copy {output.path / saved} into Tabletop Simulator's Saves/Saved Objects folder.")
    click.echo(
        f"Upload the images to {base_url}"
        if base_url
        else "Leave the images where they are. Only this computer can see them; for other players, use --base-url."
    )
    _mention_leftovers(output.path, exported)


@export.command()
@click.argument("names", nargs=-1, metavar="[SCENARIO|SIDE...]")
@options.combined(options.look_in, options.output("tiles", "The folder to write to."))
@click.option(
    "--pixels",
    type=click.IntRange(20, 1000),
    default=USUAL_PIXELS,
    show_default=True,
    metavar="N",
    help="From side to side, as for the map's picture.",
)
@options.combined(options.rules, options.look, options.speed)
def tiles(
    names: tuple[str, ...],
    paths: tuple[Path, ...],
    output: Target,
    pixels: int,
    rules: Ruleset,
    jobs: int | None,
    no_cache: bool,
    **choices: Any,
) -> None:
    """Save each vessel's tile as an image, for a virtual tabletop.

    Name a scenario or up to four sides, or else get the tiles of all your cards.
    """
    if names:
        lookup = options.lookup(paths, rules, names)
        cards, project = lookup.battle(names).cards, lookup.project
    else:
        deck = options.sound_deck(paths, rules, None, ())
        cards, project = deck.only(()), deck.project
    printing, renderer = options.printing(project, cards, choices), renderer_with_progress(jobs, no_cache)
    exported, (width, height) = export_tiles(cards, output, printing, renderer, pixels), tile_image_size(pixels)
    click.echo(f"Wrote {output.path}: {counted(exported.cards, 'tile')} of {width:,} × {height:,} pixels.")
    click.echo(f"Each fits a flat-topped hex that is {pixels} pixels from side to side, and has its bow at the top.")
    _mention_leftovers(output.path, exported)


@export.command()
@options.combined(options.output("cards.csv", "The file to write."), options.deck, options.only)
def csv(**shared: Any) -> None:
    """Save the cards as one table, a row each, which reads back the same."""
    _save_spreadsheet(".csv", **shared)


@export.command()
@options.combined(options.output("cards.xlsx", "The file to write."), options.deck, options.only)
def xlsx(**shared: Any) -> None:
    """Save the cards as a workbook, a sheet for each kind, which reads back the same."""
    _save_spreadsheet(".xlsx", **shared)


def _save_spreadsheet(
    suffix: str, output: Target, paths: tuple[Path, ...], game: str | None, rules: Ruleset, only: tuple[str, ...]
) -> None:
    deck = options.sound_deck(paths, rules, game, only)
    cards = spreadsheet_cards(deck, only)
    warnings = export_spreadsheet(deck, cards, output, suffix)
    click.echo(f"Wrote {output.path}: {counted(len(cards), 'card')}.")
    if others := Counter(own.kind for own in deck.definitions if not isinstance(own, Card)):
        left_out = " and ".join(counted(count, kind) for kind, count in others.items())
        click.echo(f"Left out {left_out}: a spreadsheet holds only cards.", err=True)
    options.report(warnings)


def _prepared(
    paths: tuple[Path, ...],
    game: str | None,
    rules: Ruleset,
    only: tuple[str, ...],
    reference: bool,
    jobs: int | None,
    no_cache: bool,
    **choices: Any,
) -> tuple[list[Card], Printing, Renderer, str]:
    deck = options.sound_deck(paths, rules, game, only)
    cards = chosen_cards(deck, only, reference=reference)
    printing = options.printing(deck.project, deck.definitions, choices)
    return cards, printing, renderer_with_progress(jobs, no_cache), deck.project.title


def _mention_leftovers(folder: Path, exported: Exported) -> None:
    if older := exported.leftovers:
        found = f"{counted(len(older), 'image')} that this export did not write, such as {older[0]}"
        click.echo(f"{folder} also holds {found}. Nothing was deleted.", err=True)
