"""Saving pages as a PDF file."""

from collections.abc import Sequence
from pathlib import Path

from cardgen.cache import MOST_BYTES, Cache, key_for
from cardgen.files import write_atomically
from cardgen.output.imposition import Page
from cardgen.render import fingerprint


def save_pdf(
    path: Path, pages: Sequence[Page], cache: Cache, *, title: str, layout: str = "", manifest: bytes = b""
) -> None:
    """The same pages as last time are not put together again, which spares even the import of pikepdf."""
    key = key_for(fingerprint.toolchain(), pages, title, layout, manifest)
    if (content := cache.get(key)) is None:
        from cardgen.output.assembly import assemble

        content = assemble(pages, cache, title=title, layout=layout, manifest=manifest)
        if len(content) < MOST_BYTES / 10:  # or it would push out the cards themselves
            cache.put(key, content)
            cache.trim()
    write_atomically(path, content)
