"""Headless Chromium for the tests of pages, and checks that any page should pass."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest

PATIENCE = 60_000  # milliseconds; only a failing test waits this long
WIDE, PHONE = {"width": 1280, "height": 800}, {"width": 360, "height": 700}
# Playwright adds the flags that keep Chromium from calling home. With these, no name can even be looked up.
_FLAGS = ["--disable-gpu", "--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
_AXE = Path(__file__).parents[1] / "node_modules/axe-core/axe.min.js"
_BROKEN_WORDS = """root => {
  const broken = [], texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), range = new Range();
  while (texts.nextNode()) {
    for (const word of texts.currentNode.data.matchAll(/[\\p{L}\\p{N}]{2,20}/gu)) {
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      const boxes = [...range.getClientRects()];
      if (boxes.some(box => box.top > boxes[0].top + boxes[0].height / 2)) broken.push(word[0]);
    }
  }
  return broken;
}"""


@contextmanager
def chromium():
    """The browser. Only one may be open at a time, so a fixture that holds it lasts no longer than its own tests."""
    program = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
    if not program:
        do_without("the browser tests need Chromium on PATH")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright, playwright.chromium.launch(executable_path=program, args=_FLAGS) as browser:
        yield browser


@contextmanager
def visiting(browser, **device):
    """A function that opens a page. No page may raise an error, break its policy or call on any other address."""
    faults = []
    with browser.new_context(**{"viewport": WIDE} | device) as context:
        context.set_default_timeout(PATIENCE)

        def visit(address):
            page, home = context.new_page(), "/".join(address.split("/")[:3]) + "/"
            page.on("pageerror", lambda error: faults.append(error))
            page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
            page.on("request", lambda sent: sent.url.removeprefix("blob:").startswith(home) or faults.append(sent.url))
            page.goto(address)
            return page

        yield visit
    assert faults == []


def accessibility_faults(page):
    """What axe-core finds wrong with the page as it stands, by WCAG 2.2 AA and its own best practices."""
    if not _AXE.exists():
        do_without("the accessibility check needs axe-core, which `make lint` installs")
    if not page.evaluate("'axe' in window"):
        page.evaluate(_AXE.read_text("utf-8"))
    # Left to preload, it would fetch the stylesheets in a way that the page's policy forbids.
    found = page.evaluate("axe.run({preload: false, rules: {'target-size': {enabled: true}}})")["violations"]
    return [f"{rule['id']}: {node['html']}: {node['failureSummary']}" for rule in found for node in rule["nodes"]]


def broken_words(locator):
    """The words inside this element that are split across lines."""
    return locator.evaluate(_BROKEN_WORDS)


def scrolls_sideways(locator):
    return locator.evaluate("box => box.scrollWidth > box.clientWidth")


def do_without(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
