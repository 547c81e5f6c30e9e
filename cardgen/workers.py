"""Spreading jobs over processes."""

import gc
import multiprocessing
import os
import signal
import sys
import tempfile
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from cardgen.problems import refusal

Task = TypeVar("Task")
Outcome = TypeVar("Outcome")

_MOST_BY_DEFAULT = 8


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, _MOST_BY_DEFAULT)


def start_method() -> str:
    """A fork has WeasyPrint imported already, but is safe only on Linux, with no other thread running."""
    return "fork" if sys.platform == "linux" and threading.active_count() == 1 else "spawn"


def in_parallel(attempt: Callable[[Task], Outcome], jobs: Sequence[Task], count: int) -> Iterator[tuple[int, Outcome]]:
    """Yield each job's index and outcome as it finishes. However this ends, no worker outlives it.

    The standard pools either hang when a worker dies or cannot be stopped at once, hence plain pipes.
    """
    context: Any = multiprocessing.get_context(start_method())
    waiting = iter(enumerate(jobs))
    processes, busy = [], []
    # Workers are killed rather than asked to stop, so their temporary files are ours to remove.
    scratch = tempfile.TemporaryDirectory(prefix="cardgen-", ignore_cleanup_errors=True)
    try:
        for _ in range(count):
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs, attempt, scratch.name), daemon=True)
            process.start()
            processes.append(process)
            theirs.close()
            busy.append(ours)
        for pipe in busy:
            pipe.send(next(waiting))
        while busy:
            ready = wait(busy)
            for pipe in [pipe for pipe in busy if pipe in ready]:
                finished, following = pipe.recv(), next(waiting, None)
                pipe.send(following)
                if following is None:
                    busy.remove(pipe)
                yield finished
    except (EOFError, ConnectionError):
        advice = "The machine may be short of memory. Try again with --jobs 1."
        raise refusal("", "a worker process died, so nothing was written", advice) from None
    finally:
        for process in processes:
            process.kill()
        for process in processes:
            process.join()
        scratch.cleanup()


def _serve(pipe: Connection, attempt: Callable[[Task], Outcome], scratch: str) -> None:
    tempfile.tempdir = scratch
    # Ctrl-C is the parent's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    # Layout makes many short-lived cycles; without this the collector rescans all of WeasyPrint for them.
    gc.freeze()
    gc.set_threshold(50_000)
    with suppress(EOFError, ConnectionError):
        while task := pipe.recv():
            pipe.send((task[0], attempt(task[1])))


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
