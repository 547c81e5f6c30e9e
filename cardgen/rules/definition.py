"""What every definition is once its rules have run, whether it is a card, a fleet or a scenario."""

from typing import Any

from cardgen.core.problems import Location
from cardgen.core.record import Record
from cardgen.read.yaml.nodes import Node


class Definition(Record):
    name: str
    kind: str
    game: str
    location: Location
    model: Any  # of the type that its kind derives
    source: Node | None = None  # as it is written
    stands_alone: bool = True  # it names no other
