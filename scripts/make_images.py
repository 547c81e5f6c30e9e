"""Redraws docs/images/ and docs/deck.pdf: `python scripts/make_images.py [NAME]...`, or `make images` for all.

To add a picture, add a line to PICTURES. Those of the preview and the editor need Chromium.
"""

import io
import re
import shlex
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import chdir, closing, contextmanager
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from drawings import GALLERIES, gallery
from labelled_card import labelled_card
from PIL import Image, ImageDraw, ImageFont
from playwright.sync_api import Page, expect, sync_playwright

import cardgen
from cardgen.cli import main
from cardgen.core import bundled
from cardgen.core.bundled import font_files
from cardgen.web.files.sources import Sources
from cardgen.web.server.app import editing, previewing

DOCS = Path(__file__).resolve().parents[1] / "docs"
MOST_BYTES = 150_000
GAP, CAPTION = 14, 26  # pixels


class Panel(NamedTuple):
    caption: str
    command: str  # without its output; a word that ends in .yaml is a path in this repository
    page: int = 0
    output: str = "-o"
    project: Callable[[], None] | None = None  # writes the project to run it in
    zoom: float = 1
    crop: tuple[float, float, float, float] = (0, 0, 0, 0)  # points off the left, bottom, right and top


class Picture(NamedTuple):
    scale: float  # pixels to the point
    panels: list[Panel]


def write_tutorial() -> None:
    """The project that the tutorial makes, so that its pictures show what its reader gets."""
    blocks = r"^```yaml\n# ([\w/.]+)(?:, at its end)?\n(.*?)^```"
    for name, text in re.findall(blocks, (DOCS / "guide/inventing.md").read_text(), re.M | re.S):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        with Path(name).open("a") as file:
            file.write(text)


def write_diagrams() -> None:
    shutil.copytree(Path(__file__).with_name("diagrams"), ".", dirs_exist_ok=True)


def both_faces(name: str) -> list[Panel]:
    return [Panel("", f"build --only '{name}' --layout cards", page, project=write_tutorial) for page in (0, 1)]


RESOLUTE_SHEET = Panel("", "sheet --only Resolute", project=write_tutorial)
RESOLUTE_TILE = Panel("", "tokens --only Resolute --hex-size 2", project=write_tutorial, crop=(50, 599, 384, 43))
DIAGRAMS = ("plan", "arcs", "wind", "track", "nothing")
PHOENIX = "ships/star-phoenix.yaml"
FEW = f"{PHOENIX} ships/firefly.yaml ships/sovereign-of-storms.yaml monsters/griffon-swarm.yaml"
MORE = f"{FEW} ships/odins-eye.yaml ships/tin-kettle.yaml monsters/red-dragon.yaml monsters/roc.yaml"
CARD = f"build {PHOENIX} --layout cards"
KIT = "kit 'The Drifting Lode'"
KIT_PAGES = [("Briefing", "briefing,odds", 0), ("Roster", "rosters", 0), ("Cards", "cards", 0), ("Map", "map", 2)]
PICTURES = {
    "cards": Picture(
        2.0,
        [
            Panel("", f"build {card} --layout cards", page)
            for card in (PHOENIX, "monsters/red-dragon.yaml")
            for page in (0, 1)
        ],
    ),
    "languages": Picture(
        2.0,
        [
            Panel("", f"build {card} --layout cards --language {language} --units metric", page)
            for card, language in ((PHOENIX, "fr"), ("monsters/red-dragon.yaml", "de"))
            for page in (0, 1)
        ],
    ),
    "layouts": Picture(
        0.42,
        [
            Panel("Fronts", f"build {FEW}"),
            Panel("Backs: duplex", f"build {FEW}", 1),
            Panel("Backs: duplex-short", f"build {FEW} --layout duplex-short", 1),
            Panel("fold", f"build {FEW} --layout fold"),
        ],
    ),
    "sizes": Picture(1.25, [Panel(size, f"{CARD} --size {size}") for size in ("poker", "tarot", "jumbo")]),
    "themes": Picture(
        1.5,
        [
            Panel(f"{theme}, {side}", f"{CARD} --theme {theme}", page)
            for theme in ("color", "ink-saver")
            for page, side in enumerate(("front", "back"))
        ],
    ),
    "reference": Picture(1.5, [Panel("", f"{CARD} --reference", page) for page in (2, 6, 10, 12)]),
    "sheet": Picture(1.2, [Panel("", f"sheet {PHOENIX}")]),
    "tokens": Picture(1.1, [Panel("", f"tokens {MORE}")]),
    "aid": Picture(0.9, [Panel("", "aid", page) for page in (0, 1)]),
    "replay": Picture(1.2, [Panel("", "simulate Roc+Wyvern Vagabond+Petrel", output="--replay")]),
    "heat-map": Picture(1.2, [Panel("", "balance")]),
    "kit": Picture(0.5, [Panel(caption, f"{KIT} --only {part}", page) for caption, part, page in KIT_PAGES]),
    "calibrate": Picture(0.8, [Panel("Front", "calibrate"), Panel("Back", "calibrate", 1)]),
    "own-stat": Picture(2.0, both_faces("Kestrel")),
    "own-kind": Picture(2.0, both_faces("Sudden Squall")),
    "own-game": Picture(1.8, [*both_faces("Resolute"), RESOLUTE_TILE, RESOLUTE_SHEET._replace(zoom=252 / 792)]),
    "own-sheet": Picture(1.2, [RESOLUTE_SHEET._replace(crop=(0, 450, 0, 0))]),
    "drawings-diagrams": Picture(
        1.5, [Panel(name, "build --layout cards", 2 * n, project=write_diagrams) for n, name in enumerate(DIAGRAMS)]
    ),
}
CAMPAIGN = {
    "ships": ("draconic-warship", "gnomish-airship", "longship", "star-phoenix"),
    "monsters": ("griffon", "red-dragon"),
}


