"""Where a line breaks, with one fault of WeasyPrint's mended."""

from typing import Any

from weasyprint.text.line_break import split_first_line


def split_line(text: str, *how: Any) -> tuple[Any, ...]:
    """Pango lets a last hard space hang past the edge, and WeasyPrint then breaks the line after its first word.

    A figure in that space's place cannot hang.
    """
    line: tuple[Any, ...] = split_first_line(text, *how)
    if text.endswith("\N{NBSP}") and (resumes_at := line[2]):
        fuller: tuple[Any, ...] = split_first_line(f"{text[:-1]}0", *how)
        return fuller if (fuller[2] or 0) > resumes_at else line
    return line
