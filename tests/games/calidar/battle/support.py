"""Small vessels, arenas for them, and dice that show what a test tells them to."""

import json
import tempfile
from collections import deque
from functools import cache
from pathlib import Path

from cardgen.games.calidar.battle.captains import Captain, SeasonedCaptain
from cardgen.games.calidar.battle.field.hexes import hex_at
from cardgen.games.calidar.battle.odds.batches import Arena
from cardgen.games.calidar.battle.odds.sides import fighting_tables
from cardgen.project.loading import load_deck
from cardgen.project.settings import Ruleset

NORTH, NORTH_EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, NORTH_WEST = range(6)
DUEL = ((0,), (1,))
STEADY = {"weather": {"backs_on": 0, "veers_on": 0, "drops_on": 0, "rises_on": 0}}


def gun(**fields):
    """A d8 + 4, once a round, ahead."""
    return {"type": "gun", "at": "fore", "damage": "M+4", "range": "0-6", "shots": 1, "crew": 0, **fields}


def galley(*weapons, stats=None, **fields):
    """SR 100, AR 20 and 40 crew, with MV 3 in any wind. `stats` are overrides, and a field set to None is left out."""
    stats = {"sr": 100, "ar": 20, "crew": 40, **(stats or {})}
    design = {"kind": "ship", "length": 100, "oars": "light", "weapons": list(weapons), **fields}
    return design | {"override": _overrides(stats)}


def galleon(*weapons, sets=3, masts=3, **fields):
    return galley(*weapons, **{"oars": None, "sails": {"sets": sets, "masts": masts}, **fields})


def beast(*attacks, stats=None, **fields):
    design = {"kind": "monster", "size": "horse", "sr": 50, "ar": 20, "mv": 4, "attacks": list(attacks), **fields}
    return design | {"override": _overrides(stats or {})}


def bite(**fields):
    return {"name": "Bite", "damage": "M+2", **fields}


def breath(**fields):
    return {"name": "Breath", "damage": "2Lo fire", "area": True, "range": "0-2", "recharge": 3, **fields}


def arena_of(*designs, rules=None, edition=1, captains=(SeasonedCaptain, SeasonedCaptain)):
    return Arena(*_loaded(json.dumps([designs, rules or {}]), edition), captains)


class Script:
    """A die that shows these rolls in turn. Each is its sides and what it shows."""

    def __init__(self, rolls):
        self.rolls = deque(rolls)

    def __call__(self, sides):
        assert self.rolls, f"a d{sides} was rolled after the last of the script"
        wanted, shown = self.rolls.popleft()
        assert sides == wanted, f"a d{sides} was rolled where the script has a d{wanted}"
        return shown


class Table:
    """Vessels set out by hand, in round 1. All stand in the middle of the map, heading north, until they are placed."""

    def __init__(self, *designs, sides=DUEL, rules=None):
        self._script = Script([])
        self.field = arena_of(*designs, rules=rules).new_battle(sides, self._script)
        self.field.round = 1
        self.vessels = self.field.vessels
        for number in range(len(designs)):
            self.place(number, 10, 10)

    def place(self, number, column, row, heading=NORTH):
        self.vessels[number].place, self.vessels[number].heading = hex_at(column, row), heading

    def play(self, action, *arguments, rolls=()):
        """The events of `action(field, *arguments)`, which must use just these rolls."""
        self._script.rolls.extend(rolls)
        start = len(self.field.log)
        action(self.field, *arguments)
        assert not self._script.rolls, "not every roll was made"
        return [event for event, _ in self.field.log[start:]]


class Pilot(Captain):
    """Goes so many hexes ahead, and rams or boards if told to."""

    def __init__(self, table, hexes=0, rams=False, boards=False):
        super().__init__(table.field.tables)
        self._steps, self._rams, self._boards = ("ahead",) * hexes, rams, boards

    def steer(self, field, vessel, enemy, helm, courses):
        return next(course for course in courses if course.steps == self._steps)

    def rams(self, field, vessel, enemy):
        return self._rams

    def boards(self, field, vessel, enemy):
        return self._boards and not (vessel.grappled or enemy.grappled)


def only(kind, told):
    return [event for event in told if isinstance(event, kind)]


def events_of(field, kind):
    return only(kind, [event for event, _ in field.log])


def _overrides(stats):
    return {name: {"value": value, "why": "A test"} for name, value in stats.items()} or None


@cache
def _loaded(text, edition):
    designs, rules = json.loads(text)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "cardgen.yaml").write_text(json.dumps({"rules": rules}))
        for number, design in enumerate(designs):
            fields = {name: value for name, value in design.items() if value is not None}
            (folder / f"{number:03}.yaml").write_text(json.dumps({"name": f"No {number:03}", **fields}))
        deck = load_deck([folder], rules=Ruleset(None, edition)).sound()
        return [card.model for card in sorted(deck.cards, key=lambda card: card.name)], fighting_tables(deck.project)
