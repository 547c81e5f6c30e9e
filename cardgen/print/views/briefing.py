"""A kit's first page: the story, the sides and their odds, the set-up, and how to win."""

from string import ascii_uppercase

from cardgen.core.problems import counted
from cardgen.core.record import Record
from cardgen.draw.canvas import Canvas
from cardgen.draw.emblems import roundel
from cardgen.draw.objective_marks import objective_sample
from cardgen.draw.set_up import letter_tag, set_up_diagram, wind_dial
from cardgen.draw.terrain import sample
from cardgen.print.views import views_of
from cardgen.print.views.battle_band import CAVEAT, Band
from cardgen.print.views.view import Figure
from cardgen.print.views.words import joined
from cardgen.rules.battlefield import AnyTerrain, Battlefield, Objective, number_of, terrain_title
from cardgen.rules.livery import Livery
from cardgen.rules.objective_words import task_of
from cardgen.rules.odds import Simulation, Tally
from cardgen.rules.scenario import Scenario
from cardgen.rules.tables import TypedTables

_MOST_LEFT_OUT = 12  # things that are named in the small print


class Odds(Record):
    shares: list[str]  # each side's. With none, the method says why
    method: str


class SideLine(Record):
    livery: Livery
    size: str
    cost: str
    heading: str

    @property
    def emblem(self) -> Canvas:
        return roundel(self.livery, 22)


class ObjectiveLine(Record):
    livery: Livery
    objective: Objective

    @property
    def emblem(self) -> Canvas:
        return roundel(self.livery, 16)

    @property
    def task(self) -> str:
        return task_of(self.objective)

    @property
    def mark(self) -> Canvas | None:
        """How the map shows its hexes, if it has any."""
        return objective_sample(self.objective.edge, 18) if self.objective.cells else None


class Content(Record):
    """One part of the kit."""

    title: str
    pages: str
    advice: str


class Briefing(Record):
    band: Band
    story: str
    sides: list[SideLine]
    odds: Odds | None
    battlefield: Battlefield
    wind: str
    objectives: list[ObjectiveLine]
    victory: list[str]
    conditions: tuple[str, ...]
    terrain: list[tuple[AnyTerrain, str, str]]  # each kind on the map, its title and its rule
    contents: list[Content]
    how_to_print: str
    small_print: str

    def diagram(self, width: float, most_height: float) -> Canvas:
        return set_up_diagram(self.battlefield, [side.livery for side in self.sides], width, most_height)

    def dial(self, size: float) -> Canvas:
        return wind_dial(self.battlefield.wind_from, size)

    def terrain_key(self, kind: AnyTerrain) -> Canvas:
        return sample(kind, 22)

    @property
    def labels(self) -> list[tuple[Canvas, str, str]]:
        """Each one's letter on the diagram, its words and its hex."""
        lettered = zip(ascii_uppercase, self.battlefield.labels.items(), strict=False)
        return [(letter_tag(letter), text, number_of(cell)) for letter, (cell, text) in lettered]


def briefing_of(
    scenario: Scenario, tables: TypedTables, edition: int, odds: Odds | None, contents: list[Content], how_to_print: str
) -> Briefing:
    game, battlefield = scenario.sides[0].rulebook, scenario.battlefield
    words = views_of(scenario.game, game).battle_words(scenario, tables)
    figures = [Figure(str(battlefield.rounds), "rounds")] if battlefield.rounds else []
    figures.append(Figure(str(sum(side.size for side in scenario.sides)), "vessels"))
    sides = [
        SideLine(
            side.livery,
            counted(side.size, "vessel"),
            side.cost.brief if side.cost else "",
            words.heading(start),
        )
        for side, start in zip(scenario.sides, battlefield.starts, strict=True)
    ]
    ours = words.house_defaults(edition)
    return Briefing(
        band=Band(scenario.name, f"{game.title} · {battlefield.columns} × {battlefield.rows} hexes", figures),
        story=scenario.briefing,
        sides=sides,
        odds=odds,
        battlefield=battlefield,
        wind=words.wind(),
        objectives=[ObjectiveLine(scenario.sides[own.side].livery, own) for own in battlefield.objectives],
        victory=words.victory(),
        conditions=scenario.conditions,
        terrain=[(kind, terrain_title(kind), words.terrain(kind)) for kind in battlefield.kinds_of_terrain],
        contents=contents,
        how_to_print=how_to_print,
        small_print=joined(" ", scenario.credit, game.note, ours and f"{ours} are not the author’s."),
    )


def odds_of(tally: Tally, simulation: Simulation) -> Odds:
    total, margin = tally.total(), max(tally.margin(side) for side in (0, 1))
    method = joined(
        " ",
        f"Of {counted(total, 'battle')}, give or take {100 * margin:.0f} in 100.",
        bool(tally.draws) and f"{_share(tally.draws, total)} were draws.",
        f"Half were over by round {tally.rounds(50)}.",
        CAVEAT,
        f"Left out: {_first_few(simulation.left_out)}.",
        bool(simulation.not_fought) and f"It does not fight {' or '.join(simulation.not_fought)}.",
    )
    return Odds([_share(tally.wins(side), total) for side in (0, 1)], method)


def _first_few(things: list[str]) -> str:
    more = f"; and {len(things) - _MOST_LEFT_OUT} more, which cardgen simulate lists"
    return "; ".join(things[:_MOST_LEFT_OUT]) + more * (len(things) > _MOST_LEFT_OUT)


def _share(count: int, total: int) -> str:
    """Rounding must not make a rare result look impossible, or a likely one certain."""
    percent = round(100 * count / total)
    return "under 1%" if count and not percent else "over 99%" if percent == 100 and count < total else f"{percent}%"
