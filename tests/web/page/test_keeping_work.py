"""No work is lost between tabs, programs and runs of the editor, in headless Chromium."""

import errno
import json
import os
import re
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from cardgen.web.server.app import editing
from tests.browser import PHONE
from tests.support import fleet, only_card, ship
from tests.web.page.pages import button, field, go, saved, sound
from tests.web.page.test_editing import FILE, heron


def names(page):
    return page.locator(".tiles b")


def leave_unsaved(page):
    """A subtitle worth keeping, held back by an error."""
    field(page, "Copies").fill("many")
    with page.expect_response(lambda reply: reply.url.endswith("/keep") and "pride" in reply.request.post_data):
        field(page, "Subtitle").fill("My pride")
    expect(page.locator(".saved")).to_have_text("Not saved")


def mend(page):
    expect(field(page, "Subtitle")).to_have_value("My pride")
    field(page, "Copies").fill("2")
    saved(page)


def test_an_unsaved_form_outlasts_another_tabs_save_of_the_same_card(visit, address, write):
    first = heron(visit, address, write)
    go(second := visit(address), "Heron")
    saved(second)
    leave_unsaved(first)
    field(second, "Length").fill("150")
    saved(second)
    first.reload()
    button(first, "Put mine on top").click()
    expect(field(first, "Length")).to_have_value("150")
    mend(first)
    assert FILE.read_text() == ship(length=150) + "copies: 2\nsubtitle: My pride\n"
    expect(field(second, "Subtitle")).to_have_value("My pride")


def test_an_unsaved_form_outlasts_another_tabs_discarding_it(visit, address, write):
    leave_unsaved(first := heron(visit, address, write))
    go(second := visit(address), "Heron")
    with second.expect_response(lambda reply: reply.url.endswith("/keep") and reply.json() == {"unsaved": []}):
        button(second, "Discard my changes").click()
    first.reload()
    mend(first)


def test_a_form_that_only_the_browser_holds_is_taken_up(visit, address, project, write):
    """This is how version 0.1 kept every unsaved form."""
    page = heron(visit, address, write)
    opened = page.evaluate(
        "file => import('/static/logic/api.js').then(api => api.ask('open', {file}))", FILE.as_posix()
    )
    base = {name: opened[name] for name in ("file", "index", "among", "version", "values")}
    edits = [{"op": "set", "key": [key], "value": value} for key, value in (("copies", "x"), ("subtitle", "My pride"))]
    slot, form = f"cardgen:draft:{project}:{FILE.as_posix()}:Heron", json.dumps({"saved": base, "edits": edits})
    page.evaluate("([slot, form]) => localStorage.setItem(slot, form)", [slot, form])
    page.reload()
    mend(page)


def test_a_weapon_added_here_and_one_added_elsewhere_are_both_kept(visit, address, write):
    page = heron(visit, address, write)
    write(FILE, start := ship() + "weapons:\n  - {type: ballista, at: fore}\n")
    expect(page.get_by_role("group", name="Weapon 1")).to_be_visible()
    field(page, "Copies").fill("many")
    button(page, "Place midship port").click()
    write(FILE, theirs := start + "  # from the prize\n  - {type: light catapult, at: aft}   # rusty\n")
    button(page, "Put mine on top").click()
    expect(page.get_by_role("group", name="Weapon 3")).to_be_visible()
    field(page, "Copies").fill("1")
    saved(page)
    assert FILE.read_text().startswith(theirs + "  - {type: scorpion, at: midship")


def test_an_unsaved_form_outlasts_a_new_name_and_a_restart_on_another_port(visit, project, write):
    # Both run at first, so that their ports cannot be the same.
    with editing(project, 0) as again:
        with editing(project, 0) as address:
            page = heron(visit, address, write)
            leave_unsaved(page)
            go(page, "Cards")
            button(page, "Rename Heron").click()
            page.keyboard.type("Crane\n")
            expect(names(page)).to_have_text(["Crane"])
        expect(page.locator("#stopped code").first).to_contain_text(f"--port {urlsplit(address).port}")
        page = visit(again)
        expect(page.locator(".flag")).to_have_text("Changes not saved")
        go(page, "Crane")
        mend(page)
        go(page, "Cards")
        expect(names(page)).to_have_text(["Crane"])
        expect(page.locator(".flag")).to_have_count(0)
    assert (only_card(FILE).name, only_card(FILE).copies) == ("Crane", 2)


