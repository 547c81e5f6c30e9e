"""What every definition is once its rules have run, whether it is a card, a fleet or a scenario."""

from pathlib import Path
from typing import Any

from cardgen.core.problems import Location
from cardgen.core.record import Record
from cardgen.language.messages import gettext, translated
from cardgen.read.yaml.nodes import Node


class Rulebook(Record):
    """What printing needs to know of a definition's game, which may be one project's own."""

    title: str
    credit: str
    is_data: bool = False
    templates: Path | None = None  # the folder of a user's own game
    breaks_ties_on_points: bool = False  # in a scenario that gives rounds but no tiebreak
    is_invented: bool = False  # a user's own game, with nothing in it that is published

    @property
    def is_own(self) -> bool:
        return self.templates is not None

    @property
    def note(self) -> str:
        """For the foot of a sheet."""
        if self.is_invented:
            # Translators: At the foot of a sheet, with the name of a game and perhaps of its author.
            return gettext("For %(game)s.", game=translated(self.credit))
        return gettext("Unofficial, for %(game)s.", game=translated(self.credit))


class Definition(Record):
    name: str
    kind: str
    game: str
    location: Location
    model: Any  # of the type that its kind derives
    rulebook: Rulebook
    source: Node | None = None  # as it is written
    stands_alone: bool = True  # it names no other
