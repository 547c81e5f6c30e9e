"""One message as a catalog translates it."""

from collections.abc import Callable, Sequence

from cardgen.core.record import Record
from cardgen.language.placeholders import names_in

MessageKey = tuple[str, str]  # a context, which is usually empty, and the English in the singular


class Translation(Record):
    english: tuple[str, ...]  # with its plural, if it has one
    forms: tuple[str, ...]
    index_for: Callable[[int], int]  # the plural rule of the file that it is in
    line: int = 0  # in that file

    def form_for(self, count: int | None) -> str:
        return self.forms[0 if count is None else self.index_for(count) % len(self.forms)]

    def serves(self, english: Sequence[str]) -> bool:
        """The plural is no part of a key, so a file may lack it, or have another with other placeholders."""
        allowed = set[str]().union(*map(names_in, english))
        return len(self.english) >= len(english) and all(
            names_in(form) <= allowed for form in (self.forms if english[1:] else self.forms[:1])
        )


def key_of(context: str | None, message: str) -> MessageKey:
    return context or "", on_one_line(message)


def on_one_line(message: str) -> str:
    """Where the English may break its lines makes no difference to a translator."""
    return " ".join(message.split())
