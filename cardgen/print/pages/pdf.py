"""Saving pages as a PDF file."""

from collections.abc import Sequence

from cardgen.core.cache import MOST_BYTES, Cache, key_for
from cardgen.core.problems import OptionError
from cardgen.language.messages import spoken
from cardgen.print.pages.imposition import Page
from cardgen.print.render import fingerprint
from cardgen.print.render.template_files import TEMPLATE_SUFFIXES
from cardgen.project.spreadsheets import is_spreadsheet
from cardgen.write.disk.target import Target


def check_pdf(output: Target) -> None:
    """Refuses before the drawing what would be refused after it. A slip such as `-o ships/*.yaml` is caught too."""
    if output.path.suffix.lower() in (".yml", ".txt", *TEMPLATE_SUFFIXES) or is_spreadsheet(output.path):
        raise OptionError(f"a PDF cannot be written to {output.path}: give a name that ends in .pdf")
    output.check()


def save_pdf(
    output: Target, pages: Sequence[Page], cache: Cache, *, title: str, layout: str = "", manifest: bytes = b""
) -> str:
    """Returns the PDF's key in the cache. The same pages as last time are not put together again.

    It is marked as being in the language that is spoken.
    """
    key = key_for(fingerprint.toolchain(), pages, title, layout, manifest, spoken().tag)
    if (content := cache.get(key)) is None:
        from cardgen.print.pages.assembly import assemble

        content = assemble(pages, cache, title=title, layout=layout, manifest=manifest)
        if len(content) < MOST_BYTES / 10:  # or it would push out the cards themselves
            cache.put(key, content)
            cache.trim()
    output.publish(content)
    return key
