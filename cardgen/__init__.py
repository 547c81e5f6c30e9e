"""Playing cards and record sheets for tabletop skyship battles.

The names in `__all__` are the public API. Every module below this one is internal.
"""

from collections.abc import Iterable
from functools import cached_property
from os import PathLike
from pathlib import Path

from msgspec.structs import asdict

from cardgen.core.printing import Printing
from cardgen.core.problems import CardgenError, Problem, as_checked, has_errors
from cardgen.project.deck import Deck
from cardgen.project.loading import load_deck
from cardgen.project.settings import Ruleset
from cardgen.rules import card as internal

__all__ = ["Card", "CardgenError", "Problem", "build", "check", "load"]

_Path = str | PathLike[str]
_Paths = _Path | Iterable[_Path]
_USUAL_OUTPUT = "deck.pdf"


class Card(internal.Card, kw_only=True, dict=True):
    """Public are `name`, `kind`, `game`, `stats`, `weapons`, `attacks`, `effects`, `traits`, `copies`, `revision`."""

    templates: Path | None  # its deck's own

    @cached_property
    def revision(self) -> str:
        """The code that the card prints. Raises CardgenError if one of the deck's own templates is faulty."""
        from cardgen.print.render.renderer import Renderer
        from cardgen.print.revisions.records import Recorder

        return Recorder(Renderer(), self.templates).wordings([self])[0].code


def load(
    paths: _Paths = (),
    *,
    rules: _Path | None = None,
    game: str | None = None,
    edition: int | None = None,
    language: str | None = None,
    units: str | None = None,
) -> list[Card]:
    """The cards defined in these files and folders, in order. Warnings are left to `check`.

    Args:
        paths: A file or a folder, or several. With none, the project in the current folder, or else the bundled deck.
        rules: A file of house rules, laid over those in cardgen.yaml.
        game: Only this game's cards: calidar, arrrr, sky-galleons, sword-of-terra, earthdawn, or one of your own.
        edition: Which house defaults apply, 1, 2 or 3, whatever cardgen.yaml says.
        language: en, fr, de, or one in the project's locale folder, whatever cardgen.yaml says.
        units: imperial or metric. Like the language, it changes a card's `revision`, and none of its figures.

    Raises:
        CardgenError: A file has an error. Its `problems` lists all that were found.
        ValueError: There is no such edition, game, language or units.
    """
    deck = _deck(paths, rules, game, edition, language, units)
    if has_errors(deck.problems):
        raise CardgenError(*deck.problems)
    return [Card(**asdict(card), templates=deck.project.printing.get("templates")) for card in deck.cards]


def check(
    paths: _Paths = (), *, rules: _Path | None = None, game: str | None = None, edition: int | None = None
) -> list[Problem]:
    """Every error and warning in these files and folders; none if all is well. A faulty file raises nothing.

    Args:
        paths: A file or a folder, or several. With none, the project in the current folder, or else the bundled deck.
        rules: A file of house rules, laid over those in cardgen.yaml.
        game: Only this game's definitions: calidar, arrrr, sky-galleons, sword-of-terra, earthdawn, or one of your own.
        edition: Which house defaults apply, 1, 2 or 3, whatever cardgen.yaml says.

    Raises:
        ValueError: There is no such edition or game.
    """
    from cardgen.write.translations.review import checking_warnings

    deck = _deck(paths, rules, game, edition, with_examples=True)
    return as_checked([*deck.problems, *checking_warnings(deck)])


def build(
    paths: _Paths = (),
    output: _Path = _USUAL_OUTPUT,
    *,
    rules: _Path | None = None,
    game: str | None = None,
    edition: int | None = None,
    language: str | None = None,
    units: str | None = None,
    only: Iterable[str] = (),
    reference: bool = False,
    paper: str | None = None,
    size: str | None = None,
    layout: str | None = None,
    theme: str | None = None,
    bleed: float | str | None = None,
    gap: float | str | None = None,
    force: bool = False,
) -> Path:
    """Write the deck as a PDF and return its path.

    From `paper` on, whatever is left out is as under `print:` in cardgen.yaml, or else the first that is listed here.
    A warning of what the language lacks, or of a font that another stood in for, goes to standard error.

    Args:
        paths: A file or a folder, or several. With none, the project in the current folder, or else the bundled deck.
        output: The PDF to write. An older file is replaced only once the new one is whole.
        rules: A file of house rules, laid over those in cardgen.yaml.
        game: Only this game's cards: calidar, arrrr, sky-galleons, sword-of-terra, earthdawn, or one of your own.
        edition: Which house defaults apply, 1, 2 or 3, whatever cardgen.yaml says.
        language: en, fr, de, or one in the project's locale folder, whatever cardgen.yaml says.
        units: imperial or metric, whatever cardgen.yaml says.
        only: The name of the one card to print, or several names. With none, every card.
        reference: Whether to add each game's rule cards.
        paper: letter, a4, tabloid or a3.
        size: poker, bridge, mini, tarot or jumbo; or width and height, as in "63x88mm" or "2.5x3.5in".
        layout: duplex, for a printer that flips on the long edge; duplex-short; fold, for one side of the paper; or
            cards, a page to each face.
        theme: color, or ink-saver for black line art.
        bleed: How far colour runs past each cut: 0, up to 3.175 millimetres, or text such as "1/8in".
        gap: The space between cards on the paper, beyond any bleed: 0, up to 25.4 millimetres, or text likewise.
        force: Whether to replace a file that cardgen did not make, or that has been changed since.

    Raises:
        CardgenError: A file has an error, a card cannot be drawn, or the PDF cannot be written.
        ValueError: An option is wrong, or the cards do not fit the paper.
    """
    from cardgen.print.products.cards import build_deck
    from cardgen.print.render.renderer import Renderer
    from cardgen.write.disk.target import Target
    from cardgen.write.translations.review import printing_warnings

    deck = _deck(paths, rules, game, edition, language, units)
    choices = {"paper": paper, "size": size, "layout": layout, "theme": theme, "bleed": bleed, "gap": gap}
    printing = Printing.chosen(deck.project.printing, **choices)
    names = [only] if isinstance(only, str) else list(only)
    target = Target(Path(output), is_typed=output != _USUAL_OUTPUT, force=force)
    renderer = Renderer(workers=1)
    build_deck(deck, target, printing, renderer, only=names, reference=reference)
    for warning in printing_warnings(deck.project, deck.definitions, printing.templates):
        renderer.warn(warning)
    return Path(output)


def _deck(
    paths: _Paths,
    rules: _Path | None,
    game: str | None,
    edition: int | None,
    language: str | None = None,
    units: str | None = None,
    *,
    with_examples: bool = False,
) -> Deck:
    listed = [paths] if isinstance(paths, str | PathLike) else paths
    return load_deck(
        [Path(path) for path in listed],
        rules=Ruleset(Path(rules) if rules else None, edition, language, units),
        game=game,
        with_examples=with_examples,
    )