def page_of(panel: Panel, scale: float) -> Image.Image:
    words = [str(DOCS.parent / word) if word.endswith(".yaml") else word for word in shlex.split(panel.command)]
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        if panel.project:
            panel.project()
        if main([*words, panel.output, "out.pdf"], standalone_mode=False):
            sys.exit(f"failed: cardgen {panel.command}")
        with closing(pypdfium2.PdfDocument("out.pdf")) as pdf:
            # Drawn large and reduced, since PDFium never draws a line thinner than a pixel.
            return (
                pdf[panel.page].render(scale=4 * scale * panel.zoom, crop=panel.crop).to_pil().convert("RGB").reduce(4)
            )


def side_by_side(picture: Picture) -> Image.Image:
    pages = [page_of(panel, picture.scale) for panel in picture.panels]
    top = GAP + (CAPTION if any(panel.caption for panel in picture.panels) else 0)
    size = (GAP + sum(page.width + GAP for page in pages), top + max(page.height for page in pages) + GAP)
    image, left = Image.new("RGB", size, "#dfe3e8"), GAP
    font = ImageFont.truetype(font_files()["FiraSansCondensed-SemiBold"], 17)
    for panel, page in zip(picture.panels, pages, strict=True):
        ImageDraw.Draw(image).text((left, GAP - 2), panel.caption, "#1c2530", font)
        image.paste(page, (left, top))
        left += page.width + GAP
    return image


@contextmanager
def campaign() -> Iterator[Page]:
    """A small project as the working directory, and a page to show it in."""
    with tempfile.TemporaryDirectory() as folder, chdir(folder), sync_playwright() as playwright:
        Path("cardgen.yaml").write_text("edition: 3\ntitle: The Vault Campaign")
        for kind, names in CAMPAIGN.items():
            Path(kind).mkdir()
            for name in names:
                shutil.copy(DOCS.parent / kind / f"{name}.yaml", kind)
        offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        with playwright.chromium.launch(executable_path=shutil.which("chromium"), args=[offline]) as browser:
            yield browser.new_page(viewport={"width": 1360, "height": 880})


def preview() -> bytes:
    """The page just after a slip was saved."""
    with campaign() as page, previewing(Sources(), 0) as address:
        page.goto(address)
        expect(page.locator("#cards img")).to_have_count(12, timeout=60_000)
        longship = Path("ships/longship.yaml")
        longship.write_text(longship.read_text().replace("hull: longship", "hull: longshp"))
        page.get_by_text("Out of date", exact=True).wait_for()
        return page.screenshot()


def editor() -> bytes:
    with campaign() as page, editing(Path.cwd(), 0) as address:
        page.goto(address)
        page.get_by_role("link", name="Star Phoenix").click()
        page.wait_for_selector(".faces img", timeout=60_000)
        page.wait_for_function("[...document.images].every(image => image.complete || image.loading == 'lazy')")
        page.wait_for_timeout(2000)  # for the pictures of hulls
        return page.screenshot()


SCREENS = {"preview": preview, "editor": editor}
NAMES = [*PICTURES, *GALLERIES, *SCREENS, "labelled-card", "deck"]


def small_png(image: Image.Image) -> bytes:
    for colors in (256, 192, 128, 96, 64):
        image.quantize(colors, Image.Quantize.FASTOCTREE).save(file := io.BytesIO(), "PNG", optimize=True)
        if file.tell() < MOST_BYTES:
            return file.getvalue()
    sys.exit(f"a picture is over {MOST_BYTES:,} bytes: lower its scale")


if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(NAMES):
        sys.exit(f"no picture is named {', '.join(sorted(unknown))}: choose from {', '.join(NAMES)}")
    (DOCS / "images").mkdir(exist_ok=True)
    for name in sys.argv[1:] or NAMES:
        if name == "deck":
            cardgen.build(bundled.DEFINITIONS, DOCS / "deck.pdf", game="calidar")
            continue
        if name in SCREENS:
            image = Image.open(io.BytesIO(SCREENS[name]())).convert("RGB")
        elif name in GALLERIES:
            image = gallery(GALLERIES[name])
        else:
            image = side_by_side(PICTURES[name]) if name in PICTURES else labelled_card()
        (DOCS / "images" / f"{name}.png").write_bytes(small_png(image))
