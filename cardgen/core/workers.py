"""Running jobs in other processes: to use every core, or to be able to stop a job that takes too much."""

import gc
import math
import multiprocessing
import os
import signal
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from contextvars import ContextVar
from multiprocessing.connection import Connection, wait
from pathlib import Path
from types import ModuleType
from typing import Any, Literal, TypeVar

from cardgen.core.problems import refusal
from cardgen.core.record import Record

Task = TypeVar("Task")
Outcome = TypeVar("Outcome")

_MOST_BY_DEFAULT = 8
_WATCH_EVERY = 0.05  # seconds
_to_watcher = ContextVar[Connection | None]("to_watcher", default=None)
_deadline = ContextVar("deadline", default=math.inf)


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, _MOST_BY_DEFAULT)


def start_method() -> str:
    """A fork has WeasyPrint imported already, but is safe only on Linux, with no other thread running."""
    return "fork" if sys.platform == "linux" and threading.active_count() == 1 else "spawn"


class Overrun(Exception):
    """A job took more than it may, so its process was ended."""

    def __init__(self, index: int, resource: Literal["time", "memory"]) -> None:
        self.index, self.resource = index, resource


def in_parallel(attempt: Callable[[Task], Outcome], jobs: Sequence[Task], count: int) -> Iterator[tuple[int, Outcome]]:
    """Yield each job's index and outcome as it finishes. However this ends, no worker outlives it."""
    with closing(Workers()) as workers:
        yield from workers.run(attempt, jobs, count)


class Workers:
    """Processes that are kept from one run to the next, until they are closed or a run goes wrong.

    Given `most_memory` in bytes, each is watched: it may grow by no more, and must keep to any `time_limit`.
    The standard pools either hang when a worker dies or cannot be stopped at once, hence plain pipes.
    """

    def __init__(self, most_memory: int | None = None) -> None:
        self._most_memory = most_memory
        self._started: list[_Worker] = []
        self._lock = threading.Lock()

    def run(
        self, attempt: Callable[[Task], Outcome], jobs: Sequence[Task], count: int
    ) -> Iterator[tuple[int, Outcome]]:
        """Yield each job's index and outcome as it finishes. Raises Overrun."""
        with self._lock, ExitStack() as failure:
            failure.callback(self.close)
            try:
                while len(self._started) < count:
                    self._started.append(_Worker(self._most_memory))
                yield from self._share(attempt, jobs, self._started[:count])
            except (EOFError, ConnectionError):
                advice = "The machine may be short of memory. Try again with --jobs 1."
                raise refusal("", "a worker process died, so nothing was written", advice) from None
            failure.pop_all()

    def close(self) -> None:
        while self._started:
            self._started.pop().end()

    def _share(
        self, attempt: Callable[[Task], Outcome], jobs: Sequence[Task], workers: list["_Worker"]
    ) -> Iterator[tuple[int, Outcome]]:
        waiting, busy = iter(enumerate(jobs)), {worker.pipe: worker for worker in workers}
        for worker in workers:
            worker.pipe.send(_NewRun(attempt, Path.cwd()))
            worker.give(*next(waiting))
        while busy:
            ready = wait(busy, _WATCH_EVERY if self._most_memory else None)
            for pipe, worker in list(busy.items()):
                worker.watch()
                if pipe not in ready:
                    continue
                if isinstance(message := pipe.recv(), _Deadline):
                    worker.deadline = message.seconds
                    continue
                finished = worker.index
                if following := next(waiting, None):
                    worker.give(*following)
                else:
                    del busy[pipe]
                yield finished, message


def is_watched() -> bool:
    return _to_watcher.get() is not None


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Of processor time, so that a busy machine is no worse off. It holds only in a worker that is watched."""
    if not (pipe := _to_watcher.get()):
        yield
        return
    outer = _deadline.set(min(_deadline.get(), time.process_time() + seconds))
    pipe.send(_Deadline(_deadline.get()))
    try:
        yield
    finally:
        _deadline.reset(outer)
        pipe.send(_Deadline(_deadline.get()))


class _NewRun(Record):
    attempt: Callable[[Any], Any]
    folder: Path  # to work in


class _Deadline(Record):
    seconds: float  # of the worker's processor time, counted from its start


class _Worker:
    def __init__(self, most_memory: int | None) -> None:
        self.index, self.deadline = 0, math.inf
        context: Any = multiprocessing.get_context(start_method())
        # It is killed rather than asked to stop, so its temporary files are ours to remove.
        self._scratch = tempfile.TemporaryDirectory(prefix="cardgen-", ignore_cleanup_errors=True)
        self.pipe, theirs = context.Pipe()
        self._process = context.Process(
            target=_serve, args=(theirs, self._scratch.name, bool(most_memory)), daemon=True
        )
        with _apart_from_the_caller():
            self._process.start()
        theirs.close()
        self._usage, self._next_watch = None, 0.0
        if most_memory:
            import psutil  # Few decks have templates of their own to be watched.

            self._usage = psutil.Process(self._process.pid)
            self._most_memory = self._usage.memory_info().rss + most_memory

    def give(self, index: int, job: object) -> None:
        self.index = index
        self.pipe.send(job)

    def watch(self) -> None:
        if self._usage and time.monotonic() > self._next_watch and self._process.is_alive():
            self._next_watch = time.monotonic() + _WATCH_EVERY / 2
            if self._usage.memory_info().rss > self._most_memory:
                raise Overrun(self.index, "memory")
            if sum(self._usage.cpu_times()[:2]) > self.deadline and not self.pipe.poll():
                raise Overrun(self.index, "time")

    def end(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()
        self._scratch.cleanup()


@contextmanager
def _apart_from_the_caller() -> Iterator[None]:
    """Lets any program that uses cardgen have workers, though it was not written with them in mind."""
    main, caller = sys.modules["__main__"], multiprocessing.current_process()
    was_daemon = caller.daemon
    # A spawned process would run the caller's script again, and a pool's worker may start no process at all.
    sys.modules["__main__"], caller.daemon = ModuleType("__main__"), False
    try:
        yield
    finally:
        sys.modules["__main__"], caller.daemon = main, was_daemon


def _serve(pipe: Connection, scratch: str, has_watcher: bool) -> None:
    tempfile.tempdir = scratch
    _to_watcher.set(pipe if has_watcher else None)
    # Ctrl-C is the parent's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_die_with_parent, daemon=True).start()
    # Layout makes many short-lived cycles; without this the collector rescans all of WeasyPrint for them.
    gc.freeze()
    gc.set_threshold(50_000)
    with suppress(EOFError, ConnectionError):
        while True:
            if isinstance(message := pipe.recv(), _NewRun):
                attempt = message.attempt
                os.chdir(message.folder)
            else:
                pipe.send(attempt(message))
                gc.collect(0)  # This is cheapest between jobs, when nearly all that is young is dead.


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
