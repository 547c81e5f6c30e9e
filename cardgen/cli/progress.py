"""Showing how far a long task has come."""

import sys
import time
from collections.abc import Callable

import click

from cardgen.core.cache import Cache
from cardgen.print.render.renderer import Renderer

_BAR = 30
# A terminal's line is redrawn; a log gets a new one, so less often.
_SECONDS_BETWEEN = {True: 0.1, False: 2}


def progress_bar(doing: str, done_word: str) -> Callable[[int, int], None]:
    """A function to call with how many things are done, and how many there are in all."""
    terminal = sys.stderr.isatty()
    last, started = time.monotonic(), False

    def show(done: int, total: int) -> None:
        nonlocal last, started
        if time.monotonic() - last < _SECONDS_BETWEEN[terminal] and not (started and done == total):
            return
        last, started = time.monotonic(), True
        if not terminal:
            click.echo(f"{done_word} {done} of {total}", err=True)
        else:
            bar = ("#" * (_BAR * done // total)).ljust(_BAR, "-")
            click.echo(f"\r{doing} [{bar}] {done} of {total}", err=True, nl=done == total)

    return show


def renderer_with_progress(jobs: int | None, no_cache: bool) -> Renderer:
    return Renderer(Cache(None) if no_cache else Cache.of_user(), jobs, progress_bar("Drawing", "Drawn"))
