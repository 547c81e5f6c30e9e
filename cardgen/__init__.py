"""Playing cards and record sheets for tabletop skyship battles.

The names in `__all__` are the public API. Every module below this one is internal.
"""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from cardgen.deck.loading import Deck, load_deck
from cardgen.deck.project import Ruleset
from cardgen.printing import Printing
from cardgen.problems import CardgenError, Problem
from cardgen.rules.card import Card

__all__ = ["Card", "CardgenError", "Problem", "build", "check", "load"]

_Path = str | PathLike[str]
_Paths = _Path | Iterable[_Path]


def load(
    paths: _Paths = (), *, rules: _Path | None = None, game: str | None = None, edition: int | None = None
) -> list[Card]:
    """The cards defined in these files and folders. Raises CardgenError if any has an error."""
    return _deck(paths, rules, game, edition).sound().cards


def check(
    paths: _Paths = (), *, rules: _Path | None = None, game: str | None = None, edition: int | None = None
) -> list[Problem]:
    """Every error and warning in these files and folders."""
    return _deck(paths, rules, game, edition).problems


def build(
    paths: _Paths = (),
    output: _Path = "deck.pdf",
    *,
    rules: _Path | None = None,
    game: str | None = None,
    edition: int | None = None,
    only: Iterable[str] = (),
    reference: bool = False,
    paper: str | None = None,
    size: str | None = None,
    layout: str | None = None,
    theme: str | None = None,
) -> Path:
    """Write the deck as a PDF and return its path. Raises CardgenError, or ValueError for a wrong option."""
    from cardgen.publish.cards import build_deck
    from cardgen.render.renderer import Renderer

    deck = _deck(paths, rules, game, edition)
    printing = Printing.chosen(deck.project.printing, paper=paper, size=size, layout=layout, theme=theme)
    names = [only] if isinstance(only, str) else list(only)
    # Workers may be started by importing the caller's script again, which few scripts are ready for.
    build_deck(deck, Path(output), printing, Renderer(workers=1), only=names, reference=reference)
    return Path(output)


def _deck(paths: _Paths, rules: _Path | None, game: str | None, edition: int | None) -> Deck:
    listed = [paths] if isinstance(paths, str | PathLike) else paths
    return load_deck([Path(path) for path in listed], rules=Ruleset(Path(rules) if rules else None, edition), game=game)
