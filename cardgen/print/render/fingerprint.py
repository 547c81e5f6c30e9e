"""Cache keys. A key covers everything that can change a face, so a stale one cannot be found."""

import hashlib
import json
import os
import re
import sys
import time
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from cardgen.core import bundled
from cardgen.core.bundled import font_files
from cardgen.core.cache import key_for
from cardgen.core.files import digest_of
from cardgen.core.printing import DeckLook
from cardgen.print.render.jobs import Job
from cardgen.print.render.pango.places import library_folders
from cardgen.print.render.template_files import OwnTemplates, TemplateFiles, templates_in

LIBRARIES = (
    "babel",
    "pyphen",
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
_CLOCK_TICK = 2  # seconds within which a disk may stamp two saves alike
_TEXT_LIBRARIES = re.compile(r"pango.*1\.0|harfbuzz\.|libharfbuzz-0|freetype|fontconfig")


@cache
def toolchain() -> str:
    """cardgen's own code and tables, its fonts, and the libraries that it draws with."""
    return key_for(_code(), digest_of(font_files().values()), _versions(), _text_libraries())


def templates(files: TemplateFiles) -> str:
    """The digest of the bundled templates, followed by that of the user's own."""
    return "".join(map(_folder_digest, [bundled.TEMPLATES, *files.own_folders]))


def own_templates_changed(own: OwnTemplates, templates_digest: str) -> bool:
    """Asked after every job, so it leaves the bundled templates unread."""
    return not templates_digest.endswith("".join(_folder_digest(folder) for folder in (own.deck, own.game) if folder))


def _folder_digest(folder: Path) -> str:
    return key_for({name: _digest(path) for name, path in templates_in(folder.resolve()).items()})


def job_key(job: Job, surroundings: str) -> str:
    """The definition, the rules and the art reach a face only through what a view sees of the job's cards."""
    seen = [(card.digest, job.form == "pages" and card.copies) for card in job.cards]
    size = (job.width, job.height, job.zoom)
    style = (look(job.look), job.language.digest)
    return key_for(surroundings, job.form, job.words_only, job.template, seen, job.context, size, style)


def look(own: DeckLook) -> str:
    """Empty where the deck has no fonts or logo of its own."""
    files = [*own.fonts, *(("logo", path) for path in own.logo)]
    return key_for([(role, _digest(path)) for role, path in files]) if files else ""


def _digest(path: Path) -> str:
    """Every job of a deck asks, so the file is read again only once it has changed."""
    try:
        status = path.stat()
    except OSError:
        return ""
    is_fresh = time.time() - status.st_ctime < _CLOCK_TICK
    return (
        digest_of([path]) if is_fresh else _digest_as_of(path, status.st_size, status.st_mtime_ns, status.st_ctime_ns)
    )


@lru_cache(maxsize=4096)
def _digest_as_of(path: Path, *_stamp: int) -> str:
    return digest_of([path])


def _code() -> str:
    """Hundreds of small files are read for every build, and pathlib would take longer than the reading."""
    digest = hashlib.sha256()
    for folder, _, names in sorted(os.walk(bundled.PACKAGE)):
        for name in sorted(name for name in names if name.endswith((".py", ".yaml", ".po"))):
            with suppress(OSError), open(f"{folder}/{name}", "rb", buffering=0) as file:  # noqa: PTH123
                digest.update(file.read() + b"\0")
    return digest.hexdigest()


def _versions() -> str:
    """Installed libraries are known by their folders' names, since importlib.metadata is slow even to import."""
    names = {name.lower() for folder in filter(os.path.isdir, sys.path) for name in os.listdir(folder)}  # noqa: PTH208
    prefixes = tuple(f"{library}-" for library in LIBRARIES)
    return json.dumps([sys.version, *sorted(name for name in names if name.startswith(prefixes))])


def _text_libraries() -> str:
    """Pango and its kin are known by their files, since loading them costs more than a cached build."""
    files: set[Path] = set()
    for folder in {folder.resolve() for folder in (Path(sys.base_prefix, "lib"), *library_folders())}:
        with suppress(OSError):
            files |= {(folder / name).resolve() for name in filter(_TEXT_LIBRARIES.search, os.listdir(folder))}  # noqa: PTH208
    return json.dumps([(file.name, file.stat().st_size) for file in sorted(files) if file.exists()])