def test_a_double_click_deletes_one_card_which_is_restored_after_a_restart(visit, project, write):
    write(FILE, text := "# Mine.\n" + ship() + "---\n" + ship(name="Tern"))
    with editing(project, 0) as address:
        page = visit(address)
        button(page, "Delete Heron").click()
        expect(names(page)).to_have_text(["Tern"])
        # The second half of a double click, on the button that has slid under the pointer.
        page.mouse.down(click_count=2)
        page.mouse.up(click_count=2)
        expect(button(page, "Trash (1)")).to_be_visible()
    assert FILE.read_text() == ship(name="Tern")
    with editing(project, 0) as address:
        page = visit(address)
        page.set_viewport_size(PHONE)
        button(page, "Trash (1)").click()
        expect(button(page, "Restore Heron")).to_be_visible()
        sound(page)
        button(page, "Restore Heron").click()
        expect(names(page)).to_have_text(["Heron", "Tern"])
        expect(page.locator("#trash")).to_be_hidden()
    assert FILE.read_text() == text


def test_the_toasts_undo_takes_back_the_deletion_and_not_a_later_edit(visit, address, write):
    write(FILE, ship() + "---\n" + ship(name="Tern"))
    page = visit(address)
    button(page, "Delete Heron").click()
    button(page, "Rename Tern").click()
    page.keyboard.type("Skua\n")
    expect(names(page)).to_have_text(["Skua"])
    page.locator("#toast button").click()
    expect(names(page)).to_have_text(["Heron", "Skua"])


def test_the_user_is_told_which_card_would_stand_in(visit, address, write):
    write("fleets/red.yaml", fleet(units=["Roc"]))
    page = heron(visit, address, write)
    field(page, "Name").fill("Roc")
    page.keyboard.press("Enter")
    expect(page.locator(".banner")).to_contain_text("Your Roc would take the place of the bundled Roc in Red.")
    assert FILE.read_text() == ship()
    button(page, "Use this name anyway").click()
    saved(page)
    button(page, "Delete").click()
    expect(page.get_by_role("dialog")).to_contain_text("The bundled Roc would take the place of your Roc in Red.")
    assert FILE.exists()
    button(page, "Delete anyway").click()
    button(page, "Trash (1)").click()
    assert not FILE.exists()


def test_a_save_that_fails_keeps_the_form_and_can_be_tried_again(visit, address, write, monkeypatch):
    page, replace = heron(visit, address, write), os.replace

    def locked(source, target):
        if Path(target).name == FILE.name:
            raise PermissionError(errno.EACCES, "The file is in use")
        replace(source, target)

    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", locked)
        field(page, "Length").fill("150")
        expect(page.locator(".banner")).to_contain_text(re.compile("your changes are kept.*The file is in use"))
        button(page, "Discard my changes").click()
        expect(field(page, "Length")).to_have_value("120")
        page.locator("#toast button").click()
        expect(field(page, "Length")).to_have_value("150")
        expect(button(page, "Try again")).to_be_visible()
    button(page, "Try again").click()
    saved(page)
    assert FILE.read_text() == ship(length=150)


def test_switches_steps_and_the_caret_leave_what_was_typed(visit, address, write):
    page = heron(visit, address, write)
    rig = "sails:   # as rigged\n  sets: 3   # was two\n  masts: 3\nmarines: 40\n"
    write(FILE, start := f"kind: ship\nname: Heron\nlength: 90 ft\n{rig}magic: yes\nabilities: [{{name: Swift}}]\n")
    expect(field(page, "Length")).to_have_value("90 ft")
    for name in ("Sails", "Sails", "Marines", "Marines"):
        page.get_by_role("switch", name=name).click()
        saved(page)
    assert FILE.read_text() == start
    page.locator("[data-field=field-length]").get_by_label("Raise by 10").click()
    expect(field(page, "Length")).to_have_value("100 ft")

    field(page, "Text").fill("She is ")
    saved(page)
    write(FILE, FILE.read_text().replace("100 ft", "80"))
    expect(field(page, "Length")).to_have_value("80")
    page.keyboard.type("fast.")
    expect(field(page, "Text")).to_have_value("She is fast.")


def test_redo_brings_back_an_edit_that_was_undone_before_it_could_be_saved(visit, address, write):
    leave_unsaved(page := heron(visit, address, write))
    for _ in range(2):
        button(page, "Undo").click()
    expect(field(page, "Copies")).to_have_value("")
    for label, value in (("Copies", "many"), ("Subtitle", "My pride")):
        page.keyboard.press("Control+Shift+Z")
        expect(field(page, label)).to_have_value(value)
