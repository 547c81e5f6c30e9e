"""Bringing a catalog up to date with a list of phrases, and writing it out."""

import re
from collections.abc import Iterable
from io import BytesIO

from babel.messages import Message
from babel.messages.pofile import write_po

from cardgen.language.po_catalog import PoCatalog, forms_of, is_begun
from cardgen.language.translation import on_one_line
from cardgen.write.translations.phrase import Phrase

_WIDTH = 120
_SET_BY_CARDGEN = re.compile(r"(?i)(Language|MIME-Version|Content-Type|Content-Transfer-Encoding|Plural-Forms):|$")


def empty_catalog(code: str, comment: str = "") -> PoCatalog:
    catalog = PoCatalog(code)
    catalog.add("", "Project-Id-Version: cardgen\n", user_comments=comment.splitlines())
    return catalog


def brought_up_to_date(old: PoCatalog, phrases: Iterable[Phrase]) -> PoCatalog:
    """Just these phrases, with all that was written for them.

    Babel's own `update` would drop the forms of a plural that has gone.
    """
    new = PoCatalog(old.code)
    new.header, new.top_comments, new.rule, new.obsolete = old.header, old.top_comments, old.rule, old.obsolete
    for phrase in (phrase for phrase in phrases if phrase.english[0].strip()):
        english, notes = phrase.english if phrase.english[1:] else phrase.english[0], filter(None, [phrase.note])
        new.add(english, locations=[(phrase.file, 0)], auto_comments=notes, context=phrase.context)
    for entry in new.entries:
        if written := old.get(entry.id, entry.context):
            _carry_over(written, entry, new.num_plurals if entry.pluralizable else 1)
    return new


def keep_the_rest(old: PoCatalog, new: PoCatalog) -> None:
    """Adds whatever was written for a phrase that is no longer listed. It is still printed, should it come back."""
    for entry in old.entries:
        if (is_begun(entry) or entry.user_comments) and not new.get(entry.id, entry.context):
            new[entry.id] = entry


def po_text(catalog: PoCatalog, *, is_template: bool = False) -> str:
    """A template belongs to no language."""
    fields = [line for line in str(catalog.header.string).split("\n") if not _SET_BY_CARDGEN.match(line)]
    fields += ["MIME-Version: 1.0", "Content-Type: text/plain; charset=UTF-8", "Content-Transfer-Encoding: 8bit"]
    fields += [] if is_template else [f"Language: {catalog.code}", f"Plural-Forms: {catalog.rule}"]
    catalog.header.string = "".join(f"{field}\n" for field in fields)
    write_po(written := BytesIO(), catalog, width=_WIDTH)
    return written.getvalue().decode().lstrip()


def _carry_over(written: Message, entry: Message, count: int) -> None:
    """A form for which there is no longer a place becomes a comment."""
    forms = forms_of(written.string) if is_begun(written) else ()
    entry.user_comments = written.user_comments + [on_one_line(form) for form in forms[count:] if form]
    entry.flags |= written.flags
    if forms:
        entry.string = forms[:count] if entry.pluralizable else forms[0]
        if written.id != entry.id:  # its plural has changed
            entry.flags.add("fuzzy")
