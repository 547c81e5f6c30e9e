"""What marks a vessel as one of a fleet's."""

from collections.abc import Collection

from cardgen.core.record import Record

# Their outlines differ enough to be told apart in black and white, even on the smallest tile.
EMBLEMS = ("star", "moon", "anchor", "crown", "bolt", "tower", "sun", "diamond", "cross", "ring", "arrow", "heart")
# Blue and red first, which people with any common colour blindness can tell apart.
COLORS = ("#1f4468", "#a32a1e", "#2f6b3a", "#63428a", "#8a5a00", "#33343c")


class Livery(Record):
    fleet: str
    color: str
    emblem: str


class Battle(Record):
    """What a vessel was printed for: a scenario, or else these sides. A PDF records it, to find her again."""

    scenario: str = ""
    sides: tuple[str, ...] = ()
    rounds: int | None = None  # her record sheet has a column for each

    @property
    def names(self) -> tuple[str, ...]:
        return (self.scenario,) if self.scenario else self.sides


class Posting(Record):
    """One vessel's place in her fleet."""

    livery: Livery
    card: str  # the name of the card that she is made from
    has_own_name: bool = False  # False if she goes by her card's name, with or without a number
    aboard: tuple[str, ...] = ()  # the names of those that she carries
    battle: Battle | None = None


def first_free(choices: tuple[str, ...], taken: Collection[str | None]) -> str:
    return next((choice for choice in choices if choice not in taken), choices[0])
