"""The Print screen, in headless Chromium."""

import csv
import io
import json
import re
import zipfile
from pathlib import Path

import openpyxl
import pytest
from PIL import Image
from playwright.sync_api import expect

from cardgen.web.printing.products import PRODUCTS
from tests.support import fleet, monster, pdf_text, read_pdf, scenario, ship
from tests.web.page.pages import button, field, go, holding_tasks, saved, sound

MILLIMETRE = 72 / 25.4
PINK, TURF = (255, 0, 170), (134, 168, 92)


@pytest.fixture
def page(visit, address, write):
    write("ships/heron.yaml", ship())
    write("monsters/shrike.yaml", monster())
    write("fleets/red.yaml", fleet(units=["Heron"]))
    write("scenarios/clash.yaml", scenario(sides=["Red", "Shrike"], rounds=2, map={"columns": 5, "rows": 5}))
    return visit(address)


def choose(page, name):
    page.get_by_role("radio", name=name, exact=True).check()


def made(page, product, earlier=None):
    choose(page, product)
    if earlier:
        page.locator("input[type=file]").set_input_files(earlier)
    with page.expect_download() as download:
        page.locator("#make").click()
    download.value.save_as(path := Path("..", download.value.suggested_filename))
    return path


def colors_in(file):
    with Image.open(file) as image:
        return {color for _, color in image.convert("RGB").getcolors(1 << 24)}


def test_a_bundled_scenario_is_offered_as_a_battle(page):
    go(page, "Print")
    choose(page, "Map")
    field(page, "A Matter of Honor").check()
    expect(field(page, "Clash")).not_to_be_checked()
    assert "A Matter of Honor" in pdf_text(made(page, "Map"))


def test_every_product_holds_the_edits_made_before_it(page):
    go(page, "Print")
    cards, sheets, kit = (made(page, own).rename(f"../{own}.pdf") for own in ("Cards", "Record sheets", "Battle kit"))

    go(page, "Cards")
    go(page, re.compile("^Heron"))
    field(page, "Name").fill("Egret")
    field(page, "Length").fill("150")
    page.locator("input[type=color]").fill("#ff00aa")
    saved(page)
    go(page, "Fleets and battles")
    go(page, re.compile("^Clash"))
    field(page, "Columns").fill("6")
    choose(page, "Rock ▲")
    page.locator('[data-hex="0301"]').click()
    saved(page)
    go(page, "House rules")
    choose(page, "Fire")
    field(page, "Catches on").fill("1-5")
    saved(page)
    go(page, "Print")
    choose(page, "Printer test")
    field(page, "Back offset").fill("1.5, -1")

    earlier = {"changed": cards, "changed-sheets": sheets, "changed-kit": kit}
    files = {name: made(page, product.title, earlier.get(name)) for name, product in PRODUCTS.items()}
    wanted = {
        **dict.fromkeys(("deck", "changed", "sheets", "changed-sheets"), ("Egret", "150 ft")),
        "tiles": ("Egret",),
        **dict.fromkeys(("kit", "changed-kit"), ("Egret", "150 ft", "catches on 1–5", "0605", "Floating rock")),
        "map": ("0605",),
        "aid": ("catches on 1–5",),
        "first-battle": ("with house rules",),
        "calibrate": ("1.5,-1",),
    }
    for name, words in wanted.items():
        text = pdf_text(files.pop(name)).lower().replace("−", "-")
        assert ([own for own in words if own.lower() not in text], "heron" in text) == ([], False), name
    with zipfile.ZipFile(files.pop("png")) as images:
        assert PINK in colors_in(images.open("egret-front.png"))
    assert TURF in colors_in(files.pop("map-png"))
    with zipfile.ZipFile(files.pop("tiles-png")) as images:
        assert "egret-tile.png" in images.namelist()
    with zipfile.ZipFile(files.pop("tts")) as archive:
        (deck,) = json.loads(archive.read(*archive.namelist()))["ObjectStates"]
    assert sorted(card["Nickname"] for card in deck["ContainedObjects"]) == ["Egret", "Shrike"]
    (grid,) = deck["CustomDeck"].values()
    assert PINK in colors_in(Path("tts", grid["FaceURL"].rpartition("/")[2]))
    assert {"Egret", 150} <= set(list(openpyxl.load_workbook(files.pop("xlsx"))["Ships"].values)[1])
    rows = csv.reader(io.StringIO(files.pop("csv").read_text("utf-8-sig")))
    assert any({"Egret", "150"} <= set(row) for row in rows)
    assert files == {}


