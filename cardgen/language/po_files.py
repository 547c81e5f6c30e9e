"""Reading a gettext catalog, and refusing a translation that would lose a figure or ask for one that is not there."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from cardgen.core.problems import CardgenError, Location, Problem, shown
from cardgen.core.record import Record
from cardgen.language.codes import as_code
from cardgen.language.placeholders import names_in
from cardgen.language.plural_rules import PluralRule, rule_in
from cardgen.language.po_syntax import Entry, read_entries
from cardgen.read.spelling import quote

BUNDLED_CATALOGS = Path(__file__).parent / "catalogs"
_MOST_PROBLEMS = 50

MessageKey = tuple[str, str]  # a context, which is usually empty, and the English in the singular


class Translation(Record):
    english: tuple[str, ...]  # with its plural, if it has one
    forms: tuple[str, ...]
    rule: PluralRule  # that of the file that it is in

    def form_for(self, count: int | None) -> str:
        return self.forms[0 if count is None else self.rule.form_for(count) % len(self.forms)]

    def serves(self, english: Sequence[str]) -> bool:
        """The plural is no part of a key, so a file may lack it, or have another with other placeholders."""
        allowed = set[str]().union(*map(names_in, english))
        return len(self.english) >= len(english) and all(
            names_in(form) <= allowed for form in (self.forms if english[1:] else self.forms[:1])
        )


class PoFile(Record):
    header: Entry
    rule: PluralRule
    entries: dict[MessageKey, Entry]
    loose_comments: list[Entry] = []


def key_of(context: str | None, message: str) -> MessageKey:
    """Where the English may break its lines makes no difference to a translator."""
    return context or "", " ".join(message.split())


def from_template(message: str) -> str:
    """A template may write a space that does not break as HTML does, where it can be seen."""
    return message.replace("&nbsp;", "\N{NBSP}")


def read_po_file(path: Path) -> PoFile:
    """Raises CardgenError."""
    entries, loose, problems, file = dict[MessageKey, Entry](), [], [], shown(path)
    for entry in read_entries(path):
        if not entry.english:
            loose += [entry] if entry.comments else []
        elif (first := entries.setdefault(key := key_of(entry.context, entry.english[0]), entry)) is not entry:
            if first.is_begun and entry.is_begun and first.forms != entry.forms:
                message = f"{quote(key[1]) if key[1] else 'the header'} is also at line {first.line}, in other words"
                problems.append(Problem(Location(file, entry.line), message, "Delete one of the two."))
            entries[key] = kept = first if first.is_begun else entry
            kept.comments = first.comments + entry.comments
    header = entries.pop(("", ""), Entry([""], [""]))
    rule = rule_in(header.forms[0], as_code(path.name.partition(".")[0]), Location(file, header.line))
    for entry in filter(_is_offered, entries.values()):
        problems += [Problem(Location(file, entry.line), *fault) for fault in _faults(entry, rule)]
    if problems:
        raise CardgenError(*sorted(dict.fromkeys(problems), key=lambda own: own.location)[:_MOST_PROBLEMS])
    return PoFile(header, rule, entries, loose)


def read_translations(path: Path) -> dict[MessageKey, Translation]:
    """Those that are finished. Raises CardgenError."""
    po = read_po_file(path)
    return {
        key: Translation(tuple(entry.english), tuple(entry.forms), po.rule)
        for key, entry in po.entries.items()
        if _is_offered(entry)
    }


def _is_offered(entry: Entry) -> bool:
    return entry.is_begun and not entry.is_fuzzy


def _faults(entry: Entry, rule: PluralRule) -> Iterator[tuple[str, str]]:
    """Where the English spells a count out, as in "once", a translation may do either."""
    english = list(map(names_in, entry.english))
    allowed, needed = set.union(*english), set.intersection(*english)
    subject, forms = f"the translation of {quote(entry.english[0])}", list(filter(str.strip, entry.forms))
    if entry.english[1:] and not len(forms) == len(entry.forms) == rule.forms:
        advice = f"Fill in just msgstr[0]{f' to msgstr[{rule.forms - 1}]' * (rule.forms > 1)}, even if they are alike."
        yield f"{subject} has {len(forms)} of its forms filled in, and this language has {rule.forms}", advice
    for form in forms:
        for name in sorted(names_in(form) - allowed):
            yield f"{subject} has %({name})s, which the English lacks", "Copy each %(…)s just as the English has it."
        for name in sorted(needed - names_in(form)):
            yield f"{subject} lacks %({name})s", "Put it where its value belongs, or that would not be printed."
