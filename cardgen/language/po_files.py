"""Reading a gettext catalog, and refusing a translation that would lose a figure or ask for one that is not there."""

import io
from collections.abc import Callable, Iterator
from gettext import c2py
from pathlib import Path

from cardgen.core.files import MEGABYTE, read_limited
from cardgen.core.problems import CardgenError, Location, Problem, refusal, shown
from cardgen.core.record import Record
from cardgen.language.placeholders import names_in
from cardgen.read.spelling import quote
from cardgen.read.text import as_saved

BUNDLED_CATALOGS = Path(__file__).parent / "catalogs"
MOST_BYTES = 5 * MEGABYTE

MessageKey = tuple[str, str]  # a context, which is usually empty, and the English in the singular


class Translation(Record):
    english: tuple[str, ...]  # with its plural, if it has one
    forms: tuple[str, ...]
    form_for: Callable[[int], int]  # by the rule of the file that it is in


def key_of(context: str | None, message: str) -> MessageKey:
    """Where the English may break its lines makes no difference to a translator."""
    return context or "", " ".join(message.split())


def from_template(message: str) -> str:
    """A template may write a space that does not break as HTML does, where it can be seen."""
    return message.replace("&nbsp;", "\N{NBSP}")


def read_translations(path: Path) -> dict[MessageKey, Translation]:
    """Those that are finished. Raises CardgenError."""
    from babel.messages.pofile import PoFileError, read_po

    try:
        catalog = read_po(io.StringIO(as_saved(read_limited(path, MOST_BYTES)), None), abort_invalid=True)
        form_for = c2py(catalog.plural_expr)
    except PoFileError as error:
        raise refusal(Location(shown(path), error.lineno + 1), f"cannot read this line: {quote(error.line)}") from None
    translations, problems = {}, []
    for message in catalog:
        english, forms = (_forms(part) for part in (message.id, message.string))
        if english[0] and all(forms) and not message.fuzzy:
            translations[key_of(message.context, english[0])] = own = Translation(english, forms, form_for)
            problems += [Problem(Location(shown(path), message.lineno or 0), *fault) for fault in _faults(own)]
    if problems:
        raise CardgenError(*dict.fromkeys(problems))
    return translations


def _forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)


def _faults(translation: Translation) -> Iterator[tuple[str, str]]:
    """Where the English spells a count out, as in "once", a translation may do either."""
    english = list(map(names_in, translation.english))
    allowed, needed = set.union(*english), set.intersection(*english)
    subject = f"the translation of {quote(translation.english[0])}"
    for form in translation.forms:
        for name in sorted(names_in(form) - allowed):
            yield f"{subject} has %({name})s, which the English lacks", "Copy each %(…)s just as the English has it."
        for name in sorted(needed - names_in(form)):
            yield f"{subject} lacks %({name})s", "Put it where its value belongs, or that would not be printed."
