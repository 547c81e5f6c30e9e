"""Finding and checking the user's own pictures, so that `check` refuses what `build` could not draw."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from cardgen.core.files import digest_of
from cardgen.core.problems import CardgenError, Location, Problem, refusal
from cardgen.project.boundary import named_path
from cardgen.read.art.errors import Unreadable
from cardgen.read.art.picture import Art, identity_of
from cardgen.read.schema.reader import Key
from cardgen.read.spelling import quote

_ACROSS = {"left": 0.0, "right": 1.0}
_DOWN = {"top": 0.0, "upper": 0.0, "bottom": 1.0, "lower": 1.0}
_MIDDLE = ("center", "centre", "middle")
_PERCENTAGES = re.compile(r"(\d+(?:[.,]\d+)?)\s*%[\s,;]*(\d+(?:[.,]\d+)?)\s*%")


def card_art(
    fields: Mapping[str, Any], places: Mapping[Key, Location], folder_at: Callable[[Location], Path], deck_folder: Path
) -> tuple[Art | None, list[Problem]]:
    problems, focus = [], None
    if "art_focus" in fields and not (focus := _focus(fields["art_focus"])):
        advice = "Write top, bottom, left, right, top left and so on; or how far across and down, such as 30% 20%."
        message = f"art_focus {quote(fields['art_focus'])} is not a place in a picture"
        problems.append(Problem(places["art_focus",], message, advice))
    if "art" not in fields:
        idle = [name for name in ("art_fit", "art_focus", "art_zoom") if name in fields and ("art",) not in places]
        advice = "Name a picture in art, or remove this."
        return None, problems + [Problem(places[name,], f"{name} needs art", advice, "warning") for name in idle]
    place = places["art",]
    try:
        art = find_art(fields["art"], folder_at(place), deck_folder, place)
    except CardgenError as error:
        return None, problems + error.problems
    problems += [Problem(place, message, advice, "warning") for message, advice in art.shortcomings]
    fit, zoom = fields.get("art_fit"), fields.get("art_zoom", 1)
    if fit == "contain" and zoom > 1:
        message = "art_zoom cannot enlarge a picture that is shown whole"
        problems.append(Problem(places["art_zoom",], message, "Remove this line, or art_fit.", "warning"))
        zoom = 1
    return replace(art, fit=fit, focus=focus, zoom=zoom), problems


def find_art(name: str, beside: Path, deck_folder: Path, location: Location) -> Art:
    """The digest covers the picture and every file that it loads."""
    from cardgen.read.art import raster, svg

    queue = [_inside(name, beside, deck_folder, location)]
    try:
        for path in queue:
            data = raster.read(path)
            for reference in svg.linked_files(svg.parsed(data, path.name)) if svg.is_svg(path) else ():
                if (linked := _inside(reference, path.parent, deck_folder, location)) not in queue:
                    queue.append(linked)
        return _vetted(tuple(queue), digest_of(queue))
    except Unreadable as error:
        raise refusal(location, *error.args) from None


@lru_cache(maxsize=256)
def _vetted(files: tuple[Path, ...], digest: str) -> Art:
    from cardgen.read.art import raster, svg, svg_features

    found, has_text, contents = [], False, [(raster.read(path), svg.is_svg(path)) for path in files]
    for path, (data, is_svg) in zip(files, contents, strict=True):
        if is_svg:
            root = svg.parsed(data, path.name)
            found += [(f"{path.name} {words}", advice) for words, advice in svg_features.shortcomings(root)]
            has_text |= svg_features.has_text(root)
        else:
            raster.vet(data, path.name)
    if not svg.is_svg(files[0]):
        return Art(files, digest, identity_of(files))
    if not svg.drawn(svg.standalone(files[0], files), 1).getbbox() and not found:
        advice = "Only what lies on its page is printed. In Inkscape, choose Edit > Resize Page to Selection."
        found.append((f"{files[0].name} is blank", advice))
    return Art(files, digest, identity_of(files), has_text, tuple(dict.fromkeys(found)))


def _focus(text: str) -> tuple[float, float] | None:
    if found := _PERCENTAGES.fullmatch(text.strip()):
        across, down = (round(float(number.replace(",", ".")) / 100, 4) for number in found.groups())
        return (across, down) if max(across, down) <= 1 else None
    words = re.split(r"[\s,_-]+", text.strip().lower())
    sides, ends = ([places[word] for word in words if word in places] for places in (_ACROSS, _DOWN))
    if len(sides) > 1 or len(ends) > 1 or not set(words) <= {*_ACROSS, *_DOWN, *_MIDDLE}:
        return None
    return (sides or [0.5])[0], (ends or [0.5])[0]


def _inside(name: str, beside: Path, deck_folder: Path, location: Location) -> Path:
    if re.match(r"[a-zA-Z][\w+.-]+:|[/\\]{2}", name):
        raise refusal(location, f"art cannot be fetched from {quote(name)}", "Save the picture in the deck's folder.")
    if not (path := named_path(name, "picture", beside, deck_folder, location)).is_file():
        raise refusal(location, f"there is no picture {quote(name)}", "Name a file, not a folder.")
    return path
