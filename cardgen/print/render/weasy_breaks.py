"""Where a line breaks, with one fault of WeasyPrint's mended."""

from typing import Any

from weasyprint.text.line_break import split_first_line


def split_line(text: str, *how: Any) -> tuple[Any, ...]:
    """Pango lets a last space hang past the edge, and WeasyPrint then breaks the line after its first word.

    A figure in a hard space's place cannot hang. A plain space can be left off, since the line ends there.
    """
    line: tuple[Any, ...] = split_first_line(text, *how)
    if not (resumes_at := line[2]):
        return line
    if text.endswith("\N{NBSP}"):
        fuller: tuple[Any, ...] = split_first_line(f"{text[:-1]}0", *how)
        return fuller if (fuller[2] or 0) > resumes_at else line
    if text.endswith(" ") and resumes_at < len(text.encode()) and _may_be_early(text.encode()[:resumes_at].decode()):
        layout, length, rest, *sizes = split_first_line(text[:-1], *how)
        if rest is None and length > line[1]:
            return layout, length, len(text.encode()), *sizes
    return line


def _may_be_early(line: str) -> bool:
    """It holds one word, or ends within a word that was hyphenated."""
    return " " not in line.strip() or not line.endswith(" ")
