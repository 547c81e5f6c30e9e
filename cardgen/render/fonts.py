"""The bundled fonts, by the names that stylesheets and PDFs know them by."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

_PACKAGES = {
    "FiraSansCondensed-Regular": "fontpkg_fira_sans_condensed",
    "FiraSansCondensed-SemiBold": "fontpkg_fira_sans_condensed",
    "FiraSansCondensed-Italic": "fontpkg_fira_sans_condensed",
    "FiraSansCondensed-SemiBoldItalic": "fontpkg_fira_sans_condensed",
    "Spectral-Bold": "fontpkg_spectral",
}


@cache
def font_files() -> dict[str, Path]:
    files = {}
    for name, package in _PACKAGES.items():
        spec = find_spec(package)
        assert spec
        files[name] = Path(str(spec.origin)).parent / "files" / f"{name}.ttf"
    return files


@cache
def font_bytes(name: str) -> bytes:
    return font_files()[name].read_bytes()
