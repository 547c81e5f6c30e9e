"""Warnings about words that were set in another font than the one asked for."""

from collections.abc import Iterable, Iterator

from cardgen.core.problems import Location, Problem
from cardgen.print.render.faces import Face, Layer

_MOST_LETTERS = 20


def font_warnings(drawn: Iterable[tuple[Location, list[Face]]]) -> list[Problem]:
    """One for each font, at the first card that it fails."""
    places: dict[str, Location] = {}
    lacking: dict[str, set[str]] = {}
    for place, faces in drawn:
        for font, letter in _substitutes(layer for face in faces for layer in face.layers):
            places.setdefault(font, place)
            lacking.setdefault(font, set()).add(letter)
    return [_warning(places[font], font, sorted(letters)) for font, letters in lacking.items()]


def _substitutes(layers: Iterable[Layer]) -> Iterator[tuple[str, str]]:
    for layer in layers:
        yield from layer.substitutes
        yield from _substitutes(layer.parts.values())


def _warning(place: Location, font: str, letters: list[str]) -> Problem:
    if letters == [""]:
        advice = "Check its name in your stylesheet, install it, or name its file under fonts in cardgen.yaml."
        return Problem(place, f"the font '{font}' is not installed, so another stands in for it", advice, "warning")
    listed = " ".join(letters[:_MOST_LETTERS]) + (" and more" if len(letters) > _MOST_LETTERS else "")
    message = f"{font} has no {listed}, so another font stands in for {'those' if letters[1:] else 'that'}"
    return Problem(place, message, "Look at the result, or choose a font with more letters.", "warning")
