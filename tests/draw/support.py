"""Looking at a drawing by itself."""

import io

import pikepdf
import pypdfium2

BORDER = 20


def photograph(canvas, *, line_art=False):
    """The picture on a transparent page, a pixel to the point, with a border to catch whatever spills."""
    pdf, file = pikepdf.new(), io.BytesIO()
    page = pdf.add_blank_page(page_size=(canvas.width + 2 * BORDER, canvas.height + 2 * BORDER))
    flip = f"1 0 0 -1 {BORDER} {canvas.height + BORDER} cm\n".encode()
    page.Contents = pdf.make_stream(flip + canvas.operators(line_art=line_art))
    pdf.save(file)
    with pypdfium2.PdfDocument(file.getvalue()) as document:
        return document[0].render(fill_color=(0, 0, 0, 0)).to_pil().convert("RGBA")
