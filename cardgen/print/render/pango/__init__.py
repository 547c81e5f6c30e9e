"""Finding and loading Pango, the text library that WeasyPrint draws with, or saying why it cannot be done."""

from cardgen.print.render.pango.loading import require_pango

__all__ = ["require_pango"]
