"""The kinds of damage that a vessel may be proof against (4.3.8), and the words for them."""

import re
from functools import cache
from pathlib import Path
from typing import Literal, get_args

from cardgen.read.schema.rule import load_bundled

Element = Literal["acid", "cold", "electrical", "fire", "rust", "entropy"]
ELEMENTS: tuple[Element, ...] = get_args(Element)

# After a comma the word must stand alone, so that "2d6, fire does not spread" does not burn.
_AFTER_DICE = re.compile(r"\)? ?\(?([^\W\d]+)\b(?!-)|[,;] ?([^\W\d]+)(?= damage\b| plus | ?[.,;+]| ?$)")


class Elements(frozenset[Element]):
    """Unlike a plain set, it reads the same in every run, as the keys of the cache must."""

    @property
    def in_order(self) -> list[Element]:
        return [element for element in ELEMENTS if element in self]

    def __repr__(self) -> str:
        return f"Elements({self.in_order})"


def named(word: str) -> Element | None:
    return words().get(word.casefold())


def after_dice(text: str, end: int) -> re.Match[str] | None:
    """The name of an element that stands straight after dice which end here."""
    found = _AFTER_DICE.match(text, end)
    return found if found and named(found[1] or found[2]) else None


@cache
def words() -> dict[str, Element]:
    """The synonyms are the schema's, so that damage and the `element` field take the same ones."""
    weapon = load_bundled(Path(__file__).parents[1] / "schema.yaml")["rules"]["weapons"]["valuesrules"]["schema"]
    synonyms: dict[str, Element] = weapon["element"]["meta"]["synonyms"]
    return synonyms | {element: element for element in ELEMENTS}
