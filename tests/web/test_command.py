import io
import re
import signal
import socket
import subprocess
import sys
import threading
import webbrowser
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from types import SimpleNamespace

import pytest

from cardgen.cli import preview
from cardgen.web.command import StartCommand, name_the_port, start_command
from tests.web.live import PATIENCE, Client


@pytest.mark.skipif(sys.platform == "win32", reason="signals cannot be sent there")
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_prints_its_address_and_stops_cleanly_while_drawing(write, monkeypatch, tmp_path, ending):
    monkeypatch.setenv("CARDGEN_CACHE_DIR", str(tmp_path / "cold"))
    command = [sys.executable, "-m", "cardgen", "preview", "--port", "0", "--no-open"]
    # Tests that run in the background inherit an ignored Ctrl-C, but a handler is reset for the child.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as process:
        try:
            client = Client(re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0])
            state = next(state for state in client.states() if state["loaded"])
            assert state["bundled"]
            assert state["run"]["command"].endswith(f" -m cardgen preview --no-open --port {client.port}")
            process.send_signal(ending)
            _, errors = process.communicate(timeout=PATIENCE)
        finally:
            process.kill()
            signal.signal(signal.SIGINT, before)
    assert (process.returncode, errors) == (0, "They are redrawn whenever you save. Press Ctrl-C to stop.\n")


def test_prints_its_address_even_while_the_import_of_weasyprint_silences_the_terminal(run, monkeypatch):
    @contextmanager
    def importing(*_):
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            yield "the address"

    monkeypatch.setattr(preview, "previewing", importing)
    monkeypatch.setattr(preview, "keep_open", lambda *_: None)
    result = run("preview")
    assert (result.stdout, "Ctrl-C" in result.stderr) == ("Your cards are at the address\n", True)


def test_opens_the_browser(run, monkeypatch):
    opened, done = [], threading.Event()

    def press_ctrl_c(_seconds):
        done.wait(PATIENCE)
        raise KeyboardInterrupt

    monkeypatch.setattr(webbrowser, "open", lambda address: (opened.append(address), done.set()))
    monkeypatch.setattr(preview, "time", SimpleNamespace(sleep=press_ctrl_c))
    assert run("preview", "missing.yaml", "--port", 0).stdout == f"Your cards are at {opened[0]}\n"


def test_a_busy_port_is_refused(run):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"error: cannot use port {port}: " in run("preview", "--no-open", "--port", port, code=1).stderr


@pytest.mark.skipif(sys.platform == "win32", reason="commands are quoted otherwise there")
@pytest.mark.parametrize(
    ("program", "typed"),
    [("{here}/bin/cardgen", "cardgen"), ("own/cardgen", "own/cardgen"), ("scripts/start.py", "pixi run cardgen")],
)
def test_knows_the_command_as_it_was_typed(write, monkeypatch, tmp_path, program, typed):
    write("bin/cardgen", "").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("STARTED_IN", str(Path.cwd()))
    monkeypatch.setattr(sys, "argv", [program.format(here=tmp_path), "preview", "my ships"])
    assert start_command() == StartCommand(f"{typed} preview 'my ships'", str(Path.cwd()))


@pytest.mark.parametrize(
    ("typed", "asked", "taken", "again"),
    [("x --port 0", 0, 5001, "x --port 5001"), ("x", None, 5001, "x --port 5001"), ("x", None, 8000, "x")],
)
def test_the_command_names_a_port_that_was_taken_by_chance(typed, asked, taken, again):
    run = StartCommand(typed, "")
    name_the_port(run, f"http://127.0.0.1:{taken}/", asked, 8000)
    assert run.command == again
