"""What templates see: models as words and pictures, and where those go.

Every choice of what to print is made in a view, in typed code. A game's own are the `VIEWS` of its `views` module.
"""

from collections.abc import Callable, Mapping
from typing import Any

from cardgen.core.record import Record
from cardgen.print.views.battle_words import BattleWords
from cardgen.print.views.view import ReferenceView, View
from cardgen.rules.card import Card
from cardgen.rules.registry import game_named


class Views(Record):
    by_kind: Mapping[str, type[View]]
    battle_words: type[BattleWords[Any]] = BattleWords


def views_of(game: str) -> Views:
    views: Views = game_named(game).module("views").VIEWS
    return views


def view_of(card: Card, revision: Callable[[], str] = str) -> View:
    """The `revision` code is read from the card's own template, so it is worked out only if another asks for it."""
    view = views_of(card.game).by_kind.get(card.kind, ReferenceView)(card)
    view.find_revision = revision
    return view
