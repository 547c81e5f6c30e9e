"""Hex tiles, counters and a wind compass as a PDF."""

import math
from collections.abc import Sequence

from msgspec.structs import asdict, replace

from cardgen.core.language import PLAIN_ENGLISH
from cardgen.core.printing import INCH, MILLIMETRE, PAPERS, SMALLEST_TEXT, Printing
from cardgen.core.problems import CardgenError, OptionError, Problem
from cardgen.core.record import Record
from cardgen.draw.compass import HOURS
from cardgen.draw.counters import SIDE
from cardgen.draw.tile import EDGE, breadth, tile_box
from cardgen.language.messages import deferred, gettext, speaking
from cardgen.print.pages.imposition import MARGIN, Page
from cardgen.print.pages.pdf import check_pdf, save_pdf
from cardgen.print.pages.tiling import Tiling, largest_tile
from cardgen.print.products.cards import vessels_to_print
from cardgen.print.products.counters import counters_for, uses
from cardgen.print.render.faces import Face
from cardgen.print.render.jobs import Job, page_job
from cardgen.print.render.renderer import Renderer
from cardgen.print.views import view_of
from cardgen.print.views.measure import bold_lines, lines_of
from cardgen.print.views.regions import Region
from cardgen.print.views.words import hex_size
from cardgen.read.spelling import quote
from cardgen.rules.battlefield import AnyTerrain
from cardgen.rules.card import Card
from cardgen.rules.printed_names import printed_name
from cardgen.write.disk.target import Target

USUAL_TILE = 1.5 * INCH
_SMALLEST_TILE = 19 * MILLIMETRE
_LEADING = 1.12
# How far down a tile the name's plate starts, as a share of the tile: as a rule, and for the longest names.
_USUAL_PLATE, _HIGHEST_PLATE = 0.76, 0.48
_STRIP_WIDTH = 12 * SIDE + 2 * EDGE
_HEADING, _COMPASS, _USES = 18, 182, 36  # the usual heights of those strips
_ADVICE_TEXT, _ADVICE_LINE, _BESIDE_THE_RULER = 7.5, 9, 232  # as in token.css
_ON_ONE_SIDE = deferred("Print at actual size (100%%), on one side.")


class Lettering(Record):
    """A name on its plate. The plate starts that many points below the tile's top side."""

    plate: float
    size: float
    lines: list[tuple[str, Region]]


def build_tokens(
    cards: Sequence[Card], output: Target, printing: Printing, renderer: Renderer, across: float, title: str = ""
) -> tuple[int, int]:
    """Tiles are `across` points from side to side. Returns the number of tiles and of pages."""
    check_pdf(output)
    cards = vessels_to_print(cards, "a tile")
    pages = token_pages(cards, printing, renderer, across)
    with speaking(printing.language):
        save_pdf(output, pages, renderer.cache, title=title or gettext("Tiles and counters"))
    return sum(card.copies for card in cards), len(pages)


