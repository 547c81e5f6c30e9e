"""Where the templates, cards, fleets and scenarios that come with cardgen are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries them inside the package; a clone keeps them beside it.
_ROOT = PACKAGE / "data" if (PACKAGE / "data").is_dir() else PACKAGE.parent

TEMPLATES = _ROOT / "templates"
DEFINITIONS = (_ROOT / "ships", _ROOT / "monsters")
BATTLES = (_ROOT / "fleets", _ROOT / "scenarios")


def holds(folder: Path) -> bool:
    """Whether this is one of the folders of bundled definitions."""
    real = folder.resolve()
    return any(real.is_relative_to(own) for own in (*DEFINITIONS, *BATTLES))
