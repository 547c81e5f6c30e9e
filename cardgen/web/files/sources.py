"""What is being previewed: the command's arguments, read afresh after every save."""

from collections.abc import Sequence
from pathlib import Path

from cardgen.core.printing import Printing
from cardgen.core.record import Record
from cardgen.project.deck import Deck
from cardgen.project.loading import load_deck
from cardgen.project.settings import Ruleset


class Sources(Record):
    paths: Sequence[Path] = ()
    game: str | None = None
    rules: Ruleset = Ruleset()
    size: str | None = None
    theme: str | None = None
    templates: Path | None = None

    def load(self) -> tuple[Deck, Printing]:
        deck = load_deck(self.paths, rules=self.rules, game=self.game)
        return deck, Printing.chosen(deck.project.printing, size=self.size, theme=self.theme, templates=self.templates)
