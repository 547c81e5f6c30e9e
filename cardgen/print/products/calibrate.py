"""A two-sided sheet that shows how far a printer's backs stray."""

from cardgen.core.printing import MOST_BACK_OFFSET, Printing
from cardgen.language.messages import gettext, speaking
from cardgen.print.pages.imposition import Page, back_shift
from cardgen.print.pages.pdf import check_pdf, save_pdf
from cardgen.print.render.jobs import paper_job
from cardgen.print.render.renderer import Renderer
from cardgen.write.disk.target import Target


def build_calibration(output: Target, printing: Printing, renderer: Renderer) -> None:
    check_pdf(output)
    job = paper_job(
        "common/calibrate.html",
        printing,
        layout=printing.layout,
        most=MOST_BACK_OFFSET,
        shift=back_shift(printing),
        setting=",".join(f"{distance:g}" for distance in printing.back_offset) if any(printing.back_offset) else "",
    )
    (faces,) = renderer.render([job], printing.templates)
    pages = list(map(Page.of, faces))
    with speaking(printing.language):
        save_pdf(output, pages, renderer.cache, title=gettext("Calibration"), layout=printing.layout)
