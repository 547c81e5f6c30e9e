"""The fonts, by the names that stylesheets and PDFs know them by."""

from functools import cache

from cardgen.core.bundled import font_files
from cardgen.core.record import Record


class OwnFont(Record):
    file_name: str
    program: bytes
    letters: frozenset[str]


# Decks' own, as own_fonts.adopt meets them. A name holds its font's digest, so decks cannot mix them up.
OWN_FONTS: dict[str, OwnFont] = {}


@cache
def font_bytes(name: str) -> bytes:
    return OWN_FONTS[name].program if name in OWN_FONTS else font_files()[name].read_bytes()


def font_names() -> list[str]:
    return [*font_files(), *OWN_FONTS]
