"""The dialog that makes cards of pasted stat blocks."""

import re

import pytest
from playwright.sync_api import expect

from tests.games.calidar.convert import samples
from tests.support import only_card
from tests.web.page.pages import button, go, sound

JARGON = re.compile(r"--\w|\bconvert\b|cardgen \w+ |\bosr\b|\bsource\b|in a comment|pasted text|: a guess:")
SECOND_EDITION = "Gale Kite\nAC 23; Fort +14, Ref +12\nHP 90\nSpeed fly 60 feet"


def opened(visit, address):
    page = visit(address)
    go(page, "Cards")
    page.get_by_role("button", name="Paste a stat block").click()
    return page


def read(page, text):
    page.get_by_role("textbox").fill(text)
    button(page, "Read it").click()


def test_read_another_keeps_what_was_read(visit, address):
    page = opened(visit, address)
    read(page, samples.ONE_LINE)
    button(page, "Read another").click()
    expect(page.get_by_role("textbox")).to_have_value("")
    button(page, "Back to the 1 monster already read").click()
    button(page, "Read another").click()
    read(page, samples.ADND_SHIP)
    expect(button(page, "Add 1 monster and 1 ship")).to_be_visible()
    sound(page)

    # Closing the dialog loses neither.
    button(page, "Cancel").click()
    page.get_by_role("button", name="Paste a stat block").click()
    button(page, "Read it").click()
    button(page, "Add 1 monster and 1 ship").click()
    expect(page.locator("#toast")).to_contain_text("Added 1 monster and 1 ship.")
    assert only_card("ships/paper-wasp.yaml").stats["mv"] == 3
    assert only_card("monsters/crag-flapper.yaml").name == "Crag Flapper"


def test_a_paste_with_a_fault_stays_to_be_mended(visit, address):
    page = opened(visit, address)
    text = f"{samples.ONE_LINE}\nFog Owl: AC 4, HD 3 per head, MV Fly 80'"
    read(page, text)
    expect(page.get_by_role("dialog").locator(".problems")).to_contain_text("Line 3 Fog Owl: cannot read hit dice")
    button(page, "Read another").click()
    expect(page.get_by_role("textbox")).to_have_value(text)
    read(page, text.replace(" per head", ""))
    expect(button(page, "Add 2 monsters")).to_be_visible()


def test_pathfinder_2e_is_promised_only_as_a_file(visit, address):
    page = opened(visit, address)
    expect(page.get_by_role("dialog")).to_contain_text("For Pathfinder 2e, choose a file exported from Foundry.")
    read(page, SECOND_EDITION)
    expect(page.get_by_role("alert")).to_contain_text("Gale Kite: this is Pathfinder 2e or fourth-edition text")


def test_a_paste_may_mix_games_and_its_guesses_are_in_plain_words(editor):
    text = "\n".join([samples.FIFTH_2024, samples.OLD_SCHOOL, samples.PATHFINDER, samples.SALTMARSH])
    reply = editor.ask("convert", text.encode())
    found = [(card["name"], card["kind"]) for card in reply["cards"]]
    assert found == [
        *((name, "monster") for name in ("Gale Kite", "Crag Flapper", "Squall Wyrm")),
        ("Brine Widow", "ship"),
    ]
    guesses = [guess["words"] for card in reply["cards"] for guess in card["guesses"]]
    assert "Game is Old school (OSR). A guess from the words that its stat block uses." in guesses
    assert (reply["problems"], list(filter(JARGON.search, guesses))) == ([], [])


@pytest.mark.parametrize(
    "text",
    [
        SECOND_EDITION,
        "Gale Kite\nArmor Class -3\nHit Points 45 (6d10+12)\nSpeed fly 60 ft.",
        "Gale Kite\nLarge land vehicle\nAC 9\nhp 60",
    ],
)
def test_a_refusal_names_the_record_in_plain_words(editor, text):
    words = editor.refusal("convert", text.encode())
    assert ("Gale Kite: " in words, JARGON.search(words.replace("cardgen cannot", ""))) == (True, None)
