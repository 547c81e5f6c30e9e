"""What every reader of vehicles needs."""

import re

from cardgen.convert.model import Station
from cardgen.convert.values import NUMBER_WORDS, joined

_COUNTS = "|".join(NUMBER_WORDS)
_COUNT = re.compile(rf"^(\d{{1,3}}|{_COUNTS})(?: ?[x×])? (?!pounder)| ?\([x×]?(\d{{1,3}})\)| [x×] ?(\d{{1,3}})$", re.I)
_CREW = re.compile(r" ?\((Crew\b[^()]*)\)", re.I)


def station(title: str, text: str = "", count: int | None = None) -> Station:
    """Books put the count in the title: "2 Ballistae (Crew: 3 each)", or "Ballistas (2)"."""
    if crew := _CREW.search(title):
        title, text = title.replace(crew[0], ""), joined(" ", f"{crew[1]}.", text)
    if found := _COUNT.search(title):
        written = found[found.lastindex or 1].lower()
        title, count = title.replace(found[0], "", 1), max(count or 1, NUMBER_WORDS.get(written) or int(written))
    return Station(title.strip(), max(1, count or 1), text)


def stations_in(line: str) -> list[Station]:
    """From a list such as "2 ballistae, 1 mangonel"."""
    pieces = (piece.strip(" .") for piece in re.split(r"(?:[,;]| and )(?![^()]*\))", line))
    return [station(piece) for piece in pieces if piece.lower() not in ("", "-", "none")]
