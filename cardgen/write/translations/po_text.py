"""The text of a catalog: a list of phrases, with all that a translator has already written for them."""

import re
import textwrap
from collections.abc import Iterable, Iterator

from babel.messages.pofile import normalize
from msgspec.structs import replace

from cardgen.language.placeholders import PLACEHOLDER
from cardgen.language.plural_rules import PluralRule, usual_rule
from cardgen.language.po_files import MessageKey, PoFile, key_of
from cardgen.language.po_syntax import Entry
from cardgen.write.translations.phrase import Phrase

_WIDTH = 110
_FORMAT = "python-format"  # with which a translator's editor checks the placeholders
_SET_BY_CARDGEN = re.compile(r"(?i)(Language|MIME-Version|Content-Type|Content-Transfer-Encoding|Plural-Forms):|$")


def blank_entries(phrases: Iterable[Phrase]) -> dict[MessageKey, Entry]:
    """Each phrase once, with every file that has it."""
    entries: dict[MessageKey, Entry] = {}
    for phrase in phrases:
        english = [key_of("", form)[1] for form in phrase.english]
        if not english[0]:
            continue
        entry = entries.setdefault((phrase.context, english[0]), Entry(context=phrase.context))
        entry.english = max(entry.english, english, key=len)
        entry.files = list(dict.fromkeys([*entry.files, phrase.file]))
        entry.notes = list(filter(None, dict.fromkeys([*entry.notes, phrase.note])))
    return entries


def empty_file(code: str, comment: str) -> PoFile:
    lines = [f"# {line}".strip() for part in comment.splitlines() for line in textwrap.wrap(part, _WIDTH) or [""]]
    return PoFile(Entry([""], ["Project-Id-Version: cardgen\n"], comments=lines), usual_rule(code), {})


def brought_up_to_date(po: PoFile, blank: dict[MessageKey, Entry], *, keeps_others: bool) -> PoFile:
    """`keeps_others` keeps, at the end, whatever was written for a phrase that is not among these."""
    entries = {key: _filled(entry, po.entries.get(key, Entry()), po.rule) for key, entry in blank.items()}
    others = {key: own for key, own in po.entries.items() if key not in blank and (own.is_begun or own.comments)}
    return replace(po, entries=entries | others if keeps_others else entries)


def po_text(po: PoFile, code: str) -> str:
    """With no code it is a template, which belongs to no language."""
    fields = [line for line in po.header.forms[0].split("\n") if not _SET_BY_CARDGEN.match(line)]
    fields += ["MIME-Version: 1.0", "Content-Type: text/plain; charset=UTF-8", "Content-Transfer-Encoding: 8bit"]
    fields += [f"Language: {code}", f"Plural-Forms: {po.rule}"] if code else []
    header = replace(po.header, forms=["".join(f"{field}\n" for field in fields)])
    return "\n".join("\n".join(_lines(entry)) + "\n" for entry in (header, *po.entries.values(), *po.loose_comments))


def _filled(blank: Entry, old: Entry, rule: PluralRule) -> Entry:
    count = rule.forms if blank.english[1:] else 1
    forms, comments = (old.forms if old.is_begun else []), old.comments
    flags = [flag for flag in old.flags if flag != _FORMAT]
    if forms and [key_of("", form)[1] for form in old.english] != blank.english:  # its plural has changed
        flags = list(dict.fromkeys(["fuzzy", *flags]))
    comments = comments + [f"# {key_of('', form)[1]}" for form in forms[count:] if form]
    flags += [_FORMAT] if PLACEHOLDER.search(" ".join(blank.english)) else []
    return replace(blank, forms=[*forms, *[""] * count][:count], comments=comments, flags=flags)


def _lines(entry: Entry) -> Iterator[str]:
    flags = [f"#, {', '.join(entry.flags)}"] if entry.flags else []
    if not entry.english:
        yield from flags + entry.comments
        return
    yield from entry.comments
    yield from (f"#. {line}" for note in entry.notes for line in textwrap.wrap(note, _WIDTH))
    yield from (f"#: {key_of('', file)[1]}" for file in entry.files)
    yield from flags
    names = [f"msgstr[{index}]" for index in range(len(entry.forms))] if entry.english[1:] else ["msgstr"]
    texts = [("msgctxt", entry.context)] if entry.context else []
    texts += [*zip(("msgid", "msgid_plural"), entry.english, strict=False), *zip(names, entry.forms, strict=True)]
    yield from (f"{name} {normalize(text, width=_WIDTH)}" for name, text in texts)