def test_an_emptied_box_shows_the_usual_option_that_it_prints(page):
    def bleed():
        return round((read_pdf(made(page, "Cards"))[0].width - 180) / 2 / MILLIMETRE, 2)

    go(page, "Print")
    field(page, "Layout").select_option("cards")
    expect(page.get_by_role("radio", name="Letter")).to_have_count(0)
    field(page, "Bleed").fill("2")
    button(page, "Make these the usual options").click()
    expect(page.locator("#toast")).to_contain_text("usual options")
    field(page, "Bleed").fill("")
    expect(field(page, "Bleed")).to_have_attribute("placeholder", "2")
    assert bleed() == 2
    button(page, "Undo").click()
    expect(field(page, "Bleed")).to_have_attribute("placeholder", "0")
    expect(field(page, "Layout")).to_have_value("duplex")
    expect(page.locator(".made")).to_have_count(0)
    field(page, "Layout").select_option("cards")
    assert bleed() == 0


def test_a_language_and_units_are_chosen_and_can_be_kept(page, write):
    write("locale/es.po", 'msgid "rev %(code)s"\nmsgstr "versión %(code)s"\n')
    go(page, "Print")
    field(page, "Language").select_option(label="Español")
    choose(page, "Metric")
    text = pdf_text(made(page, "Cards"))
    assert [own in text for own in ("versión", "37 m")] == [True, True]
    expect(page.get_by_text("Spanish lacks")).to_have_count(1)
    button(page, "Make these the usual options").click()
    expect(page.locator("#toast")).to_contain_text("usual options")
    assert {"language: es", "units: metric"} <= set(Path("cardgen.yaml").read_text().splitlines())
    expect(field(page, "Language")).to_have_value("es")
    sound(page)


def test_a_choice_reaches_only_the_products_that_offer_it(page):
    go(page, "Print")
    field(page, "Layout").select_option("fold")
    field(page, "Rule cards").check()
    choose(page, "Changed cards")
    expect(field(page, "Rule cards")).to_have_count(0)
    made(page, "Printer test")
    expect(field(page, "Layout").locator("option")).to_have_text(["Both sides, long edge", "Both sides, short edge"])
    expect(page.locator(".made")).to_contain_text("long edge")
    choose(page, "Cards")
    expect(field(page, "Layout")).to_have_value("fold")
    for size in ("Tarot", "Another…"):
        field(page, "Size").select_option(label=size)
    expect(field(page, "Size, in your words")).to_have_value("tarot")


def test_a_hex_keeps_its_size_when_its_unit_changes(page):
    go(page, "Print")
    choose(page, "Tiles")
    choose(page, "Millimetres")
    expect(field(page, "Size of a hex")).to_have_attribute("placeholder", "38.1")
    field(page, "Size of a hex").fill("50.8")
    choose(page, "Inches")
    expect(field(page, "Size of a hex")).to_have_value("2")
    assert "2 in (50.8 mm)" in pdf_text(made(page, "Tiles"))


def test_a_result_stays_under_the_heading_of_its_own_product(page):
    go(page, "Print")
    choose(page, "CSV table")
    with page.expect_download(), holding_tasks(page):
        page.locator("#make").click()
        expect(page.get_by_role("progressbar")).to_be_visible()
        choose(page, "Tiles")
        expect(page.get_by_role("progressbar")).to_have_count(0)
    expect(page.locator("#toast")).to_contain_text("sky-lords-cards.csv is in your downloads")
    expect(page.locator(".made")).to_be_hidden()
    choose(page, "CSV table")
    expect(page.locator(".made")).to_be_visible()
    sound(page)
