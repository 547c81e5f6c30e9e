"""One battle to be fought many times: its sides, where they meet, and what the simulator must leave out."""

from collections.abc import Sequence
from functools import cached_property

from cardgen.core.problems import CardgenError, OptionError, refusal
from cardgen.core.record import Record
from cardgen.games.calidar.battle.field.state import BattleState
from cardgen.games.calidar.battle.odds.batches import Arena
from cardgen.games.calidar.battle.odds.sides import (
    GAME,
    Side,
    can_fight,
    fighting_tables,
    line_up,
    own_figures,
    own_parts,
    unmodelled,
)
from cardgen.games.calidar.rules.tables import Tables
from cardgen.language.messages import gettext
from cardgen.project.lookup import Lookup
from cardgen.read.spelling import quote
from cardgen.rules.battlefield import AnyTerrain, OwnTerrain, terrain_title
from cardgen.rules.fleet import Fleet
from cardgen.rules.odds import Progress, Tally
from cardgen.rules.scenario import Scenario, told_apart


class Engagement(Record, dict=True):
    sides: Sequence[Side]
    tables: Tables
    scenario: Scenario | None = None

    @classmethod
    def named(cls, lookup: Lookup, names: Sequence[str]) -> "Engagement":
        """A scenario, or two sides. Raises CardgenError."""
        if len(names) == 1:
            if not lookup.is_scenario(names[0]) and _is_a_side(lookup, names[0]):
                raise OptionError(f"{quote(names[0])} is one side: name its enemy too, or else a scenario")
            return cls.of(lookup.scenario(names[0]), fighting_tables(lookup.project))
        fleets = [lookup.side(name) for name in names]
        _require_calidar(fleets)
        sides = [
            Side.of(marked, fleet.name, in_livery=lookup.is_fleet(name))
            for name, fleet, marked in zip(names, fleets, told_apart(fleets), strict=True)
        ]
        return cls(sides, fighting_tables(lookup.project))

    @classmethod
    def of(cls, scenario: Scenario, tables: Tables) -> "Engagement":
        """Raises CardgenError unless it has two sides, both of Calidar."""
        _require_calidar(scenario.sides)
        if len(scenario.sides) != 2:
            message = f"{quote(scenario.name)} has {len(scenario.sides)} sides, and only two can be simulated"
            raise refusal("", message, "Name two of its fleets at a time.")
        return cls([Side.of(fleet, fleet.name, in_livery=True) for fleet in scenario.sides], tables, scenario)

    @property
    def size(self) -> int:
        return sum(len(side.cards) for side in self.sides)

    def first_battle(self, seed: int) -> BattleState:
        return self._arena.fought_battle(line_up(self.sides)[1], str(seed), 0)

    def tally(
        self, battles: int, seed: int = 1, jobs: int | None = None, progress: Progress = lambda _done, _total: None
    ) -> Tally:
        return self._arena.tallies([line_up(self.sides)[1]], battles, [str(seed)], jobs, progress)[0]

    @property
    def never_modelled(self) -> list[str]:
        # Translators: Like "heroes' own actions", it stands in a list after "Left out:".
        return [gettext("altitude"), gettext("heroes' own actions")]

    @property
    def unmodelled(self) -> list[str]:
        vessels = [card for side in self.sides for card in side.cards]
        return unmodelled(vessels) + own_parts([*vessels, *(card for side in self.sides for card in side.extras)])

    @property
    def not_fought(self) -> list[str]:
        has_figures = any(own_figures(card) for side in self.sides for card in side.cards)
        has_extras = any(side.extras for side in self.sides)
        # Translators: An object of "It does not fight". The user has added these figures to a card.
        figures = gettext("your own fields and stats")
        # Translators: An object of "It does not fight".
        extras = gettext("cards that are no vessels")
        return [figures] * has_figures + [extras] * has_extras

    @property
    def unjudged(self) -> list[str]:
        """The scenario's conditions, terrain and aims that are only words. Simulated captains ignore them."""
        if not (scenario := self.scenario):
            return []
        briefings = [("", scenario.briefing), *((f" for {side.name}", side.briefing) for side in scenario.sides)]
        asked = [f"any aim in the briefing{whose}: {quote(text)}" for whose, text in briefings if text]
        rules = scenario.battlefield.terrain_rules
        terrain = [f"{terrain_title(kind)}: {rules.get(kind, 'taken for clear sky')}" for kind in self._own_terrain]
        return [*scenario.conditions, *terrain, *asked]

    @property
    def left_out(self) -> list[str]:
        scenario = self.scenario
        terrain = ", ".join(map(terrain_title, self._own_terrain))
        is_briefed = bool(scenario and (scenario.briefing or any(side.briefing for side in scenario.sides)))
        return [
            *self.never_modelled,
            # Translators: In a list after "Left out:". The terrain is one title or several, such as "Cloud".
            *[gettext("this scenario’s own rules for %(terrain)s", terrain=terrain)] * bool(terrain),
            # Translators: In a list after "Left out:".
            *[gettext("any aim that only a briefing’s story gives")] * is_briefed,
            *unmodelled(card for side in self.sides for card in side.cards),
        ]

    @property
    def _own_terrain(self) -> list[AnyTerrain]:
        """The user's own, and any of cardgen's to which the scenario adds a rule."""
        if not self.scenario:
            return []
        ground = self.scenario.battlefield
        return [
            kind for kind in ground.kinds_of_terrain if isinstance(kind, OwnTerrain) or kind in ground.terrain_rules
        ]

    @cached_property
    def _arena(self) -> Arena:
        models = [card.model for card in line_up(self.sides)[0]]
        battlefield = self.scenario.battlefield if self.scenario else None
        return Arena(models, self.tables, battlefield=battlefield)


def _is_a_side(lookup: Lookup, name: str) -> bool:
    try:
        return bool(lookup.side(name))
    except CardgenError:
        return False


def _require_calidar(fleets: Sequence[Fleet]) -> None:
    for fleet in fleets:
        if fleet.game != GAME:
            card = fleet.members[0].card
            message = f"{quote(card.name)} is a card of {card.rulebook.title}"
            raise refusal(card.location, message, "Only Calidar battles can be simulated.")
        for card in (member.card for member in fleet.members if not can_fight(member.card)):
            message = f"{quote(card.name)} is a vessel of your own kind, which the simulator cannot fight"
            raise refusal(card.location, message, "Only ships and monsters can be simulated.")
