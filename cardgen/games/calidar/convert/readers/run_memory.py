"""What one run remembers across its files, since a record may build on one in another."""

from collections import Counter, defaultdict
from collections.abc import Callable

from msgspec import field

from cardgen.core.record import Mutable
from cardgen.games.calidar.convert.common.values import Data


class RunMemory(Mutable):
    source: str = ""
    """The file being read, as messages name it."""
    fivetools: dict[tuple[str, str], Data] = {}
    """By name and source."""
    notes: dict[str, Callable[[], Data]] = {}
    """The fields of each Obsidian stat block, by name."""
    fixtures: dict[tuple[str, str], list[Data]] = field(default_factory=lambda: defaultdict(list))
    """Open5e v2 rows, by their model and the key of the row that they belong to."""
    fixture_models: Counter[str] = field(default_factory=Counter)
    pages: Counter[int] = field(default_factory=Counter)
    """How many records of an Open5e listing were met, by the length of the whole listing."""
    unfinished: dict[int, str] = {}
    """A file that is one page of each such listing."""
    notices: list[tuple[str, str, str]] = []
    """Warnings about whole files: the file, the cause and the fix."""

    def warn(self, cause: str, fix: str) -> None:
        self.notices.append((self.source, cause, fix))

    def file_warnings(self) -> list[tuple[str, str, str]]:
        """The notices, and what only the end of the run can tell."""
        fix = "Download the other pages too, and name them all."
        return self.notices + [
            (source, f"{total - met:,} of this listing's {total:,} monsters are on pages that were not given", fix)
            for total, source in self.unfinished.items()
            if (met := self.pages[total]) < total
        ]
