"""The command line. Commands are thin, and each is imported only when it is called."""

import atexit
import gc
import io
import signal
import sys
import threading
from collections.abc import Iterator
from importlib import import_module
from typing import Any

import click

from cardgen.cli.failure import report_system_error
from cardgen.core.problems import CardgenError, OptionError
from cardgen.read.spelling import nearest
from cardgen.rules.game import Game
from cardgen.rules.registry import DEFAULT_GAME, bundled_game

# Each command, in the order of --help, and the module here that holds it. The games add their own.
_COMMANDS = {
    "edit": "edit",
    "init": "starting",
    "new": "starting",
    "check": "check",
    "explain": "explain",
    "stats": "stats",
    "preview": "preview",
    "build": "build",
    "sheet": "build",
    "tokens": "tokens",
    "aid": "aid",
    "map": "map",
    "kit": "kit",
    "roster": "roster",
    "calibrate": "calibrate",
    "export": "export",
    "diff": "diff",
    "translate": "translate",
    "rules": "tables",
    "schema": "tables",
    "doctor": "doctor",
}
_INTERRUPTED = 130


def _games_commands() -> Iterator[tuple[str, Game[Any]]]:
    """Only the default game is written in Python, so no other has commands."""
    return ((command, bundled_game(DEFAULT_GAME)) for command in bundled_game(DEFAULT_GAME).commands)


class _Commands(click.Group):
    def main(self, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().main(*args, **kwargs)
        except OSError as error:
            report_system_error(error)
            sys.exit(1)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*_COMMANDS, *(name for name, _ in _games_commands())]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name in _COMMANDS:
            module = import_module(f"{__name__}.{_COMMANDS[cmd_name]}")
        elif game := next((game for name, game in _games_commands() if name == cmd_name), None):
            module = game.module(f"commands.{cmd_name}")
        elif not ctx.resilient_parsing and (close := nearest(cmd_name, self.list_commands(ctx))):
            ctx.fail(f"No such command '{cmd_name}'. Did you mean '{close}'?")
        else:
            return None
        command: click.Command = getattr(module, cmd_name)
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except CardgenError as error:
            click.echo(error, err=True)
            ctx.exit(1)
        except OptionError as error:
            raise click.UsageError(str(error)) from None
        except KeyboardInterrupt:
            click.echo("\nInterrupted. No file was left half written.", err=True)
            ctx.exit(_INTERRUPTED)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="cardgen")
def main() -> None:
    """Cards and record sheets for skyship battles, from a few lines of YAML.

    New here? `cardgen build` prints the bundled deck, and `cardgen init my-fleet` starts your own.
    """
    # A run is short, so frequent garbage collection, and the last one at exit, would only slow it.
    gc.set_threshold(400_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        # Piped output is UTF-8 everywhere; a terminal that lacks a character gets a stand-in, not a crash.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    if threading.current_thread() is threading.main_thread():
        # SIGTERM cleans up just as Ctrl-C does.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
