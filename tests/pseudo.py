"""A made-up language that is English with accents, so that a word which bypassed the catalog stands out."""

import re
from functools import cache

from cardgen.language.placeholders import PLACEHOLDER
from cardgen.write.translations.bundled_phrases import bundled_phrases
from cardgen.write.translations.updating import brought_up_to_date, empty_catalog, po_text

CODE = "eo"
_PLAIN, _ACCENTED = "aeiouyAEIOUYSsd", "áéíóúýÁÉÍÓÚÝŠšđ"


def accented(message):
    table = str.maketrans(_PLAIN, _ACCENTED)
    return re.sub(
        rf"{PLACEHOLDER.pattern}|[A-Za-z]+", lambda own: own[0] if own[1] else own[0].translate(table), message
    )


def lengthened(message):
    """Also a third longer, as German is."""
    words = rf"{PLACEHOLDER.pattern}|[A-Za-z]{{2,}}"
    return accented(re.sub(words, lambda own: own[0] if own[1] else own[0] + "n" * round(0.45 * len(own[0])), message))


def catalog_text(code, phrases, reword):
    catalog = brought_up_to_date(empty_catalog(code), phrases)
    for entry in catalog.entries:
        entry.string = tuple(map(reword, entry.id)) if entry.pluralizable else reword(entry.id)
    return po_text(catalog)


@cache
def pseudo_catalog(reword=accented):
    """The bytes of its .po file, with every bundled phrase."""
    return catalog_text(CODE, bundled_phrases(), reword).encode()


def english_words(text):
    """Those that have a letter which the made-up language lacks."""
    return [word for word in re.findall(r"[^\W\d_]+", text) if set(word) & set(_PLAIN)]
