"""Each kind of picture gives the pixels that it was saved with, or a message that names what is lost."""

import base64
import io
import struct
import zlib
from pathlib import Path

import pytest
from PIL import Image, ImageCms

import cardgen
from cardgen.core.problems import Location
from cardgen.project.art import find_art
from cardgen.read.art.pixels import opened
from tests.support import ship

RED, BLUE = (255, 0, 0, 255), (0, 0, 255, 255)
BOX = '<rect width="100" height="60" {}/>'
STOPS = '<linearGradient id="a"><stop stop-color="red"/><stop offset="1" stop-color="blue" {}/></linearGradient>'


def svg(body):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'<svg {spaces} width="100mm" height="60mm" viewBox="0 0 100 60">\n{body}\n</svg>\n'


def pixels(name):
    return opened(find_art(name, Path.cwd(), Path.cwd().resolve(), Location("a.yaml")), 60).convert("RGBA")


def at(image, across, down=0.5):
    return image.getpixel((int(across * image.width), int(down * image.height)))


def halves():
    image = Image.new("RGB", (64, 32), "red")
    image.paste("blue", (32, 0, 64, 32))
    return image


def png(depth, kind, rows, *, width=1, interlaced=False, **chunks):
    """Pillow cannot write most of these."""
    header = struct.pack(">IIBBBBB", width, 1, depth, kind, 0, 0, interlaced)
    parts = {"IHDR": header, **chunks, "IDAT": zlib.compress(b"".join(b"\0" + row for row in rows)), "IEND": b""}
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + name.encode() + data + struct.pack(">I", zlib.crc32(name.encode() + data))
        for name, data in parts.items()
    )


@pytest.mark.parametrize(
    ("depth", "kind", "row", "chunks", "color"),
    [
        (1, 0, "80", {}, (255, 255, 255, 255)),
        (2, 0, "40", {}, (85, 85, 85, 255)),
        (4, 0, "80", {}, (136, 136, 136, 255)),
        (4, 0, "80", {"tRNS": "0008"}, (136, 136, 136, 0)),
        (16, 0, "8080", {}, (128, 128, 128, 255)),
        (16, 0, "8080", {"tRNS": "8080"}, (128, 128, 128, 0)),
        (16, 0, "8080", {"tRNS": "0000"}, (128, 128, 128, 255)),
        (16, 2, "101020203030", {}, (16, 32, 48, 255)),
        (16, 2, "101020203030", {"tRNS": "101020203030"}, (16, 32, 48, 0)),
        (2, 3, "40", {"PLTE": "000000102030", "tRNS": "ff80"}, (16, 32, 48, 128)),
        (8, 4, "4080", {}, (64, 64, 64, 128)),
        (16, 4, "40408080", {}, (64, 64, 64, 128)),
        (16, 6, "1010202030308080", {}, (16, 32, 48, 128)),
    ],
)
def test_every_png_depth(write, depth, kind, row, chunks, color):
    write("a.png", png(depth, kind, [bytes.fromhex(row)], **{key: bytes.fromhex(data) for key, data in chunks.items()}))
    assert pixels("a.png").getpixel((0, 0)) == color


def test_an_interlaced_png(write):
    write("a.png", png(16, 0, [b"\x40\x40", b"\xc0\xc0"], width=2, interlaced=True))
    assert pixels("a.png").convert("L").tobytes() == b"\x40\xc0"


@pytest.mark.parametrize(
    ("name", "mode", "options"),
    [
        ("a.webp", "RGB", {}),
        ("a.gif", "RGB", {"save_all": True, "append_images": [Image.new("RGB", (64, 32), "green")]}),
        ("a.jpg", "CMYK", {}),
        ("a.jpg", "RGB", {"progressive": True, "icc_profile": b"damaged", "exif": b"Exif\0\0damaged"}),
        ("a.jpg", "RGB", {"icc_profile": ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()}),
        ("misnamed.jpg", "RGB", {"format": "WEBP"}),
    ],
    ids=["webp", "animation", "cmyk", "damaged metadata", "profile", "misnamed"],
)
def test_other_formats(write, name, mode, options):
    halves().convert(mode).save(name, **options)
    image = pixels(name)
    assert (*at(image, 0.2), *at(image, 0.8)) == pytest.approx((*RED, *BLUE), abs=5)


@pytest.mark.parametrize("name", ["a.jpg", "a.png", "a.webp"])
def test_a_photograph_is_turned_as_its_camera_says(write, name):
    exif = Image.Exif()
    exif[0x0112] = 6  # its left side is the top
    halves().save(name, exif=exif)
    image = pixels(name)
    assert (*at(image, 0.5, 0.2), *at(image, 0.5, 0.8)) == pytest.approx((*RED, *BLUE), abs=5)


def embedded():
    halves().save(file := io.BytesIO(), "WEBP", lossless=True)
    link = f"data:image/webp;base64,{base64.encodebytes(file.getvalue()).decode()}"
    return f'<image width="100" height="60" xlink:href="{link}"/>'


