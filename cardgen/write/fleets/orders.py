"""What is to become of a battle's vessels."""

from typing import Any

from cardgen.core.record import Record


class Fate(Record):
    """What becomes of one vessel."""

    side: int
    vessel: int  # her place among her fleet's `enlisted`
    fields: dict[str, Any] = {}  # of her unit, to be replaced. An empty value removes the field
    captor: int | None = None
    new_name: str = ""  # as a prize
    is_dismissed: bool = False


class Recruit(Record):
    side: int
    card: str


class Orders(Record):
    fates: list[Fate] = []
    recruits: list[Recruit] = []
    raised_limits: list[int] = []  # the sides whose limit is to rise to their cost
    keeps_names: bool = False  # not even a vessel with no past is renumbered when another comes or goes
