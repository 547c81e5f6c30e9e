from contextlib import ExitStack
from pathlib import Path

import pytest

from cardgen.web.files.sources import Sources
from cardgen.web.server.app import previewing
from tests.support import ship
from tests.web.client import in_process
from tests.web.live import Client
from tests.web.own_games import GAME, GAME_FILE, GULL, SETTINGS


@pytest.fixture
def project(write, monkeypatch):
    """An empty project as the working directory, with room outside it."""
    monkeypatch.chdir(write("project/cardgen.yaml", "title: Sky Lords\nedition: 2\n").parent)
    return Path.cwd()


@pytest.fixture
def editor(project):
    with in_process(project) as client:
        yield client


@pytest.fixture
def start(write):
    """Start a preview in the test's folder."""
    with ExitStack() as running:
        yield lambda port=0, **sources: Client(running.enter_context(previewing(Sources(**sources), port)))


@pytest.fixture
def own_games(project, write):
    write("cardgen.yaml", SETTINGS)
    write(GAME_FILE, GAME)
    write("ships/gull.yaml", GULL)
    write("ships/heron.yaml", ship(cargo=35))
    write("sky-events/squall.yaml", "kind: sky-event\nname: Squall\ntext: The wind rises.\n")
