from pathlib import Path

import pytest

from cardgen.web.editor.server import editing, editor_app
from cardgen.web.editor.studio import Studio
from cardgen.web.editor.workshop import Workshop
from cardgen.web.preview.command import as_run
from tests.browser import chromium, visiting
from tests.web.editor.client import SECRET, Client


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


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser):
    with visiting(browser) as visit:
        yield visit


@pytest.fixture
def address(project):
    with editing(project, 0) as address:
        yield address
