"""Finding and vetting the user's own pictures, so that `check` refuses what `build` could not draw."""

import io
import re
import warnings
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

from cardgen.definitions import limits
from cardgen.definitions.spelling import quote
from cardgen.files import digest_of, read_limited
from cardgen.problems import CardgenError, Location, refusal
from cardgen.rules.card import Art

_CSS_REFERENCE = re.compile(r"""url\(\s*["']?([^"')]*)|@import\s+["']([^"']*)""")


def find_art(name: str, beside: Path, deck_folder: Path, location: Location) -> Art:
    """The digest covers the picture and every file that it loads."""
    queue = [_inside(name.replace("\\", "/"), beside, deck_folder, location)]
    for path in queue:
        try:
            data = read_limited(path, limits.ART_BYTES, "Save a smaller copy: 1,000 pixels across is plenty.")
        except CardgenError as error:
            raise refusal(location, f"{path.name}: {error.problems[0].message}", error.problems[0].hint) from None
        if path.suffix.lower() != ".svg":
            _vet_raster(data, path, location)
            continue
        for reference in _references(data, path, location):
            if (linked := _inside(reference, path.parent, deck_folder, location)) not in queue:
                queue.append(linked)
    return Art(tuple(queue), digest_of(queue))


def _inside(name: str, beside: Path, deck_folder: Path, location: Location) -> Path:
    if re.match(r"[a-zA-Z][\w+.-]+:|//", name):
        raise refusal(location, f"art cannot be fetched from {quote(name)}", "Save the picture in the deck's folder.")
    try:
        path = (beside / name).resolve()
        exists = path.is_file()
    except (OSError, ValueError, RuntimeError):
        exists = False
    if not exists:
        raise refusal(location, f"there is no picture {quote(name)}", "Its path starts from the folder of this file.")
    if not path.is_relative_to(deck_folder):
        advice = "Move it beside this file, or anywhere below the folder that holds cardgen.yaml."
        raise refusal(location, f"the picture {quote(name)} is outside the deck's folder", advice)
    return path


def _vet_raster(data: bytes, path: Path, location: Location) -> None:
    from PIL import Image

    too_large = f"{path.name} is over the limit of {limits.ART_PIXELS:,} pixels"
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=("PNG", "JPEG")) as image:
            if image.width * image.height > limits.ART_PIXELS:
                raise refusal(location, too_large, "Save a smaller copy.")
            if image.format == "PNG":
                image.verify()
            else:
                image.draft(None, (64, 64))
                image.load()
    except Image.DecompressionBombError:
        raise refusal(location, too_large, "Save a smaller copy.") from None
    except (OSError, SyntaxError, ValueError):
        message = f"{path.name} is damaged, or is not a PNG, JPEG or SVG picture"
        raise refusal(location, message, "Save it again in one of those formats.") from None


def _references(data: bytes, path: Path, location: Location) -> list[str]:
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        raise refusal(location, f"{path.name} is not valid SVG: {error}", "Export it again.") from None
    if root.tag.rpartition("}")[2] != "svg":
        raise refusal(location, f"{path.name} is not an SVG picture", "Export it again.")
    found = []
    for element in root.iter():
        tag = element.tag.rpartition("}")[2]
        if tag != "a":
            found += [value for name, value in element.attrib.items() if name.rpartition("}")[2] == "href"]
        styles = " ".join([*element.attrib.values(), (tag == "style" and element.text) or ""])
        found += ["".join(groups) for groups in _CSS_REFERENCE.findall(styles)]
    return [unquote(file) for link in found if (file := link.partition("#")[0].strip()) and file[:5] != "data:"]
