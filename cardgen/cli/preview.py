"""`preview`."""

import sys
import threading
import time
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from cardgen.cli import options
from cardgen.core.problems import CardgenError
from cardgen.project.loading import load_deck
from cardgen.project.settings import Projects
from cardgen.web.files.sources import Sources
from cardgen.web.server.app import PREVIEW_PORT, previewing


def page_options(usual_port: int) -> Callable[[Any], Any]:
    """For any command that serves a page."""
    port_help = f"0 picks a free one. [default: {usual_port}, or a free one if that is busy]"
    return options.combined(
        click.option("--port", type=click.IntRange(0, 65535), metavar="N", help=port_help),
        click.option("--no-open", is_flag=True, help="Only print the page's address."),
    )


def keep_open(address: str, no_open: bool) -> None:
    """Show a page in the browser, and wait until Ctrl-C raises KeyboardInterrupt."""
    if not no_open:
        # Some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    while True:
        time.sleep(1)


@click.command()
@options.combined(options.deck, options.size, options.look, page_options(PREVIEW_PORT))
def preview(port: int | None, no_open: bool, **sources: Any) -> None:
    """Show the cards in the browser, redrawn on save."""
    with suppress(CardgenError):  # the page shows faults in the files, but a wrong option cannot be mended there
        first = next(iter(sources["paths"]), Path())
        Projects(sources["rules"]).of(first if first.is_dir() else first.parent)
    if game := sources["game"]:
        sources["game"] = load_deck(sources["paths"], rules=sources["rules"], game=game).game or game
    # The drawing thread silences sys.stdout and sys.stderr while it imports WeasyPrint, which it may do at once.
    stdout, stderr = sys.stdout, sys.stderr
    # Ctrl-C is how this command is meant to end.
    with suppress(KeyboardInterrupt), previewing(Sources(**sources), port) as address:
        click.echo(f"Your cards are at {address}", stdout)
        click.echo("They are redrawn whenever you save. Press Ctrl-C to stop.", stderr)
        keep_open(address, no_open)
