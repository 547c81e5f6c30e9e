"""What a game makes of a stat block from another game, when one is pasted into the editor."""

from cardgen.core.problems import Problem
from cardgen.core.record import Record


class PastedCard(Record):
    kind: str
    name: str
    yaml: str  # one whole definition, which has not been through `check`
    guesses: list[tuple[str, str]]  # each guessed field, such as "source.ac" or "attacks.0.range", and the reason
    warnings: list[str]


class Pasted(Record):
    cards: list[PastedCard]
    problems: list[Problem]  # what could not be read
