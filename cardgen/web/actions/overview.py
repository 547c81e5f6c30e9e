"""The project at a glance: all its definitions, and the bundled cards to start from."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from msgspec.structs import asdict, replace

from cardgen.core.problems import CardgenError, has_errors
from cardgen.rules.card import Card
from cardgen.rules.definition import Definition
from cardgen.rules.fleet import Fleet
from cardgen.rules.game import EDITIONS, Game
from cardgen.web.actions.battles import in_brief
from cardgen.web.files.reading import Entry, Reading
from cardgen.web.forms.editor_section import editor_problems
from cardgen.web.forms.rewording import page_problems
from cardgen.web.replies import ProblemView, Reply
from cardgen.web.state import State

_PICTURES_ON_A_TILE = 4


class Summary(Reply):
    name: str
    game: str
    kind: str
    key: str = ""  # of a card's pictures
    keys: list[str] | None = None  # of some cards in a fleet or a scenario
    cost: str = ""
    is_vessel: bool = True  # if not, it cannot be a side alone
    about: str = ""


class EntryView(Summary, kw_only=True):
    file: str
    index: int
    place: str
    is_editable: bool
    has_errors: bool
    is_over_limit: bool


class GameView(Reply):
    name: str
    title: str
    has_odds: bool
    has_costs: bool
    kinds: list[str]


class ProjectView(Reply):
    title: str
    edition: int
    latest_edition: int
    settings_file: str
    games: list[GameView]
    entries: list[EntryView]
    problems: list[ProblemView]  # those that no form can show


def project(state: State) -> ProjectView:
    now = state.files.now()
    return ProjectView(
        title=now.project.title or state.store.folder.name,
        edition=now.project.edition,
        latest_edition=EDITIONS[-1],
        settings_file=state.files.settings_file,
        games=list(map(_game, now.project.games.all)),
        entries=[_entry(state, now, entry) for entry in now.entries],
        problems=page_problems([*now.loose_problems, *editor_problems(now.project.games)]),
    )


def _game(game: Game[Any]) -> GameView:
    has_costs = any(kind.cost for kind in game.registered)
    return GameView(game.name, game.title, bool(game.simulate), has_costs, list(game.kinds))


def bundled_cards(state: State) -> list[Summary]:
    now = state.files.now()
    return [_summary(state, now, card) for card in sorted(now.bundled, key=lambda own: own.name)]


def _summary(state: State, now: Reading, definition: Definition) -> Summary:
    named = Summary(definition.name, definition.game, definition.kind)
    if isinstance(definition, Card):
        key = state.drawer.card_key(definition, now.printing)
        return replace(named, key=key, cost=in_brief(definition.cost), is_vessel=definition.is_vessel)
    if isinstance(battle := definition.model, Fleet):
        units = Counter(member.card.name for member in (*battle.members, *battle.extras))
        about = ", ".join(f"{count} × {name}" if count > 1 else name for name, count in units.items())
        return replace(named, keys=_keys(state, now, [battle]), cost=in_brief(battle.cost), about=about)
    return replace(
        named, keys=_keys(state, now, battle.sides), about=" against ".join(side.name for side in battle.sides)
    )


def _keys(state: State, now: Reading, sides: Sequence[Fleet]) -> list[str]:
    """A few cards of each side."""
    cards = [vessel.card for side in sides for vessel in side.vessels[: _PICTURES_ON_A_TILE // len(sides)]]
    return [state.drawer.card_key(card, now.printing) for card in cards]


def _entry(state: State, now: Reading, entry: Entry) -> EntryView:
    is_editable, found = False, entry.definition
    with suppress(CardgenError):
        is_editable = bool(state.store.path(entry.file) and entry.node)
    return EntryView(
        **asdict(_summary(state, now, found) if found else Summary(entry.name, entry.game, entry.kind)),
        file=entry.file,
        index=entry.index,
        place=str(found.location) if found else entry.file,
        is_editable=is_editable,
        has_errors=has_errors(entry.problems),
        is_over_limit=any(problem.fails_check for problem in entry.problems),
    )
