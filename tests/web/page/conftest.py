import pytest

from cardgen.print.products.kit import Kit
from cardgen.web.server.app import editing
from tests.browser import chromium, visiting


@pytest.fixture(autouse=True)
def _few_battles(monkeypatch):
    """No test here depends on how exact the odds are."""
    monkeypatch.setattr(Kit, "usual_battles", 20)


@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, start):
    """Open a page. With no address, it is that of a new preview."""
    with visiting(browser) as visit:
        yield lambda address=None: visit(address or start().address)


@pytest.fixture
def address(project):
    with editing(project, 0) as address:
        yield address
