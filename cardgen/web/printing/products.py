"""All that can be printed or exported, with the options of each."""

import io
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Literal

from cardgen.core.problems import counted
from cardgen.core.record import Record
from cardgen.print.pages.imposition import FLIPS, HOW_TO_PRINT, offset_caution
from cardgen.print.products import aid
from cardgen.print.products.calibrate import build_calibration
from cardgen.print.products.cards import build_deck
from cardgen.print.products.export import export_png, export_tts
from cardgen.print.products.first_battle import build_first_battle
from cardgen.print.products.kit import PARTS, Kit, build_kit
from cardgen.print.products.sheets import build_sheets
from cardgen.print.products.spreadsheet import spreadsheet_bytes, spreadsheet_cards
from cardgen.print.products.table_map import USUAL_PIXELS, build_map, build_map_image, chart_of
from cardgen.print.products.tile_images import export_tiles
from cardgen.print.products.tokens import build_tokens, described
from cardgen.print.revisions.changes import copies_to_reprint
from cardgen.print.revisions.manifest import read_manifest
from cardgen.rules.registry import DEFAULT_GAME, bundled_game
from cardgen.web.printing.options import Options
from cardgen.web.printing.run import PrintRun
from cardgen.write.disk.target import Target

# What the user picks it from: cards, which may be those of fleets; one battle; or nothing.
Chooses = Literal["cards", "battles", ""]

_ONE_SIDE = "Print at actual size (100%), on one side."
_TTS_FOLDER = "tts"


class Product(Record):
    title: str
    about: str
    file: str  # how its download's name ends
    options: Options
    make: Callable[[PrintRun], str]  # writes `PrintRun.output`, and says what it is and how to print it
    chooses: Chooses = "cards"
    needs_earlier: bool = False
    games: tuple[str, ...] = ()  # whose words it prints, though it has none of their cards

    @property
    def verb(self) -> str:
        return "Make the PDF" if self.file.endswith(".pdf") else "Export"


def _deck(run: PrintRun) -> str:
    printing, reference = run.printing, run.options.get("reference", False)
    built = build_deck(run.deck, run.output, printing, run.renderer, reference=reference, changed_since=run.earlier)
    if not built.cards:
        return "No card needs replacing."
    pages = counted(built.pages, "page") if printing.layout == "cards" else run.pages(built.pages)
    advice = f"{HOW_TO_PRINT[printing.layout]} {offset_caution(printing)}"
    return f"{counted(built.cards, 'card')} on {pages}{_replaced(run)}. {advice}"


def _replaced(run: PrintRun) -> str:
    """The names of the cards in a reprint."""
    if not run.earlier:
        return ""
    now = read_manifest(run.output.path).cards
    counts = copies_to_reprint(read_manifest(run.earlier).cards, now)
    return ": " + ", ".join(card.title for card, count in zip(now, counts, strict=True) if count)


def _sheets(run: PrintRun) -> str:
    pages = build_sheets(run.deck, run.output, run.printing, run.renderer, changed_since=run.earlier)
    return f"{run.pages(pages)}. {_ONE_SIDE}" if pages else "No sheet needs replacing."


def _tiles(run: PrintRun) -> str:
    tiles, pages = build_tokens(run.cards, run.output, run.printing, run.renderer, run.across, run.deck.project.title)
    return f"{counted(tiles, 'tile')} of {described(run.across)} on {run.pages(pages)}. {_ONE_SIDE}"


def _aid(run: PrintRun) -> str:
    pages = aid.build_aid(run.deck.project, run.output, run.printing, run.renderer)
    return f"{run.pages(pages)}. {HOW_TO_PRINT[aid.LAYOUT]}"


def _first_battle(run: PrintRun) -> str:
    pages = build_first_battle(run.deck, run.deck.project, run.output, run.printing, run.renderer)
    return f"{run.pages(pages)}. {_ONE_SIDE}"


def _kit(run: PrintRun) -> str:
    parts = [part for part in PARTS if part not in run.options.get("without", ())]
    kit = Kit(run.battle, run.deck.project, run.printing, run.across, parts)
    kit.check(run.output)
    simulation = kit.simulation_for_briefing
    tally = simulation.tally(kit.usual_battles, progress=run.renderer.progress) if simulation else None
    if not (made := build_kit(kit, run.output, run.renderer, tally, run.earlier)):
        return "Nothing in the kit needs replacing."
    contents = ", ".join(f"{part.title.lower()} {part.pages}" for part in made)
    return f"{HOW_TO_PRINT[run.printing.layout]} Its pages: {contents}."


def _map(run: PrintRun) -> str:
    pages = build_map(chart_of(run.battle, run.across), run.output, run.printing, run.renderer)
    return f"Hexes of {described(run.across)} on {run.pages(pages)}. {_ONE_SIDE}"


def _map_picture(run: PrintRun) -> str:
    width, height, across = build_map_image(chart_of(run.battle, run.across), run.output, run.printing, run.renderer)
    return f"{width:,} × {height:,} pixels. Its hexes are flat-topped, and {across} pixels from side to side."


def _tile_pictures(run: PrintRun) -> str:
    folder = run.output.path.with_name("images")
    exported = export_tiles(run.battle.cards, Target(folder), run.printing, run.renderer)
    run.output.publish(_zipped(folder, exported.files))
    return f"{counted(exported.cards, 'tile')}, to fit the map image: {USUAL_PIXELS} pixels from side to side."


