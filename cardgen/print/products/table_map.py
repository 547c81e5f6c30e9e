"""A hex map: as pages to join, or as one picture for a virtual tabletop."""

import io
import math

from cardgen.core.printing import INCH, PAPERS, Printing
from cardgen.core.problems import OptionError
from cardgen.draw.table_map import map_size
from cardgen.language.messages import gettext, speaking
from cardgen.print.pages.imposition import Page
from cardgen.print.pages.pdf import check_pdf, save_pdf
from cardgen.print.products.tokens import check_tile_size, described
from cardgen.print.render.jobs import Job, paper_job
from cardgen.print.render.renderer import Renderer
from cardgen.print.views.table_map import MapPage, TableMap
from cardgen.project.settings import Project
from cardgen.rules.battlefield import Battlefield
from cardgen.rules.scenario import Scenario
from cardgen.write.disk.target import Target

MOST_PAGES = 150
MOST_PIXELS = 64_000_000
USUAL_PIXELS = 140  # across a hex
IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")


def chart_of(scenario: Scenario, across: float) -> TableMap:
    with speaking(scenario.sides[0].enlisted[0].card.language):
        return TableMap(scenario.title, scenario.battlefield, tuple(side.livery for side in scenario.sides), across)


def plain_chart(battlefield: Battlefield, project: Project, across: float) -> TableMap:
    with speaking(project.language):
        return TableMap(project.title or gettext("Battle map"), battlefield, (), across)


def build_map(chart: TableMap, output: Target, printing: Printing, renderer: Renderer) -> int:
    """Returns the number of pages."""
    check_pdf(output)
    pages = map_pages(chart, printing, renderer)
    with speaking(printing.language):
        save_pdf(output, pages, renderer.cache, title=chart.title)
    return len(pages)


def check_map_size(chart: TableMap, printing: Printing) -> None:
    check_tile_size(chart.across, printing.paper)
    if (count := len(_pages_on(chart, _paper_for(chart, printing), printing))) > MOST_PAGES:
        raise OptionError(
            f"this map would take {count:,} pages with hexes of {described(chart.across)}, over the limit of "
            f"{MOST_PAGES}: give a smaller --hex-size, or a smaller map"
        )


def map_pages(chart: TableMap, printing: Printing, renderer: Renderer) -> list[Page]:
    check_map_size(chart, printing)
    width, height = _paper_for(chart, printing)
    jobs = [
        paper_job("kit/map-page.html", printing, is_landscape=width > height, page=page)
        for page in _pages_on(chart, (width, height), printing)
    ]
    return [Page.of(face) for faces in renderer.render(jobs, printing.templates) for face in faces]


def _paper_for(chart: TableMap, printing: Printing) -> tuple[float, float]:
    """It lies on its side if the map then takes fewer pages."""
    short, long = PAPERS[printing.paper]
    return min((short, long), (long, short), key=lambda paper: len(_pages_on(chart, paper, printing)))


def _pages_on(chart: TableMap, paper: tuple[float, float], printing: Printing) -> list[MapPage]:
    """Where its key goes depends on how long the words are."""
    with speaking(printing.language):
        return chart.pages(paper)


def build_map_image(
    chart: TableMap,
    output: Target,
    printing: Printing,
    renderer: Renderer,
    pixels: int | None = None,
    *,
    has_key: bool = False,
) -> tuple[int, int, int]:
    """It reaches just to its outermost hexes, or its key. Returns its width, its height and a hex's, in pixels."""
    from cardgen.print.pages.images import face_images

    wide, high = map_size(chart.battlefield, 1)
    most = math.isqrt(int(MOST_PIXELS / (wide * high)))
    if (pixels := pixels or min(USUAL_PIXELS, most)) > most:
        raise OptionError(f"that picture would be over {MOST_PIXELS:,} pixels: give --pixels {most} or fewer")
    chart = TableMap(chart.title, chart.battlefield, chart.liveries, INCH, has_key)
    with speaking(printing.language):
        height = chart.whole().height if has_key else high * INCH
    job = Job(
        "pages",
        "kit/map-image.html",
        {"theme": printing.theme, "chart": chart},
        wide * INCH,
        height,
        language=printing.language,
    )
    (faces,) = renderer.render([job], printing.templates)
    (image,) = face_images(faces, pixels, renderer.cache)
    suffix = output.path.suffix.lower()
    image.save(file := io.BytesIO(), "JPEG" if suffix in (".jpg", ".jpeg") else suffix[1:].upper(), quality=90)
    output.publish(file.getvalue())
    return image.width, image.height, pixels
