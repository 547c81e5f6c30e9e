"""`edit`."""

from contextlib import suppress
from pathlib import Path

import click

from cardgen.cli import options
from cardgen.cli.preview import keep_open, page_options
from cardgen.print.render.pango import require_pango
from cardgen.web.files.opening import NEW_FOLDER, open_project
from cardgen.web.server.app import EDITOR_PORT, editing


@click.command(epilog=f"With no DIR it is this folder, or {NEW_FOLDER} if this one holds other things.")
@click.argument("folder", type=options.PATH, required=False, metavar="[DIR]")
@page_options(EDITOR_PORT)
def edit(folder: Path | None, port: int | None, no_open: bool) -> None:
    """Make and print cards in the browser, with no YAML.

    Opens the project in DIR, or starts one there.
    """
    require_pango()
    folder, is_new = open_project(folder)
    # Ctrl-C is how this command is meant to end.
    with suppress(KeyboardInterrupt), editing(folder, port) as address:
        click.echo(f"The editor is at {address}")
        started = "Started a project" if is_new else "Your work is saved"
        click.echo(f"{started} in {folder}. Keep this window open while you work; Ctrl-C stops it.", err=True)
        keep_open(address, no_open)
