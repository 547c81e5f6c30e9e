"""Every card against every other, as a heat map."""

from pathlib import Path

from cardgen.battle.balance import Balance
from cardgen.printing import Printing


def build_heat_map(balance: Balance, output: Path, printing: Printing) -> None:
    raise NotImplementedError
