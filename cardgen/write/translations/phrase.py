"""One thing to translate."""

from cardgen.core.record import Record


class Phrase(Record):
    english: tuple[str, ...]  # a message, and its plural if it has one. A word from data needs `as_message`
    file: str  # where it stands, from the top of its project
    context: str = ""
    note: str = ""  # for the translator
