"""A made-up language that is English with accents, so that a word which bypassed the catalog stands out."""

import re
from functools import cache
from io import BytesIO

from babel.messages.pofile import write_po

from cardgen.language.placeholders import PLACEHOLDER
from cardgen.write.translations.bundled_phrases import blank_catalog, bundled_phrases

CODE = "eo"
_PLAIN, _ACCENTED = "aeiouyAEIOUYSsd", "áéíóúýÁÉÍÓÚÝŠšđ"


def accented(message):
    table = str.maketrans(_PLAIN, _ACCENTED)
    return re.sub(
        rf"{PLACEHOLDER.pattern}|[A-Za-z]+", lambda own: own[0] if own[1] else own[0].translate(table), message
    )


@cache
def pseudo_catalog():
    """The bytes of its .po file, with every bundled phrase."""
    catalog = blank_catalog(bundled_phrases(), CODE)
    for message in catalog:
        if message.id:
            message.string = tuple(map(accented, message.id)) if message.pluralizable else accented(message.id)
    write_po(file := BytesIO(), catalog)
    return file.getvalue()


def english_words(text):
    """Those that have a letter which the made-up language lacks."""
    return [word for word in re.findall(r"[^\W\d_]+", text) if set(word) & set(_PLAIN)]
