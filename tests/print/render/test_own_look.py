"""What `cardgen.yaml` can change without CSS."""

import io
from pathlib import Path

import pikepdf
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.ttLib import TTFont
from PIL import Image

import cardgen
from cardgen.core.bundled import font_files
from tests.support import monster, page_image, pdf_text, read_pdf, ship

SPECTRAL = font_files()["Spectral-Bold"].parent
MAGENTA = (255, 0, 255)


def spectral(style):
    return (SPECTRAL / f"Spectral-{style}.ttf").read_bytes()


def blocks(letters, name="Blocks", flavor=None, embedding=0):
    """A PostScript-flavoured font whose every letter is a square."""
    names = [".notdef", *(f"uni{ord(letter):04X}" for letter in letters)]
    pen = T2CharStringPen(600, None)
    pen.moveTo((50, 0))
    for corner in ((550, 0), (550, 500), (50, 500)):
        pen.lineTo(corner)
    pen.closePath()
    builder = FontBuilder(1000, isTTF=False)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap(dict(zip(map(ord, letters), names[1:], strict=True)))
    builder.setupCFF(name, {}, {own: pen.getCharString() for own in names}, {})
    builder.setupHorizontalMetrics(dict.fromkeys(names, (600, 50)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
    builder.setupOS2(fsType=embedding)
    builder.setupPost()
    builder.font.flavor = flavor
    builder.save(file := io.BytesIO())
    return file.getvalue()


def fonts_in(path):
    with pikepdf.open(path) as pdf:
        found = (own for own in pdf.objects if isinstance(own, pikepdf.Dictionary) and "/FontFile2" in own)
        return [str(own.FontName).partition("+")[2] for own in found]


def count(names, start):
    return sum(name.startswith(start) for name in names)


def picture(color, size=(60, 40)):
    Image.new("RGB", size, color).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def colors(image):
    return {color: number for number, color in image.getcolors(image.width * image.height)}


def test_fonts_are_embedded_once_by_commands_and_by_the_api(run, write):
    write("cardgen.yaml", "fonts: {title: f/t.otf, text: f/a.ttf, bold: f/b.ttf}")
    write("f/t.otf", blocks("Heron Shik"))
    write("f/a.ttf", spectral("Regular"))
    write("f/b.ttf", spectral("SemiBold"))
    write("ships/a.yaml", ship() + "---\n" + monster())
    assert "warning" not in run("sheet", "-o", "sheets.pdf").output
    for path in ("sheets.pdf", cardgen.build("ships")):
        names = fonts_in(path)
        assert [count(names, own) for own in ("Blocks", "Spectral-Regular", "Spectral-SemiBold")] == [1, 1, 1]
        assert "Spectral-Bold" not in names
        assert "Heron" in pdf_text(path)


def test_a_missing_letter_is_printed_and_named_even_from_the_cache_until_the_font_changes(run, write):
    write("cardgen.yaml", "fonts: {title: t.woff}")
    write("t.woff", blocks("Hern", flavor="woff"))
    write("ships/a.yaml", ship())
    for _ in range(2):
        assert "a.yaml:2:7: warning: t.woff has no o, so another font" in run("build").output
        assert "Heron" in pdf_text("deck.pdf")
    write("t.woff", blocks("Heron", "Bricks", "woff"))
    assert "warning" not in run("build").output
    assert count(fonts_in("deck.pdf"), "Bricks") == 1


def test_a_stylesheets_missing_font_is_named(run, write):
    write("cardgen.yaml", "templates: own\nedition: 2")
    write("own/themes/color.css", '.face * { font-family: "Nonesuch Gothic" !important }')
    write("ships/a.yaml", monster())
    assert run("build").output.count("warning: the font 'Nonesuch Gothic' is not installed") == 1
    write("other/themes/color.css", "")
    assert "warning" not in run("build", "--templates", "other").output


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("fonts: {title: t.otf}", "there is no font file 't.otf'"),
        ("fonts: {title: ../good.otf}", "outside the deck's folder"),
        ("fonts: {title: link.otf}", "outside the deck's folder"),
        ("fonts: {text: cut.ttf}", "cut.ttf is damaged, or is not a font"),
        ("fonts: {text: empty.ttf}", "empty.ttf is damaged, or is not a font"),
        ("fonts: {title: locked.otf}", "forbids putting it in a PDF"),
        ("logo: ../logo.png", "outside the deck's folder"),
        ("templates: ..", "outside the deck's folder"),
        ("templates: cut.ttf", "not a folder of templates"),
    ],
)
def test_check_refuses_a_file_that_cannot_be_used(write, setting, message):
    write("deck/cardgen.yaml", f"title: Mine\n{setting}")
    write("deck/a.yaml", ship())
    Path("deck/link.otf").symlink_to(write("good.otf", blocks("a")).resolve())
    write("logo.png", picture(MAGENTA))
    write("deck/cut.ttf", spectral("Regular")[:5000])
    write("deck/empty.ttf", b"")
    write("deck/locked.otf", blocks("a", embedding=2))
    (problem,) = cardgen.check("deck")
    assert (problem.location.line, problem.severity) == (2, "error")
    assert message in problem.message


