"""Reporting an error of the operating system, such as a full disk, that no command has explained."""

import os
import sys
from contextlib import suppress

import click

from cardgen.core.files import is_out_of_room
from cardgen.core.problems import Location, Problem

_OTHERWISE = "Check that the disk has room, and that you may use this place."


def report_system_error(error: OSError) -> None:
    advice = "Make room on the disk, and run this again." if is_out_of_room(error) else _OTHERWISE
    problem = Problem(Location(str(error.filename or "")), f"cannot finish: {error.strerror or error}", advice)
    with suppress(OSError):
        click.echo(problem, err=True)
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            # Discard the output, or Python would flush it again at exit and print a second error.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
