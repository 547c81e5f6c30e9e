"""Pictures and stat blocks."""

import base64
import io
from pathlib import Path

import pytest
from PIL import Image

from cardgen.read import limits
from tests.support import only_card, ship
from tests.web.client import files_in

FILE = "ships/heron.yaml"
STAT_BLOCK = """\
Ash Drake
Large dragon, unaligned
Armor Class 15 (natural armor)
Hit Points 59 (7d10 + 21)
Speed 30 ft., fly 80 ft.
Actions
Bite. Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 11 (2d6 + 4) piercing damage.
"""


def saved(image, kind="PNG", **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def uploaded(editor, data):
    art = editor.ask("picture", data, file=FILE, name="Heron", group="picture")["art"]
    with Image.open(Path("ships", art).resolve()) as image:
        image.load()
    return art, image


def test_a_photograph_is_turned_upright_and_one_undo_removes_it(editor, write):
    path, before = write(FILE, ship()), files_in()
    sideways = Image.new("RGB", (400, 200), "blue")
    sideways.paste("red", (0, 0, 200, 200))
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "My camera"  # to be turned clockwise, which puts the left half on top
    art, image = uploaded(editor, saved(sideways, "JPEG", exif=exif))
    assert (image.size, dict(image.getexif())) == ((200, 400), {})
    assert image.getpixel((100, 50)) == pytest.approx((255, 0, 0), abs=4)
    editor.save(FILE, ("set", ["art"], art), group="picture")
    again = editor.ask("crop", **editor.request(FILE, ("set", ["art_focus"], "top")))
    assert (Image.open(io.BytesIO(base64.b64decode(again["content"]))).size, again["focus"]) == ((200, 400), [0.5, 0])
    assert only_card(path).art
    editor.ask("undo")
    assert files_in() == before


def shown(editor, color):
    art, _ = uploaded(editor, saved(Image.new("RGB", (8, 8), color)))
    editor.save(FILE, ("set", ["art"], art), group="picture")
    editor.save(FILE, ("set", ["subtitle"], color))
    return Path("ships", art).resolve()


def test_a_picture_that_is_replaced_or_removed_goes_and_undo_brings_it_back(editor, write):
    write(FILE, ship())
    red, blue = shown(editor, "red"), shown(editor, "blue")
    assert list(Path("art").resolve().iterdir()) == [blue]
    editor.save(FILE, ("remove", ["art"]))
    assert not blue.exists()
    for _ in range(3):
        editor.ask("undo")
    assert list(Path("art").resolve().iterdir()) == [red] == list(only_card(FILE).art.files)


@pytest.mark.parametrize("user", ["card", "broken card", "deleted card", "UTF-16 table", "workbook"])
def test_a_replaced_picture_stays_while_anything_names_it(editor, write, run, user):
    write(FILE, ship())
    red = shown(editor, "red")
    if user == "workbook":
        run("export", "xlsx", "-o", "navy.xlsx")
    elif user == "UTF-16 table":
        write("navy.csv", f"name,art\nTern,art/{red.name}\n".encode("utf-16"))
    else:
        write("ships/tern.yaml", ship(name="Tern", art=f"../art/{red.name}") + "[" * (user == "broken card"))
    if user == "deleted card":
        editor.ask("delete", file="ships/tern.yaml", name="Tern")
    shown(editor, "blue")
    assert red.exists()


def test_a_deleted_cards_picture_goes_when_the_trash_is_emptied(editor, write):
    write(FILE, ship())
    red = shown(editor, "red")
    editor.ask("delete", file=FILE, name="Heron")
    editor.ask("empty")
    assert not red.exists()
    editor.ask("undo")
    assert red.exists()


def test_a_replaced_picture_stays_for_a_form_that_is_not_saved(editor, write):
    write(FILE, ship())
    red, other = shown(editor, "red"), write("ships/tern.yaml", ship(name="Tern")).as_posix()
    edits = [{"op": "set", "key": ["art"], "value": f"../art/{red.name}"}]
    opened = editor.ask("open", file=other)
    base = {name: opened[name] for name in ("file", "index", "among", "version", "values")}
    editor.ask("keep", id="tab", saved=base, edits=edits)
    shown(editor, "blue")
    assert red.exists()


@pytest.mark.parametrize("name", ["heron.png", "heron-12345678.png"])
def test_a_picture_that_the_editor_did_not_add_is_never_removed(editor, write, name):
    own = write(f"art/{name}", saved(Image.new("RGB", (8, 8))))
    write(FILE, ship(art=f"../art/{name}"))
    shown(editor, "blue")
    assert own.exists()


@pytest.mark.parametrize(
    ("image", "kind", "pixel"),
    [
        (Image.new("RGBA", (8, 8), (10, 20, 30, 40)), "PNG", (10, 20, 30, 40)),
        (Image.new("I;16", (8, 8), 0x8080), "PNG", (128, 128, 128)),
        (Image.new("CMYK", (8, 8), (255, 0, 0, 0)), "JPEG", (0, 255, 255)),
        (Image.new("RGB", (5000, 8), "white"), "WEBP", (255, 255, 255)),
        (Image.new("RGB", (8, 8), "black"), "GIF", (0, 0, 0)),
    ],
)
def test_any_kind_of_picture_keeps_its_colours(editor, write, image, kind, pixel):
    write(FILE, ship())
    _, kept = uploaded(editor, saved(image, kind))
    assert kept.getpixel((0, 0)) == pytest.approx(pixel, abs=3)
    assert kept.width <= 4200


def test_what_is_no_picture_or_too_large_is_refused(editor, monkeypatch):
    request, picture = {"file": FILE, "name": "Heron"}, saved(Image.effect_noise((100, 100), 50))
    for data in (b"", b"<svg onload='alert(1)'/>", picture[:500]):
        assert "is not a PNG" in editor.refusal("picture", data, **request)
    monkeypatch.setattr(limits, "ART_PIXELS", 9999)
    assert "9,999 pixels" in editor.refusal("picture", picture, **request)
    assert list(files_in()) == ["cardgen.yaml"]


def test_a_stat_block_is_reviewed_before_anything_is_written(editor):
    (found,) = editor.ask("convert", STAT_BLOCK.encode())["cards"]
    assert ["body"] in [guess["key"] for guess in found["guesses"]]
    assert list(files_in()) == ["cardgen.yaml"]
    made = editor.ask("add_converted", texts=[found["text"]] * 2)
    assert [only_card(own["file"]).name for own in made] == ["Ash Drake", "Ash Drake 2"]
    assert editor.ask("open", **made[0])["values"]["source"]["life_points"] == "91"
    editor.ask("undo")
    assert list(files_in()) == ["cardgen.yaml"]


def test_text_with_no_stat_block_is_refused(editor):
    assert "stat block" in editor.refusal("convert", b"Dear Ann, we play on Friday.")