@pytest.mark.parametrize(
    ("body", "across", "color"),
    [
        (STOPS.format("") + '<linearGradient id="b" xlink:href="#a"/>' + BOX.format('fill="url(#b)"'), 0.5, "800080ff"),
        (STOPS.format("") + '<radialGradient id="b" xlink:href="#a"/>' + BOX.format('fill="url(#b)"'), 0.5, "ff0000ff"),
        (STOPS.format('stop-opacity="0"') + BOX.format('fill="url(#a)"'), 0.5, "80008080"),
        (
            '<mask id="m">' + BOX.format('fill="gray"') + "</mask>" + BOX.format('fill="red" mask="url(#m)"'),
            0.5,
            "ff000080",
        ),
        (
            '<pattern id="a" patternUnits="userSpaceOnUse" width="50" height="9"><path d="M0 0h20v9H0" fill="red"/>'
            '</pattern><pattern id="b" xlink:href="#a"/>' + BOX.format('fill="url(#b)"'),
            0.6,
            "ff0000ff",
        ),
        (
            '<filter id="f" x="-1" width="3"><feGaussianBlur stdDeviation="9 0"/></filter>'
            '<rect width="50" height="60" filter="url(#f)"/>',
            0.495,
            "00000080",
        ),
        (BOX.format('style="FILL:rebeccapurple"'), 0.5, "663399ff"),
        (embedded(), 0.8, "0000ffff"),
    ],
    ids=["linear", "radial", "stop opacity", "mask", "pattern", "blur", "spelling", "embedded"],
)
def test_what_inkscape_saves_is_drawn(write, body, across, color):
    write("a.svg", svg(body))
    assert cardgen.check(write("a.yaml", ship(art="a.svg"))) == []
    assert at(pixels("a.svg"), across) == pytest.approx(tuple(bytes.fromhex(color)), abs=12)


def test_a_displacement_moves_as_far_as_its_scale_says(write):
    """White moves everything back by half the scale, so the edge at 50 comes to 40."""
    steps = '<feFlood flood-color="white"/><feDisplacementMap in="SourceGraphic" scale="20" xChannelSelector="R"/>'
    write("a.svg", svg(f'<filter id="f" width="2">{steps}</filter><rect width="50" height="60" filter="url(#f)"/>'))
    image = pixels("a.svg")
    assert (at(image, 0.37)[3], at(image, 0.43)[3]) == (255, 0)


@pytest.mark.parametrize("family", ["sans-serif", "Sans", "monospace", "cursive", "Spectral", "No Such Face"])
def test_text_is_drawn_in_some_font(write, family):
    write("a.svg", svg(f'<text y="50" style="font-size:50px;font-family:{family}">Hm</text>'))
    assert pixels("a.svg").getbbox()
    assert len(cardgen.check(write("a.yaml", ship(art="a.svg")))) == (family == "No Such Face")


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ('<meshgradient id="g"/>' + BOX.format('style="fill:url(#g)"'), "a mesh gradient"),
        ("<flowRoot><flowPara>Heron</flowPara></flowRoot>", "flowed text"),
        ('<text y="20" style="inline-size:20">Grey heron</text>', "wrapped text"),
        ('<text y="20" font-family="No Such Face">Heron</text>', "'No Such Face'"),
        ("<foreignObject><p>Heron</p></foreignObject>", "foreignObject"),
        (BOX.format('style="fill:var(--hull)"'), "CSS variables"),
        (BOX.format('style="transform:rotate(9deg)"'), "a CSS transform"),
        (BOX.format('style="vector-effect:non-scaling-stroke"'), "hairline"),
        ('<use href="b.svg#hull"/>', "a part of another file"),
        (BOX.format('x="200"'), "is blank"),
    ],
)
def test_what_cannot_be_drawn_is_named(write, body, words):
    write("a.svg", svg(body))
    write("b.svg", svg(BOX.format('id="hull"')))
    (problem,) = cardgen.check(write("a.yaml", ship(art="a.svg")))
    assert (problem.severity, problem.location.line) == ("warning", 5)
    assert words in problem.message


def test_what_is_unused_or_harmless_is_not_named(write):
    unused = '<meshgradient id="g"/><flowRoot><flowPara/></flowRoot>'
    write("a.svg", svg(unused + BOX.format('transform="matrix(1,0,0,1,2,2) skewX(3)" style="enable-background:new"')))
    assert cardgen.check(write("a.yaml", ship(art="a.svg"))) == []


def test_an_svg_inside_an_svg_cannot_link_out_of_the_deck(write):
    halves().save("outside.png")
    inner = svg(f'<image width="100" height="60" href="{Path("outside.png").resolve().as_posix()}"/>')
    write("deck/a.svg", svg(f'<image href="data:image/svg+xml;base64,{base64.b64encode(inner.encode()).decode()}"/>'))
    (problem,) = cardgen.check(write("deck/a.yaml", ship(art="a.svg")))
    assert (problem.severity, "which it may not" in problem.message) == ("error", True)


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.svg", svg('<image href="a.svg"/>'), "shows itself"),
        ("a.svg", svg("<g>" * 3000 + "</g>" * 3000), "nested too deeply"),
        ("a.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="0" height="0"/>', "cannot be drawn"),
        ("a.jpg", b"\0\0\0\x18ftypheic", "is a HEIC picture"),
    ],
    ids=["loop", "depth", "no size", "heic"],
)
def test_what_cannot_be_read_is_refused(write, name, content, words):
    write(name, content)
    (problem,) = cardgen.check(write("a.yaml", ship(art=name)))
    assert (problem.severity, words in problem.message) == ("error", True)
