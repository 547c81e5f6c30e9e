"""Cache keys. A key covers everything that can change a face, so a stale one cannot be found."""

import json
import os
import sys
from functools import cache
from pathlib import Path

from cardgen import bundled
from cardgen.cache import key_for
from cardgen.files import digest_of
from cardgen.render.fonts import font_files
from cardgen.render.jobs import Job, art_url
from cardgen.render.pango.places import library_folders
from cardgen.render.template_files import TemplateFiles

LIBRARIES = (
    "pikepdf",
    "pyyaml",
    "cerberus",
    "weasyprint",
    "pydyf",
    "tinycss2",
    "tinyhtml5",
    "cssselect2",
    "fonttools",
    "pillow",
    "resvg_py",
    "jinja2",
    "markupsafe",
    "msgspec",
    "uharfbuzz",
)
_TEXT_LIBRARIES = ("*pango*1.0*", "*harfbuzz.*", "libharfbuzz-0*", "*freetype*", "*fontconfig*")


@cache
def toolchain() -> str:
    """cardgen's own code and tables, its fonts, and the libraries that it draws with."""
    return key_for(_code(), digest_of(font_files().values()), _versions(), _text_libraries())


def templates(files: TemplateFiles) -> str:
    found = files.templates()
    return key_for(*found, digest_of(found.values()))


def job_key(job: Job, surroundings: str) -> str:
    """The definition, the rules and the art reach a face only through what a view sees of the job's cards."""
    seen = [(card.contents, card.model, art_url(card), job.form == "pages" and card.copies) for card in job.cards]
    return key_for(surroundings, job.form, job.template, seen, job.context, job.width, job.height, job.zoom)


def _code() -> str:
    return digest_of(sorted([*bundled.PACKAGE.rglob("*.py"), *bundled.PACKAGE.rglob("*.yaml")]))


def _versions() -> str:
    """Installed libraries are known by their folders' names, since importlib.metadata is slow even to import."""
    names = {name.lower() for folder in filter(os.path.isdir, sys.path) for name in os.listdir(folder)}  # noqa: PTH208
    prefixes = tuple(f"{library}-" for library in LIBRARIES)
    return json.dumps([sys.version, *sorted(name for name in names if name.startswith(prefixes))])


def _text_libraries() -> str:
    """Pango and its kin are known by their files, since loading them costs more than a cached build."""
    folders = {Path(sys.base_prefix, "lib"), *library_folders()}
    files = sorted({file.resolve() for folder in folders for name in _TEXT_LIBRARIES for file in folder.glob(name)})
    return json.dumps([(file.name, file.stat().st_size) for file in files if file.exists()])
