from contextlib import ExitStack
from pathlib import Path

import pytest

from cardgen.web.drawing.drawer import Studio
from cardgen.web.files.sources import Sources
from cardgen.web.gallery.server import serving
from cardgen.web.server.app import editing, editor_app
from cardgen.web.server.command import as_run
from cardgen.web.state import Workshop
from tests.browser import chromium, visiting
from tests.web import live
from tests.web.client import SECRET, Client


@pytest.fixture
def project(write, monkeypatch):
    """An empty project as the working directory, with room outside it."""
    monkeypatch.chdir(write("project/cardgen.yaml", "title: Sky Lords\nedition: 2\n").parent)
    return Path.cwd()


@pytest.fixture
def editor(project):
    with Studio() as studio:
        shop = Workshop.of(project, studio, as_run())
        yield Client(editor_app(shop, SECRET), shop)


@pytest.fixture
def start(write):
    """Start a preview in the test's folder."""
    with ExitStack() as running:
        yield lambda port=0, **sources: live.Client(running.enter_context(serving(Sources(**sources), port)))


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, start):
    """Open a page. With no address, it is that of a new preview."""
    with visiting(browser) as visit:
        yield lambda address=None, **options: visit(address or start().address, **options)


@pytest.fixture
def address(project):
    with editing(project, 0) as address:
        yield address
