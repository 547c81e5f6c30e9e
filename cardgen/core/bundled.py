"""Where the templates, cards, fleets, scenarios and fonts that come with cardgen are."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries them inside the package; a clone keeps them beside it.
_ROOT = PACKAGE / "data" if (PACKAGE / "data").is_dir() else PACKAGE.parent

TEMPLATES = _ROOT / "templates"
DEFINITIONS = (_ROOT / "ships", _ROOT / "monsters")
BATTLES = (_ROOT / "fleets", _ROOT / "scenarios")
_FONT_PACKAGES = {
    "FiraSansCondensed-Regular": "fontpkg_fira_sans_condensed",
    "FiraSansCondensed-SemiBold": "fontpkg_fira_sans_condensed",
    "FiraSansCondensed-Italic": "fontpkg_fira_sans_condensed",
    "FiraSansCondensed-SemiBoldItalic": "fontpkg_fira_sans_condensed",
    "Spectral-Bold": "fontpkg_spectral",
}


@cache
def font_files() -> dict[str, Path]:
    """By the names that stylesheets and PDFs know them by."""
    files = {}
    for name, package in _FONT_PACKAGES.items():
        spec = find_spec(package)
        assert spec
        files[name] = Path(str(spec.origin)).parent / "files" / f"{name}.ttf"
    return files


def holds(folder: Path) -> bool:
    """Whether this is one of the folders of bundled definitions."""
    real = folder.resolve()
    return any(real.is_relative_to(own) for own in (*DEFINITIONS, *BATTLES))
