import gc
import logging
import os
import textwrap
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from cardgen.cli import main
from tests.faces import read_faces
from tests.support import as_yaml

COMMANDS = {"card": ["build", "--layout", "cards"], "sheet": ["sheet"], "tokens": ["tokens"]}

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_finish():
    """The modules and the tests stay until the end, so the garbage collector need not search them again and again."""
    gc.freeze()
    gc.set_threshold(200_000)


@pytest.fixture(scope="session", autouse=True)
def _own_cache(tmp_path_factory, worker_id):
    """Tests never use the user's cache or receipts. All of a run's processes share a cache, to draw each card once."""
    own = tmp_path_factory.getbasetemp()
    os.environ["CARDGEN_CACHE_DIR"] = str((own if worker_id == "master" else own.parent) / "cache")
    os.environ["XDG_STATE_HOME"] = str(tmp_path_factory.mktemp("state"))


@pytest.fixture(autouse=True)
def _no_stray_log_lines(caplog, request):
    yield
    if not request.node.get_closest_marker("logs"):
        assert [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.WARNING] == []


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Work in an empty folder, and write files into it."""
    monkeypatch.chdir(tmp_path)

    def write(name, content):
        path = Path(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).lstrip("\n").encode())
        return path

    return write


@pytest.fixture
def run(write):
    """Run a real command in that folder, and require its exit code."""

    def run(*arguments, code=0):
        result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False, prog_name="cardgen")
        assert result.exit_code == code, result.output
        return result

    return run


@pytest.fixture
def printed(run, write):
    """The pages of a definition's card, sheet or tokens."""

    def printed(form, definition, *options, rules=None):
        write("cardgen.yaml", as_yaml(title="Fleet", rules=rules))
        run(*COMMANDS[form], write("ships/a.yaml", definition), *options, "--jobs", 1, "-o", "out.pdf")
        return read_faces("out.pdf")

    return printed


@pytest.fixture
def reference(printed):
    """The text of both faces of each of a game's reference cards."""
    return lambda definition, **options: " ".join(
        face.text for face in printed("card", definition, "--reference", **options)[2:]
    )
