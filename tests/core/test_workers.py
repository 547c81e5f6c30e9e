import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from benchmarks.fleet import launch
from cardgen.core import workers

BUILD = ["build", "fleet", "--jobs", "2"]
TELLING_OF_EVERY_CARD = """
from cardgen.cli import main, progress
progress._SECONDS_BETWEEN[False] = 0
main()
"""


def children(process):
    found = subprocess.run(["pgrep", "-P", str(process.pid)], capture_output=True, text=True, check=False)
    return [int(pid) for pid in found.stdout.split()]


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True, check=False).stdout
    return bool(state.strip()) and "Z" not in state


def wait_for(condition):
    for _ in range(1200):
        if condition():
            return True
        time.sleep(0.05)
    return False


def test_the_bytes_are_the_same_however_the_work_is_shared(run, monkeypatch, tmp_path):
    launch(12, Path("fleet"))
    monkeypatch.setenv("CARDGEN_CACHE_DIR", str(tmp_path / "cache"))
    at_once = [
        subprocess.Popen([sys.executable, "-m", "cardgen", *BUILD, "-o", f"{name}.pdf"]) for name in ("first", "second")
    ]
    assert [process.wait() for process in at_once] == [0, 0]
    run("build", "fleet", "-o", "cached.pdf")
    run("build", "fleet", "-o", "alone.pdf", "--no-cache", "--jobs", 1)
    monkeypatch.setattr(workers, "start_method", lambda: "spawn")
    run("build", "fleet", "-o", "spawned.pdf", "--no-cache", "--jobs", 2)
    assert len({path.read_bytes() for path in Path().glob("*.pdf")}) == 1


@pytest.mark.parametrize(
    ("stop", "code", "words"),
    [
        (lambda build, _: os.killpg(build.pid, signal.SIGINT), 130, "Interrupted"),
        (lambda build, _: build.terminate(), 130, "Interrupted"),
        (lambda _, started: os.kill(started[-1], signal.SIGKILL), 1, "a worker process died"),
        (lambda build, _: build.kill(), -9, ""),
    ],
    ids=["ctrl-c", "terminated", "dead worker", "killed"],
)
def test_a_stopped_build_leaves_no_process_and_the_old_pdf(write, stop, code, words):
    launch(120, Path("fleet"))
    write("deck.pdf", b"%PDF- the previous deck")
    # A shell that runs the tests in the background would have the build ignore Ctrl-C.
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    command = [sys.executable, "-c", TELLING_OF_EVERY_CARD, *BUILD, "--no-cache", "--force"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True) as build:
        signal.signal(signal.SIGINT, previous)
        assert build.stderr.readline().startswith("Drawn")
        started = children(build)
        stop(build, started)
        error = build.stderr.read()
    assert (build.returncode, "Traceback" in error) == (code, False)
    assert words in error
    assert len(started) >= 2
    assert wait_for(lambda: not any(map(is_running, started)))
    assert sorted(path.name for path in Path().iterdir()) == ["deck.pdf", "fleet"]
    assert Path("deck.pdf").read_bytes() == b"%PDF- the previous deck"
