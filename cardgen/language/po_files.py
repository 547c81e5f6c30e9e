"""Reading a gettext catalog, and refusing a translation that would lose a figure or ask for one that is not there."""

import unicodedata
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Message
from babel.messages.pofile import PoFileError, PoFileParser

from cardgen.core.files import MEGABYTE, read_limited
from cardgen.core.problems import CardgenError, Location, Problem, refusal, shown
from cardgen.language.codes import code_of_file
from cardgen.language.placeholders import names_in
from cardgen.language.po_catalog import PoCatalog, forms_of, is_begun
from cardgen.language.po_lines import checked_lines
from cardgen.language.translation import MessageKey, Translation, key_of
from cardgen.read.spelling import quote
from cardgen.read.text import as_saved

_MOST_BYTES = 5 * MEGABYTE
_MOST_PROBLEMS = 50
# Babel keeps a comment only with the entry after it, so a file's last comments go to this, and thus to its top.
_BLANK_HEADER = ('msgid ""', 'msgstr ""')


def read_po_file(path: Path) -> PoCatalog:
    """Raises CardgenError."""
    catalog = PoCatalog(code_of_file(path), shown(path))
    # A translator's hard spaces and soft hyphens are meant, so the text is not tidied as a definition's is.
    text = unicodedata.normalize("NFC", as_saved(read_limited(path, _MOST_BYTES)))
    try:
        PoFileParser(catalog, abort_invalid=True).parse([*checked_lines(text, catalog.file), *_BLANK_HEADER])
    except PoFileError as error:  # the lines are sound, so this is the one fault that is left
        place = Location(catalog.file, error.lineno + 1)
        raise refusal(place, "this phrase has more forms than the language has", _forms_advice(catalog)) from None
    problems = catalog.clashes + [
        Problem(catalog.place_of(entry), *fault) for entry in _offered(catalog) for fault in _faults(entry, catalog)
    ]
    if problems:
        raise CardgenError(*sorted(dict.fromkeys(problems), key=lambda own: own.location)[:_MOST_PROBLEMS])
    return catalog


def read_translations(path: Path) -> dict[MessageKey, Translation]:
    """Those that are finished. Raises CardgenError."""
    catalog = read_po_file(path)
    return {
        key_of(own.context, forms_of(own.id)[0]): Translation(
            forms_of(own.id), forms_of(own.string), catalog.rule.index_for, own.lineno or 0
        )
        for own in _offered(catalog)
    }


def _offered(catalog: PoCatalog) -> Iterator[Message]:
    return (entry for entry in catalog.entries if is_begun(entry) and not entry.fuzzy)


def _faults(entry: Message, catalog: PoCatalog) -> Iterator[tuple[str, str]]:
    """Where the English spells a count out, as in "once", a translation may do either."""
    english, forms = forms_of(entry.id), list(filter(str.strip, forms_of(entry.string)))
    allowed, needed = set.union(*map(names_in, english)), set.intersection(*map(names_in, english))
    subject = f"the translation of {quote(english[0])}"
    if entry.pluralizable and len(forms) != catalog.num_plurals:
        cause = f"{subject} has {len(forms)} of its forms filled in, and this language has {catalog.num_plurals}"
        yield cause, _forms_advice(catalog)
    for form in forms:
        for name in sorted(names_in(form) - allowed):
            yield f"{subject} has %({name})s, which the English lacks", "Copy each %(…)s just as the English has it."
        for name in sorted(needed - names_in(form)):
            yield f"{subject} lacks %({name})s", "Put it where its value belongs, or that would not be printed."


def _forms_advice(catalog: PoCatalog) -> str:
    last = catalog.num_plurals - 1
    return f"Fill in just msgstr[0] to msgstr[{last}], even if they are alike." if last else "Fill in just msgstr[0]."