def token_pages(
    cards: Sequence[Card],
    printing: Printing,
    renderer: Renderer,
    across: float,
    *,
    with_tiles: bool = True,
    with_counters: bool = True,
    terrain: Sequence[AnyTerrain] = (),
    has_wind: bool = False,
    how_to_print: str = _ON_ONE_SIDE,
) -> list[Page]:
    """Each game that uses the wind has its compass. Any other gets a clock's, if the battle `has_wind`."""
    check_tile_size(across, printing.paper)
    with speaking(printing.language):
        needed = counters_for(cards)
        all_uses = uses(needed)
    in_a_row = int((PAPERS[printing.paper][0] - 2 * MARGIN) // SIDE)
    rows = [needed[start : start + in_a_row] for start in range(0, len(needed), in_a_row)]
    compasses = sorted({view_of(card).wind_headings for card in cards} - {0}) or [HOURS if has_wind else 0]

    def job(name: str, height: float, width: float = _STRIP_WIDTH, **context: object) -> Job:
        context["theme"] = printing.theme
        return Job(
            "pages", f"common/token-{name}.html", context, width, height, look=printing.look, language=printing.language
        )

    def compass_job(headings: int) -> Job:
        note = all_uses if headings == compasses[-1] else ""
        height = _COMPASS if headings else _USES + _ADVICE_LINE * max(0, lines_of(note, _ADVICE_TEXT, _STRIP_WIDTH) - 2)
        return job("compass", height, has_wind=bool(headings), headings=headings, uses=note)

    def heading_job() -> Job:
        with speaking(printing.language):
            how, check = gettext(how_to_print), gettext("Check the ruler.")
            # Translators: Tiles are the hexagonal pieces that stand for vessels on the map. Each has an arrow.
            size = gettext("Tiles are %(size)s from side to side. The arrow is the bow.", size=hex_size(across))
        lines = lines_of(f"{how} {check}", _ADVICE_TEXT, _BESIDE_THE_RULER, bold=True)
        lines += lines_of(size, _ADVICE_TEXT, _BESIDE_THE_RULER)
        return job("heading", max(_HEADING, lines * _ADVICE_LINE), how_to_print=how, check=check, size=size)

    jobs = [
        heading_job(),
        job("counters", SIDE + 2 * EDGE, in_a_row * SIDE + 2 * EDGE, strips=rows),
        *map(compass_job, compasses),
    ]
    kinds = list(dict.fromkeys(terrain))
    if with_tiles:
        jobs += tile_jobs(cards, printing, across)
        jobs += [job("terrain", *reversed(tile_box(across)), kind=kind, across=across) for kind in kinds]
    (heading, *_), counters, *rest = renderer.render(jobs, printing.templates)
    compass, drawn = [face for faces in rest[: len(compasses)] for face in faces], rest[len(compasses) :]
    tiling = Tiling(PAPERS[printing.paper], heading)
    if with_tiles:
        tiles = [tile for faces in drawn[: len(cards)] for tile in tile_copies(*faces)]
        tiling.add_tiles(tiles + [drawn[len(cards) + kinds.index(kind)][0] for kind in terrain], across)
    if with_counters:
        tiling.add_strips(counters)
        tiling.add_strips(compass)
    return tiling.pages


def check_tiles(cards: Sequence[Card], across: float, paper: str) -> None:
    """Raises what printing them would."""
    check_tile_size(across, paper)
    tile_jobs(cards, Printing(paper=paper), across)


def described(points: float) -> str:
    """For the command line and for errors."""
    with speaking(PLAIN_ENGLISH):
        return hex_size(points)


def check_tile_size(across: float, paper: str) -> None:
    if not across >= _SMALLEST_TILE:
        raise OptionError(
            f"a tile of {described(across)} has no room for a name and a picture: "
            f"the smallest is {described(_SMALLEST_TILE)}"
        )
    if across > (limit := largest_tile(PAPERS[paper])):
        largest = math.floor(10 * limit / INCH) / 10 * INCH
        slip = f". For millimetres, write {across / INCH:g}mm" if across / INCH >= _SMALLEST_TILE / MILLIMETRE else ""
        raise OptionError(
            f"a tile of {described(across)} does not fit {paper.title()} paper: "
            f"the largest is {described(largest)}{slip}"
        )


def tile_jobs(cards: Sequence[Card], printing: Printing, across: float) -> list[Job]:
    jobs, problems, (width, height) = [], [], tile_box(across)
    for card in cards:
        with speaking(card.language):
            name = printed_name(card.name)
        if lettering := _lettering(name, across):
            job = page_job("common/token.html", [card], printing, across=across, **asdict(lettering))
            jobs.append(replace(job, width=width, height=height))
        else:
            message = f"{quote(name)} does not fit a tile of {described(across)}, even in {SMALLEST_TEXT} pt type"
            quarters = range(math.floor(4 * across / INCH) + 1, 25)
            enough = next((f", such as {n / 4:g}" for n in quarters if _lettering(name, n / 4 * INCH)), "")
            problems.append(Problem(card.location, message, f"Shorten the name, or give a larger --hex-size{enough}."))
    if problems:
        raise CardgenError(*problems)
    return jobs


def tile_copies(tile: Face, *numbers: Face) -> list[Face]:
    return [Face(tile.layers + number.layers) for number in numbers] or [tile]


def _lettering(name: str, across: float) -> Lettering | None:
    """The largest type that fits the usual plate; failing that, the smallest on a plate that takes more room."""
    largest = max(SMALLEST_TEXT, across / 10.5)
    sizes = [round(largest + (SMALLEST_TEXT - largest) * step / 8, 1) for step in range(9)]
    tries = [(size, _USUAL_PLATE, False) for size in sizes]
    tries += [(SMALLEST_TEXT, _HIGHEST_PLATE, split_words) for split_words in (False, True)]
    bottom, above = across * 0.965, across * 0.015
    for size, highest, split_words in tries:
        leading = size * _LEADING
        for count in range(1, int((bottom - above - across * highest) / leading) + 1):
            plate = min(across * _USUAL_PLATE, bottom - above - count * leading)
            first = (plate + above + bottom - count * leading) / 2
            tops = [first + number * leading for number in range(count)]
            # The tile narrows downward, so each line is as wide as the tile is at its foot.
            widths = [breadth(across, top + leading) - across * 0.05 for top in tops]
            texts = bold_lines(name, size, widths, split_words=split_words)
            # An empty line leaves the name off centre, so smaller type is better while there is any.
            if texts and (all(texts) or size == SMALLEST_TEXT):
                middle = tile_box(across)[0] / 2
                places = (
                    Region(middle - width / 2, EDGE + top, width, leading)
                    for top, width in zip(tops, widths, strict=True)
                )
                return Lettering(plate, size, list(zip(texts, places, strict=True)))
    return None
