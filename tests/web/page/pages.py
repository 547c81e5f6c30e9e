"""Finding one's way about the editor's page."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser import accessibility_faults, broken_words, scrolls_sideways

_TOO_SMALL = """controls => controls.filter(control => {
  const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
  return control.checkVisibility() && Math.min(width, height) < 43.9;
}).map(control => control.outerHTML)"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def field(page, label):
    return page.get_by_label(label, exact=True)


def go(page, name):
    page.get_by_role("link", name=name).click()


def figure(page, caption):
    return page.locator(".result .headline div", has=page.locator("dt", has_text=re.compile(f"^{caption}"))).locator(
        "dd"
    )


def saved(page):
    expect(page.locator(".saved")).to_have_text("Saved")


def small_controls(page):
    """Those that are too small for a finger."""
    return page.locator("a, button, input, select, summary, textarea").evaluate_all(_TOO_SMALL)


def sound(page):
    assert (faults := accessibility_faults(page)) == [], faults
    assert not scrolls_sideways(page.locator("html"))
    assert broken_words(page.locator("body")) == []


@contextmanager
def holding_tasks(page):
    """Meanwhile, any printing or fighting seems to the page to be half done."""
    page.route("**/api/task", lambda route: route.fulfill(json={"done": 1, "total": 2}))
    yield
    page.unroute("**/api/task")
