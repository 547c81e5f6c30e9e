"""The fonts, by the names that stylesheets and PDFs know them by."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from cardgen.core.record import Record

_PACKAGES = {
    "FiraSansCondensed-Regular": "fontpkg_fira_sans_condensed",
    "FiraSansCondensed-SemiBold": "fontpkg_fira_sans_condensed",
    "FiraSansCondensed-Italic": "fontpkg_fira_sans_condensed",
    "FiraSansCondensed-SemiBoldItalic": "fontpkg_fira_sans_condensed",
    "Spectral-Bold": "fontpkg_spectral",
}


class OwnFont(Record):
    file_name: str
    program: bytes
    letters: frozenset[str]


# Decks' own, as own_fonts.adopt meets them. A name holds its font's digest, so decks cannot mix them up.
OWN_FONTS: dict[str, OwnFont] = {}


@cache
def font_files() -> dict[str, Path]:
    """The bundled ones."""
    files = {}
    for name, package in _PACKAGES.items():
        spec = find_spec(package)
        assert spec
        files[name] = Path(str(spec.origin)).parent / "files" / f"{name}.ttf"
    return files


@cache
def font_bytes(name: str) -> bytes:
    return OWN_FONTS[name].program if name in OWN_FONTS else font_files()[name].read_bytes()


def font_names() -> list[str]:
    return [*font_files(), *OWN_FONTS]
