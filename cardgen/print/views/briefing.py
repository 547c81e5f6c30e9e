"""A kit's first page: the story, the sides and their odds, the set-up, and how to win."""

from cardgen.core.problems import counted
from cardgen.core.record import Record
from cardgen.draw.canvas import Canvas
from cardgen.draw.emblems import roundel
from cardgen.draw.set_up import set_up_diagram, wind_dial
from cardgen.draw.terrain import sample
from cardgen.print.views import views_of
from cardgen.print.views.battle_band import CAVEAT, Band
from cardgen.print.views.view import Figure
from cardgen.print.views.words import joined
from cardgen.rules.battlefield import Battlefield, Terrain
from cardgen.rules.livery import Livery
from cardgen.rules.odds import Simulation, Tally
from cardgen.rules.scenario import Scenario
from cardgen.rules.tables import TypedTables

_TERRAIN: dict[Terrain, str] = {"cloud": "Cloud", "storm": "Storm", "rock": "Floating rock"}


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
    victory: list[str]
    conditions: tuple[str, ...]
    terrain: list[tuple[Terrain, str, str]]  # each kind on the map, its title and its rule
    contents: list[Content]
    how_to_print: str
    small_print: str

    def diagram(self, width: float, most_height: float) -> Canvas:
        return set_up_diagram(self.battlefield, [side.livery for side in self.sides], width, most_height)

    def dial(self, size: float) -> Canvas:
        return wind_dial(self.battlefield.wind_from, size)

    def terrain_key(self, kind: Terrain) -> Canvas:
        return sample(kind, 22)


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
    kinds = [kind for kind in _TERRAIN if kind in battlefield.terrain.values()]
    ours = words.house_defaults(edition)
    return Briefing(
        band=Band(scenario.name, f"{game.title} · {battlefield.columns} × {battlefield.rows} hexes", figures),
        story=scenario.briefing,
        sides=sides,
        odds=odds,
        battlefield=battlefield,
        wind=words.wind(),
        victory=words.victory(),
        conditions=scenario.conditions,
        terrain=[(kind, _TERRAIN[kind], words.terrain(kind)) for kind in kinds],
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
        f"It leaves out {', '.join(simulation.never_modelled)} and special abilities"
        + (", and any aim or rule that is given only in words." if simulation.unjudged else "."),
        bool(simulation.not_fought) and f"It does not fight {' or '.join(simulation.not_fought)}.",
    )
    return Odds([_share(tally.wins(side), total) for side in (0, 1)], method)


def _share(count: int, total: int) -> str:
    """Rounding must not make a rare result look impossible, or a likely one certain."""
    percent = round(100 * count / total)
    return "under 1%" if count and not percent else "over 99%" if percent == 100 and count < total else f"{percent}%"
