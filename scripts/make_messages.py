"""Lists all that cardgen prints in messages.pot, and brings each bundled catalog up to date with it."""

from cardgen.core.files import write_atomically
from cardgen.core.language import ENGLISH
from cardgen.language.catalog import BUNDLED_CATALOGS, TEMPLATE
from cardgen.language.codes import english_name
from cardgen.language.po_files import read_po_file, read_translations
from cardgen.write.translations.bundled_phrases import bundled_phrases
from cardgen.write.translations.updating import brought_up_to_date, empty_catalog, po_text

ABOUT_TEMPLATE = "Every phrase that cardgen prints. `make messages` writes this file."
ABOUT_CATALOG = "cardgen in {}. These phrases are model-translated.\n`make messages` brings this file up to date."


def catalogs() -> dict[str, str]:
    """The name and the text of each file. What was written for a phrase that has gone is dropped."""
    phrases = list(bundled_phrases())
    template = brought_up_to_date(empty_catalog(ENGLISH, ABOUT_TEMPLATE), phrases)
    texts = {TEMPLATE.name: po_text(template, is_template=True)}
    for path in sorted(BUNDLED_CATALOGS.glob("*.po")):
        catalog = brought_up_to_date(read_po_file(path), phrases)
        empty = empty_catalog(path.stem, ABOUT_CATALOG.format(english_name(path.stem)))
        catalog.header, catalog.top_comments, catalog.obsolete = empty.header, empty.top_comments, {}
        texts[path.name] = po_text(catalog)
    return texts


if __name__ == "__main__":
    for name, text in catalogs().items():
        write_atomically(path := BUNDLED_CATALOGS / name, text)
        total = len(read_po_file(path))
        lacking = "" if path == TEMPLATE else f", {total - len(read_translations(path)):,} to translate"
        print(f"{name}: {total:,} phrases{lacking}")
