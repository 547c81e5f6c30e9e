import os
import shutil
from contextlib import ExitStack

import pytest

from cardgen.preview.server import serving
from cardgen.preview.sources import Sources
from tests.preview.client import PATIENCE, Client

# Playwright adds the flags that keep Chromium from calling home. With these, no name can even be looked up.
CHROMIUM_FLAGS = ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]


@pytest.fixture
def start(write):
    """Start a preview in the test's folder."""
    with ExitStack() as running:
        yield lambda port=0, **sources: Client(running.enter_context(serving(Sources(**sources), port)))


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("the browser tests need Chromium on PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE * 1000)
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=CHROMIUM_FLAGS) as it,
    ):
        yield it


@pytest.fixture
def visit(browser, start):
    """Open a preview's page, and require that it raises nothing and asks nothing of any other address."""
    faults = []
    with browser.new_context(viewport={"width": 1280, "height": 800}) as context:

        def visit(address=None):
            address, page = address or start().address, context.new_page()
            page.set_default_timeout(PATIENCE * 1000)
            page.on("pageerror", lambda error: faults.append(error))
            page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
            page.on("request", lambda sent: sent.url.startswith(address) or faults.append(sent.url))
            page.goto(address)
            return page

        yield visit
    assert faults == []