def test_a_text_font_without_a_bold_is_warned_of(write):
    write("cardgen.yaml", "fonts: {text: a.ttf}")
    write("a.ttf", spectral("Regular"))
    (problem,) = cardgen.check(write("ships/a.yaml", ship()))
    assert (problem.severity, "has no bold" in problem.message) == ("warning", True)


def test_a_logo_is_on_both_faces_clear_of_every_word_and_follows_its_file(run, write):
    write("cardgen.yaml", "logo: logo.png")
    write("logo.png", picture(MAGENTA))
    write("ships/a.yaml", ship(name="Sovereign of the Seven Skies"))
    run("build", "--layout", "cards")
    for number, page in enumerate(read_pdf("deck.pdf")):
        image = page_image("deck.pdf", number, scale=1)
        marked = [(x, y) for x in range(image.width) for y in range(60) if image.getpixel((x, y)) == MAGENTA]
        right, bottom = map(max, zip(*marked, strict=True))
        assert len(marked) > 200
        assert all(letter.left > right or letter.top > bottom for letter in page.letters)
    write("logo.png", picture((0, 255, 0)))
    run("build", "--layout", "cards")
    assert MAGENTA not in colors(page_image("deck.pdf"))


@pytest.mark.parametrize(
    ("color", "band", "ink"), [("#ffff00", (255, 255, 0), (0, 0, 0)), ("navy", (0, 0, 128), (255, 255, 255))]
)
def test_a_band_is_its_colour_with_words_that_read_on_it(run, write, color, band, ink):
    run("build", write("a.yaml", ship(color=color)), "--layout", "cards")
    for number in range(2):
        left, top, right, bottom = read_pdf("deck.pdf")[number].find("Heron")
        found = colors(page_image("deck.pdf", number, scale=4).crop((4 * left, 4 * top, 4 * right, 4 * bottom)))
        assert set(sorted(found, key=found.get)[-2:]) == {band, ink}


def test_emphasis_prints_in_real_italics(run, write):
    run("build", write("a.yaml", monster(abilities=[{"name": "Saga", "text": "**Once** a *day*, 2*3*4 <b>"}])))
    assert "Once a day, 2*3*4 <b>" in pdf_text("deck.pdf")
    assert "FiraSansCondensed-Italic" in fonts_in("deck.pdf")


def test_italics_stay_italic_beside_a_font_that_the_machine_favours(run, write):
    write("cardgen.yaml", "fonts: {text: a.ttf, bold: a.ttf}")
    font = TTFont(io.BytesIO(spectral("Regular")))
    font["name"].setName("DejaVu Sans", 1, 3, 1, 0x409)
    font.save(write("a.ttf", b""))
    run("build", write("a.yaml", monster(abilities=[{"name": "Saga", "text": "Once a *day*"}])))
    assert "FiraSansCondensed-Italic" in fonts_in("deck.pdf")
