"""A two-sided sheet that shows how far a printer's backs stray."""

from cardgen.core.printing import MOST_BACK_OFFSET, Printing
from cardgen.print.pages.imposition import FLIPS, Page, back_shift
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
        edge=FLIPS[printing.layout],
        most=MOST_BACK_OFFSET,
        shift=back_shift(printing),
        setting=",".join(f"{distance:g}" for distance in printing.back_offset) if any(printing.back_offset) else "",
    )
    (faces,) = renderer.render([job], printing.templates)
    save_pdf(output, [Page.of(face) for face in faces], renderer.cache, title="Calibration", layout=printing.layout)
