"""Reading `words:` in cardgen.yaml. Its names are phrases and not fields, so "marine" and "marines" are two."""

from cardgen.core.problems import Location, Problem
from cardgen.core.record import Record
from cardgen.read.schema.reader import Reader, entries
from cardgen.read.schema.rule import Rule
from cardgen.read.spelling import quote
from cardgen.read.yaml.nodes import Node

_MOST_WORDS, _MOST_LETTERS = 500, 300
_TEXT = {"type": "string", "maxlength": _MOST_LETTERS}
WORDS_FIELD = {
    "type": "dict",
    "meta": {"unread": True, "help": "Printed phrases, each with what you call it."},
}
_EXAMPLE = "Write it as in {Marines: Sky wardens}. Put quotes around text that has a comma or a colon."


class Word(Record):
    phrase: str
    name: str  # what the user calls it
    place: Location


def read_words(node: Node, reader: Reader) -> tuple[Word, ...]:
    """Any problems go to the reader."""
    words: dict[str, Word] = {}

    def fail(at: Node, message: str, advice: str = _EXAMPLE) -> None:
        reader.problems.append(Problem(at.location, message, advice))

    if node.shape != "mapping":
        fail(node, "words must be a group of phrases, each with what you call it")
    elif len(pairs := entries(node)) > _MOST_WORDS:
        fail(node, f"words is over the limit of {_MOST_WORDS} phrases", "Use cardgen translate for so many.")
    else:
        for key, value, is_inherited in pairs:
            phrase = " ".join(key.text.split())
            if key.shape != "scalar" or not any(map(str.isalpha, phrase)) or len(phrase) > _MOST_LETTERS:
                fail(key, f"a phrase in words must be text with a letter in it, of up to {_MOST_LETTERS} characters")
            elif phrase in words:
                if not is_inherited:
                    fail(key, f"{quote(phrase)} is also in words at line {words[phrase].place.line}", "Keep one.")
            elif value.is_blank:
                fail(key, f"words gives no name for {quote(phrase)}")
            elif name := reader.value(value, Rule(_TEXT, checked=True), ("words", phrase)):
                words[phrase] = Word(phrase, name, key.location)
    return tuple(words.values())
