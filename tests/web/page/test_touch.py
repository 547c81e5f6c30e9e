"""The editor on a phone, by touch, in headless Chromium."""

import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser import PHONE, visiting
from tests.support import fleet, only_card, page_image, scenario, ship
from tests.web.client import files_in
from tests.web.page.pages import button, field, go, saved, small_controls, sound

FILE = "ships/heron.yaml"
RED, BLUE = (255, 0, 0), (0, 0, 255)


@pytest.fixture
def page(browser, address, write):
    write(FILE, ship(weapons=[{"type": "ballista", "at": "fore"}] * 2))
    write("fleets/red.yaml", fleet())
    write("scenarios/clash.yaml", scenario())
    with visiting(browser, viewport=PHONE, has_touch=True, is_mobile=True) as visit:
        yield visit(address)


def drag(page, locator, *way):
    """One finger, through these places in the element, each given in shares of its width and height."""
    box, screen = locator.bounding_box(), page.context.new_cdp_session(page)
    for step, (across, down) in enumerate(way):
        finger = {"x": box["x"] + across * box["width"], "y": box["y"] + down * box["height"]}
        screen.send(
            "Input.dispatchTouchEvent", {"type": "touchMove" if step else "touchStart", "touchPoints": [finger]}
        )
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_a_zoomed_crop_is_dragged_by_touch_and_can_be_moved_again(page):
    def printed():
        button(page, "Use this picture").tap()
        expect(page.get_by_role("dialog")).to_have_count(0)
        saved(page)
        button(page, "Print this card").tap()
        field(page, "Layout").select_option("cards")
        with page.expect_download() as download:
            button(page, "Make the PDF").tap()
        return [page_image(download.value.path(), scale=1).getpixel((x, 95)) for x in (5, 175)]

    picture = Image.new("RGB", (600, 600), "white")
    picture.paste(RED, (0, 0, 300, 300))
    picture.paste(BLUE, (300, 300, 600, 600))
    picture.save("../quarters.png")
    go(page, re.compile("^Heron"))
    page.locator("input[type=file]").set_input_files("../quarters.png")
    field(page, "Zoom").fill("2.5")
    sound(page)
    drag(page, page.locator(".stage"), (0.5, 0.5), (0.4, 0.4), (0.25, 0.25))
    assert printed() == [pytest.approx(RED, abs=4)] * 2
    art, pictures = only_card(FILE).art, files_in("art")
    assert (art.zoom, art.focus) == (2.5, pytest.approx((0.25, 0.25), abs=0.01))

    page.go_back()
    button(page, "Crop…").tap()
    expect(field(page, "Zoom")).to_have_value("2.5")
    drag(page, page.locator(".stage"), (0.25, 0.25), (0.5, 0.5), (0.75, 0.75))
    assert printed() == [pytest.approx(BLUE, abs=4)] * 2
    assert files_in("art") == pictures


def test_every_control_is_large_enough_for_a_finger(page):
    for way in ("Cards", "Heron", "Fleets and battles", "Red", "Fleets and battles", "Clash", "House rules", "Print"):
        go(page, re.compile(f"^{way}"))
        expect(page.get_by_role("heading", level=1)).to_have_text(way)
        assert small_controls(page) == []
        sound(page)
