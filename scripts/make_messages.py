"""Lists all that cardgen prints in messages.pot, and brings each bundled catalog up to date with it."""

from msgspec.structs import replace

from cardgen.core.files import write_atomically
from cardgen.language.numerals import locale_of
from cardgen.language.po_files import BUNDLED_CATALOGS, read_po_file
from cardgen.write.translations.bundled_phrases import bundled_phrases
from cardgen.write.translations.po_text import blank_entries, brought_up_to_date, empty_file, po_text

TEMPLATE = "Every phrase that cardgen prints. `make messages` writes this file."
CATALOG = "cardgen in {}. These phrases are model-translated.\n`make messages` brings this file up to date."


def catalogs() -> dict[str, str]:
    """The name and the text of each file. What was written for a phrase that has gone is dropped."""
    blank = blank_entries(bundled_phrases())
    texts = {"messages.pot": po_text(brought_up_to_date(empty_file("en", TEMPLATE), blank, keeps_others=False), "")}
    for path in sorted(BUNDLED_CATALOGS.glob("*.po")):
        empty = empty_file(path.stem, CATALOG.format(locale_of(path.stem).english_name))
        old = replace(empty, entries=read_po_file(path).entries)
        texts[path.name] = po_text(brought_up_to_date(old, blank, keeps_others=False), path.stem)
    return texts


if __name__ == "__main__":
    for name, text in catalogs().items():
        write_atomically(BUNDLED_CATALOGS / name, text)
        entries = read_po_file(BUNDLED_CATALOGS / name).entries.values()
        lacking = sum(own.is_fuzzy or not own.is_begun for own in entries)
        print(f"{name}: {len(entries):,} phrases" + (f", {lacking:,} to translate" if name.endswith(".po") else ""))
