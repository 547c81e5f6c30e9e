"""The names and prose that definitions give."""

from collections.abc import Iterator

from cardgen.rules.definition import Definition
from cardgen.write.translations.phrase import Phrase


def phrases_in_definition(definition: Definition, file: str) -> Iterator[Phrase]:
    yield from ()
