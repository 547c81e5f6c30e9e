"""How this program was started, so that a page which has lost it can say how to start it again."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

from cardgen.core.record import Mutable

_ANY_PORT = re.compile(r" --port[ =]0\b")


class StartCommand(Mutable):
    command: str
    folder: str


def start_command() -> StartCommand:
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    # pixi.toml runs scripts/start.py, which users never type, and which may move them to another folder.
    if Path(sys.argv[0]).name == "start.py" and (folder := os.environ.get("STARTED_IN")):
        return StartCommand(command=join(["pixi", "run", "cardgen", *sys.argv[1:]]), folder=folder)
    if Path(sys.argv[0]).name == "__main__.py":
        program, *arguments = sys.orig_argv
    else:
        program, *arguments = sys.argv
    # A program that the shell found by its name arrives with its whole path.
    name = Path(program).name.removesuffix(".exe")
    if (found := shutil.which(name)) and Path(found).with_suffix("") == Path(program).with_suffix(""):
        program = name
    return StartCommand(command=join([program, *arguments]), folder=str(Path.cwd()))


def name_the_port(run: StartCommand, address: str, asked: int | None, usual: int) -> None:
    """A page that has lost its server comes back only if that is started on the same port."""
    if not asked and (taken := urlsplit(address).port) != usual:
        run.command = f"{_ANY_PORT.sub('', run.command)} --port {taken}"
