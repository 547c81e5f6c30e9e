"""Fonts for the text in an SVG. resvg leaves out text that it has no font for, so each generic family needs one."""

import io
import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from xml.sax.saxutils import quoteattr

import resvg_py
from PIL import Image

# As browsers choose them. The last of each comes with cardgen.
_GENERIC = {
    "serif": ("Times New Roman", "Liberation Serif", "DejaVu Serif", "Spectral"),
    "sans-serif": ("Arial", "Liberation Sans", "DejaVu Sans", "Fira Sans Condensed"),
    "monospace": ("Courier New", "Liberation Mono", "DejaVu Sans Mono", "Fira Sans Condensed"),
    "cursive": ("Comic Sans MS", "Spectral"),
    "fantasy": ("Impact", "Spectral"),
}
_ALIASES = {name: name for name in _GENERIC} | {"sans": "sans-serif", "mono": "monospace", "system-ui": "sans-serif"}
_PACKAGES = ("fontpkg_spectral", "fontpkg_fira_sans_condensed")


def standard_names(families: str) -> str:
    """Inkscape on Linux writes the generic families by that system's own names."""
    return re.sub(r"[^,]+", lambda name: _ALIASES.get(name[0].strip(" '\"").lower(), name[0]), families)


@cache
def options() -> dict[str, Any]:
    """The font options to pass to resvg."""
    chosen = {generic: next(filter(is_installed, names[:-1]), names[-1]) for generic, names in _GENERIC.items()}
    return _naming(chosen) | {"font_family": chosen["serif"]}


@cache
def is_installed(family: str) -> bool:
    """Whether resvg draws a letter in it, when it has no font to fall back on."""
    if family in _GENERIC:
        return True
    named = quoteattr("'" + family.replace("'", "\\'") + "'")
    letter = f'<text y="16" font-family={named}>H</text>'
    probe = f'<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20">{letter}</svg>'
    png = resvg_py.svg_to_bytes(svg_string=probe, dpi=96, font_family="?", **_naming(dict.fromkeys(_GENERIC, "?")))
    return Image.open(io.BytesIO(png)).getbbox() is not None


def _naming(families: dict[str, str]) -> dict[str, Any]:
    folders = [str(Path(str(spec.origin)).parent) for spec in map(find_spec, _PACKAGES) if spec]
    return {f"{generic.replace('-', '_')}_family": name for generic, name in families.items()} | {"font_dirs": folders}
