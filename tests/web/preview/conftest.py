from contextlib import ExitStack

import pytest

from cardgen.web.preview.server import serving
from cardgen.web.preview.sources import Sources
from tests.browser import chromium, visiting
from tests.web.preview.client import Client


@pytest.fixture
def start(write):
    """Start a preview in the test's folder."""
    with ExitStack() as running:
        yield lambda port=0, **sources: Client(running.enter_context(serving(Sources(**sources), port)))


@pytest.fixture(scope="module")
def browser():
    with chromium() as it:
        yield it


@pytest.fixture
def visit(browser, start):
    """Open a preview's page."""
    with visiting(browser) as visit:
        yield lambda address=None: visit(address or start().address)
