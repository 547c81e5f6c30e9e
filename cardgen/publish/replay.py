"""One battle on the map, round by round."""

from collections.abc import Sequence
from pathlib import Path

from cardgen.battle.field import Field
from cardgen.battle.sides import Side
from cardgen.printing import Printing


def build_replay(field: Field, sides: Sequence[Side], seed: int, edition: int, output: Path, printing: Printing) -> int:
    """Returns the number of pages."""
    raise NotImplementedError
