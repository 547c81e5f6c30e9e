"""The project at a glance: all its definitions, and the bundled cards to start from."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from cardgen.core.problems import CardgenError, has_errors
from cardgen.rules.card import Card
from cardgen.rules.definition import Definition
from cardgen.rules.fleet import Fleet
from cardgen.rules.game import EDITIONS
from cardgen.rules.registry import GAMES, game_named
from cardgen.rules.scenario import Scenario
from cardgen.web.actions import trash
from cardgen.web.files.reading import Entry, Reading
from cardgen.web.forms.rewording import page_problems
from cardgen.web.state import Reply, Workshop

_PICTURES_ON_A_TILE = 4


def pulse(shop: Workshop) -> Reply:
    """Quick, since each page asks for it every second."""
    return {
        "folder": str(shop.store.folder),
        "version": shop.library.version(),
        "run": shop.run,
        "unsaved": shop.unsaved.places(),
        "trashed": trash.size(shop),
        **shop.store.labels,
    }


def project(shop: Workshop) -> Reply:
    now = shop.library.now()
    return {
        "title": now.project.title or shop.store.folder.name,
        "edition": now.project.edition,
        "latestEdition": EDITIONS[-1],
        "settingsFile": shop.library.settings_file,
        "games": [_game(name) for name in GAMES],
        "entries": [_entry(shop, now, entry) for entry in now.entries],
        "problems": page_problems(now.loose_problems),
    }


def bundled_cards(shop: Workshop) -> Reply:
    now = shop.library.now()
    return {"entries": [summary(shop, now, card) for card in sorted(now.bundled, key=lambda own: own.name)]}


def summary(shop: Workshop, now: Reading, definition: Definition) -> Reply:
    known: Reply = {"name": definition.name, "game": definition.game, "kind": definition.kind}
    if isinstance(definition, Card):
        known |= {"key": shop.studio.order(definition, now.printing), "points": definition.stats.get("points")}
    elif isinstance(fleet := definition.model, Fleet):
        units = Counter(member.card.name for member in fleet.members)
        about = ", ".join(f"{count} × {name}" if count > 1 else name for name, count in units.items())
        known |= {"keys": _keys(shop, now, [fleet]), "points": fleet.points, "about": about}
    elif isinstance(scenario := definition.model, Scenario):
        about = " against ".join(side.name for side in scenario.sides)
        known |= {"keys": _keys(shop, now, scenario.sides), "about": about}
    return known


def _keys(shop: Workshop, now: Reading, sides: Sequence[Fleet]) -> list[str]:
    """A few cards of each side."""
    cards = [vessel.card for side in sides for vessel in side.vessels[: _PICTURES_ON_A_TILE // len(sides)]]
    return [shop.studio.order(card, now.printing) for card in cards]


def _game(name: str) -> Reply:
    game = game_named(name)
    kinds = [{"name": kind.name, "isCard": bool(kind.projection)} for kind in game.kinds.values()]
    return {"name": name, "title": game.title, "hasOdds": bool(game.simulate), "kinds": kinds}


def _entry(shop: Workshop, now: Reading, entry: Entry) -> Reply:
    is_editable = False
    with suppress(CardgenError):
        is_editable = bool(shop.store.path(entry.file) and entry.node)
    return {
        "name": entry.name,
        "game": entry.game,
        "kind": entry.kind,
        **(summary(shop, now, entry.definition) if entry.definition else {}),
        "file": entry.file,
        "index": entry.index,
        "place": str(entry.definition.location) if entry.definition else entry.file,
        "isEditable": is_editable,
        "hasErrors": has_errors(entry.problems),
        "isOverLimit": any(problem.fails_check for problem in entry.problems),
    }
