"""What templates see: each game's models as words and pictures, and where those go.

Every choice of what to print is made here, in typed code. A game's module has `VIEWS`, by kind.
"""

from importlib import import_module

from cardgen.rules.card import Card
from cardgen.views.view import ReferenceView, View


def view_of(card: Card, art_url: str | None = None) -> View:
    views: dict[str, type[View]] = import_module(f"{__name__}.{card.game.replace('-', '_')}").VIEWS
    return views.get(card.kind, ReferenceView)(card, art_url)
