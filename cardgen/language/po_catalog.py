"""Babel's catalog, made to keep all that a translator has written."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from babel.messages import Catalog, Message

from cardgen.core.problems import Location, Problem
from cardgen.language.plural_rules import rule_in, usual_rule
from cardgen.language.translation import on_one_line
from cardgen.read.spelling import quote


class PoCatalog(Catalog):
    """Babel's own would drop a phrase's second entry in silence, and any field of the header that it does not know."""

    def __init__(self, code: str, file: str = "") -> None:
        super().__init__()
        self.code, self.file, self.rule = code, file, usual_rule(code)
        self.header = Message("", "")
        self.top_comments: list[str] = []
        self.clashes: list[Problem] = []
        self.obsolete = _ByLine()

    @property
    def entries(self) -> list[Message]:
        """Without the header."""
        return list(islice(super().__iter__(), 1, None))

    @property
    def num_plurals(self) -> int:
        return self.rule.forms

    @property  # type: ignore[misc]
    def header_comment(self) -> str:
        return "\n".join(f"# {line}".strip() for line in "\n".join(self.top_comments).splitlines())

    def __iter__(self) -> Iterator[Message]:
        return iter([self.header, *self.entries])

    def __setitem__(self, _id: object, message: Message) -> None:
        """Of two entries for one phrase, the one that is filled in stands. Raises CardgenError for a faulty header."""
        english = tuple(map(on_one_line, forms_of(message.id)))
        message.id, message.context = english if english[1:] else english[0], message.context or None
        first = self.get(message.id, message.context) if english[0] else self.header
        if first and is_begun(first) and is_begun(message) and first.string != message.string:
            subject = quote(english[0]) if english[0] else "the header"
            cause = f"{subject} is also at line {first.lineno}, in other words"
            self.clashes.append(Problem(self.place_of(message), cause, "Delete one of the two."))
        if not english[0]:
            self._add_header(message)
        elif first and is_begun(first):
            first.user_comments += message.user_comments
        elif first and is_begun(message):
            message.user_comments[:0] = first.user_comments
            self.delete(first.id, first.context)
            super().__setitem__(message.id, message)
        else:
            super().__setitem__(message.id, message)

    def _add_header(self, message: Message) -> None:
        self.top_comments += message.user_comments + message.auto_comments
        if is_begun(message):
            self.header = Message("", message.string, lineno=message.lineno)
            self.rule = rule_in(str(message.string), self.code, self.place_of(message))

    def place_of(self, message: Message) -> Location:
        return Location(self.file, message.lineno or 0)


class _ByLine(dict[Any, Message]):
    """The entries that are set aside, of which two may be for one phrase."""

    def __setitem__(self, _key: object, message: Message) -> None:
        super().__setitem__(message.lineno, message)


def forms_of(text: str | Sequence[str] | None) -> tuple[str, ...]:
    """Babel gives a message's English, or its translation, as a bare string unless it has a plural."""
    return (text,) if isinstance(text, str) else tuple(text or ("",))


def is_begun(message: Message) -> bool:
    return any(map(str.strip, forms_of(message.string)))
