"""What the commands that simulate battles share."""

from collections.abc import Callable

from cardgen.cli.progress import progress_bar
from cardgen.core.problems import OptionError

MOST_BATTLES = 1_000_000
_MOST_VESSELS = 10_000_000  # added up over all the battles of a run


def limit_work(battles: int, vessels: int) -> None:
    if battles * vessels > _MOST_VESSELS:
        raise OptionError(f"that is too much for one run: give --battles {_MOST_VESSELS // vessels} or fewer")


def fighting_progress() -> Callable[[int, int], None]:
    return progress_bar("Fighting", "Fought")
