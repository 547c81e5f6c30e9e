"""What templates see: models as words and pictures, and where those go.

Every choice of what to print is made in a view, in typed code. A game in Python has its own, as the `VIEWS` of its
`views` module. All cards that are written as data share one.
"""

from collections.abc import Callable, Mapping
from typing import Any

from cardgen.core.record import Record
from cardgen.print.views.battle_words import BattleWords
from cardgen.print.views.data_cards import DataView
from cardgen.print.views.view import ReferenceView, View
from cardgen.rules.card import Card
from cardgen.rules.definition import Rulebook
from cardgen.rules.kind import DataModel
from cardgen.rules.registry import bundled_game


class Views(Record):
    by_kind: Mapping[str, type[View]]
    battle_words: type[BattleWords[Any]] = BattleWords


def views_of(game: str, rulebook: Rulebook) -> Views:
    views: Views = Views({}) if rulebook.is_data else bundled_game(game).module("views").VIEWS
    return views


def view_of(card: Card, revision: Callable[[], str] = str) -> View:
    """The `revision` code is read from the card's own template, so it is worked out only if another asks for it."""
    usual = DataView if isinstance(card.model, DataModel) else ReferenceView
    view = views_of(card.game, card.rulebook).by_kind.get(card.kind, usual)(card)
    view.find_revision = revision
    return view
