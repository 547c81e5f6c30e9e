"""The fonts, logo and templates that `cardgen.yaml` names, vetted so that `check` refuses what `build` would."""

import io
import logging
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cardgen.core.files import MEGABYTE, read_limited
from cardgen.core.printing import DeckLook
from cardgen.core.problems import CardgenError, Location, Problem, refusal
from cardgen.project.art import find_art
from cardgen.project.boundary import named_path
from cardgen.read.schema.reader import Key
from cardgen.read.spelling import quote

MOST_FONT_BYTES = 30 * MEGABYTE
_FONT_ROLES = {
    "title": "For names.",
    "text": "For all other words.",
    "bold": "The text font's bold. A variable font has its own.",
    "italic": "The text font's italic.",
    "bold_italic": "The text font's bold italic.",
}
_NOT_EMBEDDABLE, _LICENCE_BITS = 0x2, 0xE  # in a font's fsType
_NEEDED_TABLES = ("cmap", "head", "hhea", "hmtx", "maxp", "name", "OS/2")


def _path(description: str) -> dict[str, Any]:
    return {"type": "string", "maxlength": 500, "meta": {"help": description}}


LOOK_FIELDS = {
    "fonts": {
        "type": "dict",
        "schema": {role: _path(description) for role, description in _FONT_ROLES.items()},
        "meta": {"help": "Font files in the deck's folder: .ttf, .otf, .woff or .woff2."},
    },
    "logo": _path("A picture in the deck's folder, for the head of every card."),
    "templates": _path("A folder of your own templates, in the deck's folder."),
}


def chosen_look(
    settings: Mapping[str, Any], places: Mapping[Key, Location], folder: Path, earlier: Mapping[str, Any]
) -> tuple[dict[str, Any], list[Problem]]:
    """What these settings add to the `earlier` choices for printing."""
    look: DeckLook = earlier.get("look", DeckLook())
    folder, fonts, chosen, problems = folder.resolve(), dict(look.fonts), {}, []
    named: list[tuple[Key, str]] = [(("fonts", role), typed) for role, typed in settings.get("fonts", {}).items()]
    named += [((name,), settings[name]) for name in ("logo", "templates") if name in settings]
    for key, typed in named:
        place = places["settings", *key]
        try:
            if key == ("logo",):
                logo = find_art(typed, folder, folder, place)
                look = replace(look, logo=logo.files)
                problems += [Problem(place, message, advice, "warning") for message, advice in logo.shortcomings]
            elif key == ("templates",):
                chosen["templates"] = _templates(typed, folder, place)
            else:
                fonts[str(key[-1])], has_weights = _font(typed, folder, place)
                if key[-1] == "text" and not has_weights and "bold" not in {*fonts, *settings["fonts"]}:
                    message = "the text font has no bold, so bold words stay in cardgen's own font"
                    problems.append(Problem(place, message, "Name its bold file under fonts, as bold.", "warning"))
        except CardgenError as error:
            problems += error.problems
    look = replace(look, fonts=tuple(sorted(fonts.items())))
    return chosen | ({"look": look} if look != DeckLook() else {}), problems


def _templates(typed: str, folder: Path, place: Location) -> Path:
    path = named_path(typed, "folder", folder, folder, place)
    if path == folder or not path.is_dir():
        raise refusal(place, f"{quote(typed)} is not a folder of templates", "Give them a folder of their own.")
    return path


def _font(typed: str, folder: Path, place: Location) -> tuple[Path, bool]:
    """Its file, and whether that holds a range of weights."""
    from fontTools.ttLib import TTFont

    path = named_path(typed, "font file", folder, folder, place)
    advice = "Use a .ttf, .otf, .woff or .woff2 file of one font."
    try:
        data = read_limited(path, MOST_FONT_BYTES, advice)
    except CardgenError as error:
        raise refusal(place, f"{path.name}: {error.problems[0].message}", error.problems[0].hint) from None
    logging.getLogger("fontTools").setLevel(logging.CRITICAL)  # it remarks on every oddity
    try:
        font = TTFont(io.BytesIO(data))
        tables = [font[name] for name in _NEEDED_TABLES]
        is_usable = font.getBestCmap() and font.getGlyphSet() and not {"COLR", "CBDT", "sbix", "SVG "} & {*font.keys()}
        has_weights = "fvar" in font and any(axis.axisTag == "wght" for axis in font["fvar"].axes)
    except Exception:  # a damaged font can make fontTools raise anything
        raise refusal(place, f"{path.name} is damaged, or is not a font", advice) from None
    if not is_usable:
        raise refusal(place, f"{path.name} is a font of symbols or coloured pictures", "Use a font of plain letters.")
    if tables[-1].fsType & _LICENCE_BITS == _NOT_EMBEDDABLE:
        raise refusal(place, f"the licence of {path.name} forbids putting it in a PDF", "Use another font.")
    return path, has_weights