def _spreadsheet(run: PrintRun) -> str:
    cards = spreadsheet_cards(run.deck, ())
    run.output.publish(spreadsheet_bytes(run.deck, cards, run.output.path.suffix, run.store.folder))
    return f"{counted(len(cards), 'card')}, one to a row."


def _calibration(run: PrintRun) -> str:
    build_calibration(run.output, run.printing, run.renderer)
    return f"{HOW_TO_PRINT[run.printing.layout]} Then follow the steps on its back."


def _images(run: PrintRun) -> str:
    folder = run.output.path.with_name("images")
    exported = export_png(run.cards, Target(folder), run.printing, run.renderer, run.options.get("preset"))
    run.output.publish(_zipped(folder, exported.files))
    return f"{counted(exported.cards, 'card')} as {counted(len(exported.files), 'image')}, at 300 dpi."


def _tabletop(run: PrintRun) -> str:
    """The simulator finds the images by their path, so unless they are to be uploaded they must stay in the project."""
    base_url = run.options.get("base_url")
    folder = run.output.path.with_name("images") if base_url else run.store.path(_TTS_FOLDER)
    exported = export_tts(run.cards, Target(folder), run.printing, run.renderer, run.deck.project.title, base_url)
    run.output.publish(_zipped(folder, exported.files if base_url else exported.files[-1:]))
    images = f"Upload the images to {base_url}" if base_url else f"Its images are in {folder}; leave them there."
    return f"Unpack this, and copy {exported.files[-1]} into Tabletop Simulator's Saves/Saved Objects folder. {images}"


def _zipped(folder: Path, names: list[str]) -> bytes:
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name in names:
            archive.write(folder / name, name)
    return content.getvalue()


_WHAT_DIFFERS = "Those that differ from a PDF of yours, which may be a kit."
_OF_THE_AID = f"{bundled_game(DEFAULT_GAME).title}'s, on one sheet, with your house rules."
_USUAL = (DEFAULT_GAME,)
_FLIPPED = tuple(FLIPS)
_DECK = Options(("paper", "size", "layout", "theme", "back_offset", "bleed", "gap", "reference"))
# Rule cards that were printed before are replaced unasked.
_REPRINT = Options(("paper", "size", "layout", "theme", "back_offset", "bleed", "gap"))
_PAGES = Options(("paper", "theme"))
_HEXES = Options(("hex", "unit", "paper", "theme"))
_KIT = Options((*_HEXES.names, "size", "layout", "back_offset", "bleed", "gap", "without"), _FLIPPED)
_TEST = Options(("paper", "layout", "back_offset"), _FLIPPED)
_IMAGES = Options(("size", "theme", "preset", "reference"))
_TABLETOP = Options(("size", "theme", "base_url", "reference"))
_THEME = Options(("theme",))
PRODUCTS = {
    "deck": Product("Cards", "Fronts and backs, with marks to cut by.", "cards.pdf", _DECK, _deck),
    "changed": Product("Changed cards", _WHAT_DIFFERS, "reprint.pdf", _REPRINT, _deck, chooses="", needs_earlier=True),
    "sheets": Product("Record sheets", "A sheet for each ship, to mark in battle.", "sheets.pdf", _PAGES, _sheets),
    "changed-sheets": Product(
        "Changed sheets", _WHAT_DIFFERS, "new-sheets.pdf", _PAGES, _sheets, chooses="", needs_earlier=True
    ),
    "tiles": Product("Tiles", "Hex tiles, counters and a wind compass.", "tiles.pdf", _HEXES, _tiles),
    "kit": Product("Battle kit", "All that a table needs for one battle.", "kit.pdf", _KIT, _kit, chooses="battles"),
    "changed-kit": Product(
        "Changed kit",
        "What differs from a kit of yours. Choose the options that it was made with.",
        "new-kit.pdf",
        _KIT,
        _kit,
        chooses="",
        needs_earlier=True,
    ),
    "map": Product("Map", "Numbered hexes, on pages to join.", "map.pdf", _HEXES, _map, chooses="battles"),
    "aid": Product("Rules of battle", _OF_THE_AID, "aid.pdf", _PAGES, _aid, chooses="", games=_USUAL),
    "first-battle": Product(
        "Your first battle",
        "A page that teaches one round.",
        "first-battle.pdf",
        _PAGES,
        _first_battle,
        chooses="",
        games=_USUAL,
    ),
    "calibrate": Product(
        "Printer test", "Measures how far backs stray.", "calibrate.pdf", _TEST, _calibration, chooses=""
    ),
    "png": Product("Card images", "For a screen or a print shop.", "images.zip", _IMAGES, _images),
    "map-png": Product("Map image", "For a virtual tabletop.", "map.png", _THEME, _map_picture, chooses="battles"),
    "tiles-png": Product(
        "Tile images", "To fit the map image.", "tiles.zip", _THEME, _tile_pictures, chooses="battles"
    ),
    "tts": Product("Tabletop Simulator", "A deck to load there.", "tts.zip", _TABLETOP, _tabletop),
    "xlsx": Product("Workbook", "A row for each card, for Excel and the like.", "cards.xlsx", Options(), _spreadsheet),
    "csv": Product("CSV table", "A row for each card, as plain text.", "cards.csv", Options(), _spreadsheet),
}
