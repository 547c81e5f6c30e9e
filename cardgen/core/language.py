"""The language, units and words in which something is printed."""

import re
from pathlib import Path

from cardgen.core.cache import key_for
from cardgen.core.record import Record

ENGLISH = "en"
UNITS = ("imperial", "metric")


class OwnCatalog(Record):
    """A project's locale/LANG.po. Each card carries this, so it names the file and does not hold its text."""

    path: Path
    digest: str


class Language(Record, cache_hash=True):
    code: str = ENGLISH  # such as fr or pt_BR
    units: str = UNITS[0]
    words: tuple[tuple[str, str], ...] = ()  # each phrase, and what the user calls it
    own: tuple[OwnCatalog, ...] = ()  # a later one wins

    @property
    def tag(self) -> str:
        """As HTML and PDF write it."""
        return re.sub(r"[^A-Za-z0-9]", "-", self.code)

    @property
    def is_metric(self) -> bool:
        return self.units == "metric"

    @property
    def digest(self) -> str:
        """It does not depend on where the project lies."""
        return key_for(self.code, self.units, self.words, [own.digest for own in self.own])


PLAIN_ENGLISH = Language()
